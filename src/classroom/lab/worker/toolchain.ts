// What the checker compiles and runs with.
import { Program } from "../checker/program";
import type { Answer, Bytes, Recipe, Toolchain } from "../checker/types";
import type { Clang } from "./clang";

interface Built {
    program: Program | undefined;
    messages: string;
}

// Enough for a file that has to be compiled one function at a time.
const MOST_BUILDS_KEPT = 16;

export class WorkerToolchain implements Toolchain {
    /** For each exercise, the first program in which it was called, since this was last cleared. */
    readonly firstCalled = new Map<number, Bytes>();
    #program: Program | undefined;
    // Each exercise of a file is checked on its own, and they all start from the same compilation.
    readonly #builds = new Map<string, Built>();

    constructor(
        private readonly clang: Clang,
        private readonly recipe: Recipe,
        private readonly mayGoOn: () => boolean,
    ) {}

    compile(text: string, headers: Record<string, string>): ReturnType<Toolchain["compile"]> {
        this.restart();
        if (!this.mayGoOn()) {
            return { result: "COMPILE_NOT_RUN", messages: "" };
        }
        const key = JSON.stringify(headers) + text;
        const built = this.#builds.get(key) ?? this.#build(text, headers);
        this.#keep(key, built);
        this.#program = built.program;
        const result = built.program ? "COMPILE_DONE" : "COMPILE_REFUSED";
        return { result, messages: built.messages };
    }

    call(exercise: number, copy: number, numbers: Float64Array): Answer {
        if (!this.#program || !this.mayGoOn()) {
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

    #build(text: string, headers: Record<string, string>): Built {
        const { bytes, messages } = this.clang.build(text, headers);
        const program = bytes && new Program(bytes, this.recipe.codes.MAX_PRINTED_BYTES);
        return { program, messages };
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
