// The project's own checker, compiled to WebAssembly with the C in glue/checker. The page has one for its
// drawings, and the worker has one for marking.
import { BAD_FILE, importsFor, readText } from "./memory";
import { Pauses, type PausingExports } from "./pauses";
import type {
    Bytes,
    Exercise,
    FunctionLines,
    Mark,
    Recipe,
    ReportFiles,
    Roster,
    PausingToolchain,
    Shade,
    Toolchain,
    Trial,
} from "./types";
import { SHADES } from "./types";

type Exported = (...values: number[]) => number;
type Argument = string | number | Uint8Array;

/** The search for a hint takes far longer than a verdict. */
type Depth = "verdicts" | "hints";

type ClassStep = "add_zip" | "add_folder" | "add_file";

type Exports = PausingExports &
    Record<
        | "_initialize"
        | "free"
        | `lab_${"recipe" | "exercises" | "exercises_named" | "exercises_in" | "outline" | "check"}`
        | `lab_${"set_language" | "file_problem" | "add_messages" | "answer" | "input" | "shade" | "try"}`
        | `lab_class_${ClassStep | "clear" | "byte_limit" | "enrol" | "mark" | "report"}`,
        Exported
    >;

const encoder = new TextEncoder();

/** The checker's own words for why it cannot do what was asked. */
export class Refusal extends Error {}

export class Checker {
    readonly recipe: Recipe;
    readonly exercises: Exercise[];
    readonly maxSourceBytes: number;
    readonly #c: Exports;
    readonly #pauses: Pauses;
    #toolchain: Toolchain | undefined;
    #headers: Record<string, string> = {};
    #files: ReportFiles = {};

