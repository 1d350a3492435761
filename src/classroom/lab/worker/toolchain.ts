// What the checker compiles and runs with.
import type { Answer, Build, Bytes, PausingToolchain, Runnable, Toolchain } from "../checker/types";

type Built = ReturnType<Build>;

// Enough for a file that has to be compiled one function at a time.
const MOST_BUILDS_KEPT = 16;

export class WorkerToolchain implements PausingToolchain {
    /** While this is set it runs nothing, and so the checker gives up. */
    isInterrupted = false;
    /** For each exercise, the first program in which it was called, since this was last cleared. */
    readonly firstCalled = new Map<number, Bytes>();
    #program: Runnable | undefined;
    // Each exercise of a file is checked on its own, and they all start from the same compilation.
    readonly #builds = new Map<string, Built>();

    constructor(
        private readonly build: Build,
        readonly pause: () => Promise<void>,
    ) {}

    compile(text: string, headers: Record<string, string>): ReturnType<Toolchain["compile"]> {
        this.restart();
        if (this.isInterrupted) {
            return { result: "COMPILE_NOT_RUN", messages: "" };
        }
        const key = JSON.stringify(headers) + text;
        const built = this.#builds.get(key) ?? this.build(text, headers);
        this.#keep(key, built);
        this.#program = built.program;
        const result = built.program ? "COMPILE_DONE" : "COMPILE_REFUSED";
        return { result, messages: built.messages };
    }

    call(exercise: number, copy: number, numbers: Float64Array): Answer {
        if (!this.#program || this.isInterrupted) {
            return { kind: "ANSWER_NOT_RUN", value: 0, event: "", printed: "" };
        }
        if (!this.firstCalled.has(exercise)) {
            this.firstCalled.set(exercise, this.#program.bytes);
        }
        return this.#program.call(exercise, copy, numbers);
    }

    restart(): void {
        this.#program?.restart();
    }

    // A Map lists its keys in the order in which they were set, so the first is the stalest.
    #keep(key: string, built: Built): void {
        this.#builds.delete(key);
        this.#builds.set(key, built);
        const [stalest = ""] = this.#builds.keys();
        if (this.#builds.size > MOST_BUILDS_KEPT) {
            this.#builds.delete(stalest);
        }
    }
}
