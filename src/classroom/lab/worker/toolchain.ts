// What the checker compiles and runs with.
import { Program } from "../checker/program";
import type { Answer, Recipe, Toolchain } from "../checker/types";
import type { Clang } from "./clang";

interface Built {
    program: Program | undefined;
    messages: string;
}

export class WorkerToolchain implements Toolchain {
    /** The one that was built last. */
    program: Program | undefined;
    // Each exercise of a file is checked on its own, and they all start from the same compilation.
    readonly #builds = new Map<string, Built>();

    /** `onSignOfLife` is called at each step, so that the page can tell slow from stuck. */
    constructor(
        private readonly clang: Clang,
        private readonly recipe: Recipe,
        private readonly onSignOfLife: () => void,
    ) {}

    hasBuilt(text: string): boolean {
        return this.#builds.has(text);
    }

    /** Must be called between files, because their own headers may differ. */
    forgetBuilds(): void {
        this.#builds.clear();
    }

    compile(text: string, headers: Record<string, string>): ReturnType<Toolchain["compile"]> {
        this.restart();
        const built = this.#builds.get(text) ?? this.#build(text, headers);
        this.#builds.set(text, built);
        this.program = built.program;
        const result = built.program ? "COMPILE_DONE" : "COMPILE_REFUSED";
        return { result, messages: built.messages };
    }

    #build(text: string, headers: Record<string, string>): Built {
        const { bytes, messages } = this.clang.build(text, headers);
        const program = bytes && new Program(bytes, this.recipe.codes.MAX_PRINTED_BYTES);
        return { program, messages };
    }

    call(exercise: number, copy: number, numbers: Float64Array): Answer {
        if (!this.program) {
            throw new Error("there is no program to call");
        }
        return this.program.call(exercise, copy, numbers);
    }

    restart(): void {
        this.onSignOfLife();
        this.program?.restart();
    }
}