    constructor(module: WebAssembly.Module, language: string) {
        const imports = importsFor(module, this.#imports, () => BAD_FILE);
        this.#c = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
        this.#c._initialize();
        this.#pauses = new Pauses(this.#c);
        this.#callC(this.#c.lab_set_language, language);
        this.recipe = this.#ask(this.#c.lab_recipe) as Recipe;
        const list = this.#ask(this.#c.lab_exercises) as Checker;
        this.exercises = list.exercises;
        this.maxSourceBytes = list.maxSourceBytes;
    }

    static async load(bytes: Bytes, language: string): Promise<Checker> {
        return new Checker(await WebAssembly.compile(bytes), language);
    }

    /** Reads names with commas between them, as `flappy check --only` does. */
    exercisesNamed(names: string): Exercise[] {
        return this.#pick(this.#ask(this.#c.lab_exercises_named, names));
    }

    /** The exercises that a file is an answer to. */
    exercisesIn(source: string): Exercise[] {
        return this.#pick(this.#ask(this.#c.lab_exercises_in, source));
    }

    /** It throws unless a file of this name and text may be a student's work in this language. */
    refuseOtherFile(name: string, source: string): void {
        this.#ask(this.#c.lab_file_problem, name, source);
    }

    outline(source: string): FunctionLines[] {
        return (this.#ask(this.#c.lab_outline, source) as { functions: FunctionLines[] }).functions;
    }

    check(source: string, exercise: number, toolchain: PausingToolchain, depth: Depth) {
        const values = [source, exercise, Number(depth === "verdicts")];
        return this.#askAtLength(this.#c.lab_check, values, toolchain) as Promise<Mark>;
    }

    /** With no student, the answer is the right one. */
    try(exercise: number, numbers: number[], student?: Toolchain): Trial {
        this.#setInput(numbers, student);
        const trial = this.#ask(this.#c.lab_try, exercise, student ? 1 : 0) as { shade: number };
        return { ...trial, shade: SHADES[trial.shade] } as Trial;
    }

    /** The same, but only how the answer compares with the right one. */
    shade(exercise: number, numbers: number[], student?: Toolchain): Shade {
        this.#setInput(numbers, student);
        return SHADES[this.#c.lab_shade(exercise, student ? 1 : 0)] ?? "no-answer";
    }

    /** glue/checker/class.c has the parameters of each step. */
    classStep(step: ClassStep, ...values: Argument[]): void {
        this.#ask(this.#c[`lab_class_${step}`], ...values);
    }

    classByteLimit(path: string, isExport: boolean): number {
        return this.#callC(this.#c.lab_class_byte_limit, path, Number(isExport));
    }

    enrolClass(exportName: string, only: string): Roster {
        return this.#ask(this.#c.lab_class_enrol, exportName, only) as Roster;
    }

    /** True if there are hints still to look for. */
    async markStudent(index: number, toolchain: PausingToolchain, depth: Depth, refusal?: string) {
        const values = [index, Number(depth === "verdicts"), refusal ?? 0];
        const reply = await this.#askAtLength(this.#c.lab_class_mark, values, toolchain);
        return (reply as Pick<Mark, "awaitsHint">).awaitsHint;
    }

    reportOnClass(): ReportFiles {
        this.#files = {};
        this.#ask(this.#c.lab_class_report);
        return this.#files;
    }

    clearClass(): void {
        this.#c.lab_class_clear();
    }

    #setInput(numbers: number[], student?: Toolchain): void {
        this.#toolchain = student;
        this.#numbersAt(this.#c.lab_input()).set(numbers);
    }

    #numbersAt(address: number): Float64Array {
        return new Float64Array(this.#c.memory.buffer, address, this.recipe.codes.CASE_NUMBERS);
    }

    #pick(reply: unknown): Exercise[] {
        const { indexes } = reply as { indexes: number[] };
        return this.exercises.filter(({ index }) => indexes.includes(index));
    }

    /** Text and bytes are copied in, with a 0 after them. Their addresses are added to `copies`. */
    #pass(value: Argument, copies: number[]): number {
        if (typeof value === "number") {
            return value;
        }
        const bytes = typeof value === "string" ? encoder.encode(value) : value;
        const address = this.#c.malloc(bytes.length + 1);
        if (address === 0) {
            throw new Refusal("There is not enough memory.");
        }
        const room = new Uint8Array(this.#c.memory.buffer, address, bytes.length + 1);
        room.set(bytes);
        room[bytes.length] = 0;
        copies.push(address);
        return address;
    }

    #callC(exported: Exported, ...values: Argument[]): number {
        const copies: number[] = [];
        try {
            return exported(...values.map((value) => this.#pass(value, copies)));
        } finally {
            copies.forEach((address) => this.#c.free(address));
        }
    }

    #ask(exported: Exported, ...values: Argument[]): unknown {
        return this.#reply(this.#callC(exported, ...values));
    }

    async #askAtLength(exported: Exported, values: Argument[], toolchain: PausingToolchain) {
        this.#toolchain = toolchain;
        const copies: number[] = [];
        try {
            const passed = values.map((value) => this.#pass(value, copies));
            return this.#reply(await this.#pauses.run(() => exported(...passed), toolchain.pause));
        } finally {
            copies.forEach((address) => this.#c.free(address));
        }
    }

    #reply(address: number): unknown {
        const reply = JSON.parse(this.#text(address)) as { error?: string };
        if (reply.error !== undefined) {
            throw new Refusal(reply.error);
        }
        return reply;
    }

    #text(address: number): string {
        return readText(this.#c.memory, address);
    }

    get #tools(): Toolchain {
        if (!this.#toolchain) {
            throw new Error("the checker has no toolchain");
        }
        return this.#toolchain;
    }

    readonly #imports = {
        page_add_header: (name: number, text: number) => {
            this.#headers = { ...this.#headers, [this.#text(name)]: this.#text(text) };
        },
        page_compile: (text: number, buffer: number) => {
            if (this.#pauses.begins()) {
                return 0;
            }
            const headers = this.#headers;
            this.#headers = {};
            const { result, messages } = this.#tools.compile(this.#text(text), headers);
            this.#callC(this.#c.lab_add_messages, buffer, messages);
            return this.recipe.codes[result];
        },
        page_call: (exercise: number, copy: number, input: number, answer: number) => {
            if (this.#pauses.begins()) {
                return;
            }
            const { kind, value, event, printed } = this.#tools.call(
                exercise,
                copy,
                this.#numbersAt(input),
            );
            const code = this.recipe.codes[kind];
            if (event || printed) {
                this.#callC(this.#c.lab_answer, answer, code, value, event || 0, printed || 0);
            } else {
                this.#c.lab_answer(answer, code, value, 0, 0);
            }
        },
        page_take_file: (name: number, bytes: number, size: number) => {
            const file = new Uint8Array(this.#c.memory.buffer, bytes, size);
            this.#files[this.#text(name)] = file.slice();
        },
        page_restart: () => {
            this.#tools.restart();
        },
    };
}
