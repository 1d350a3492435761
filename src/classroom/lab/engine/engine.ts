// A Python or JavaScript engine, confined. It is woken from the memory that freeze.mjs saved, and is
// given only the functions in #import, so code in it can reach nothing but its own memory.
//
// The runner inside it is spoken to through a mailbox in that memory, laid out as mailbox.json says:
// numbers, which start with the checker's Case; what was printed; and a letter. Text is in UTF-16.
import { BAD_FILE } from "../checker/memory";
import { type PackedFiles, unpack } from "../checker/packed";
import { stop } from "../checker/stop";
import type { Bytes } from "../checker/types";
import layout from "./mailbox.json";

const MOST_ENGINE_MIB = 128;

const PAGE_BYTES = 65536;
const STEPS_BETWEEN_REPORTS = 20_000;
const NOT_ALLOWED = -2; // as a system call fails

/** The name of one of the engine's functions, and its arguments. */
type Call = [string, ...number[]];

interface Frozen {
    /** Has the runner answer what is in the mailbox. */
    serve: Call;
    resetStack: Call;
    /** The name of the import that grows the memory. */
    resize: string;
    mailbox: number;
    pageCount: number;
    /** Those that are not all 0. */
    usedPages: number[];
}

type Exported = (...values: number[]) => number;
type Slot = keyof typeof layout.numbers;

const decoder = new TextDecoder("utf-16le");

const pageOf = (buffer: ArrayBuffer, index: number) =>
    new Int32Array(buffer, index * PAGE_BYTES, PAGE_BYTES / 4);

function isBlank(page: Int32Array): boolean {
    let at = page.length;
    while (at > 0 && page[at - 1] === 0) {
        at--;
    }
    return at === 0;
}

export class Engine {
    /** Whose code was loaded last. */
    user: object | undefined;
    #memory: WebAssembly.Memory | undefined;
    #exports: WebAssembly.Exports = {};
    readonly #pagesAtFirst = new Map<number, Int32Array>();
    #stepsLeft = 0;
    #onSteps: (steps: number) => void = () => undefined;

    private constructor(private readonly frozen: Frozen) {}

    static async load(files: PackedFiles): Promise<Engine> {
        const frozen = JSON.parse(
            new TextDecoder().decode(await unpack(files, "engine.json")),
        ) as Frozen;
        const engine = new Engine(frozen);
        const module = await WebAssembly.compile(await unpack(files, "engine.wasm"));
        await engine.#wake(module, await unpack(files, "memory"));
        return engine;
    }

    /** Leaves no trace of the code that has run. A page takes no room until it is written to. */
    reset(): void {
        for (let i = 0; i < this.#buffer.byteLength / PAGE_BYTES; i++) {
            const [page, atFirst] = [pageOf(this.#buffer, i), this.#pagesAtFirst.get(i)];
            if (atFirst) {
                page.set(atFirst);
            } else if (!isBlank(page)) {
                page.fill(0);
            }
        }
        this.#call(this.frozen.resetStack);
        this.user = undefined;
    }

    /** Returns the runner's letter. `onSteps` may throw, and then the engine must be reset. */
    ask(request: number, given: string | Float64Array, onSteps: (steps: number) => void): string {
        const numbers = this.#numbers;
        const letter = typeof given === "string" ? given : "";
        if (letter.length > layout.letterLength) {
            stop("ANSWER_NO_MEMORY");
        }
        numbers.fill(0).set(typeof given === "string" ? [] : given);
        numbers[layout.numbers.request] = request;
        numbers[layout.numbers.letter] = letter.length;
        const units = this.#units(layout.printedLength, letter.length);
        for (let i = 0; i < letter.length; i++) {
            units[i] = letter.charCodeAt(i);
        }
        this.#stepsLeft = STEPS_BETWEEN_REPORTS;
        this.#onSteps = onSteps;
        this.#call(this.frozen.serve);
        return this.#text(layout.printedLength, this.number("letter"), layout.letterLength);
    }

    number(slot: Slot): number {
        return this.#numbers[layout.numbers[slot]] ?? 0;
    }

    /** The start of it. */
    get printed(): string {
        return this.#text(0, this.number("printed"), layout.printedLength);
    }

    async #wake(module: WebAssembly.Module, changes: Bytes): Promise<void> {
        const imports: Record<string, WebAssembly.ModuleImports> = {};
        for (const wanted of WebAssembly.Module.imports(module)) {
            (imports[wanted.module] ??= {})[wanted.name] = this.#import(wanted);
        }
        this.#exports = (await WebAssembly.instantiate(module, imports)).exports;
        this.#memory ??= this.#exports.memory as WebAssembly.Memory;
        this.#memory.grow(this.frozen.pageCount - this.#buffer.byteLength / PAGE_BYTES);
        for (const [place, index] of this.frozen.usedPages.entries()) {
            const [page, fresh] = [pageOf(changes.buffer, place), pageOf(this.#buffer, index)];
            page.forEach((word, i) => (page[i] = word ^ (fresh[i] ?? 0)));
            this.#pagesAtFirst.set(index, page);
        }
    }

    #import({ name, kind }: WebAssembly.ModuleImportDescriptor) {
        if (kind === "memory") {
            const maximum = (MOST_ENGINE_MIB * 2 ** 20) / PAGE_BYTES;
            return (this.#memory = new WebAssembly.Memory({
                initial: this.frozen.pageCount,
                maximum,
            }));
        }
        if (kind === "global") {
            return new WebAssembly.Global({ value: "i32", mutable: true }); // for graphics
        }
        switch (name) {
            case "log_execution":
                return this.#step;
            case this.frozen.resize:
                return (wanted: number) => Number(this.#resize(wanted >>> 0));
            case "_PyEM_TrampolineCall_JS":
                return this.#callFromTable;
            case "_Py_CheckEmscriptenSignals_Helper":
                return () => 0;
            default:
                return name.startsWith("__syscall") ? () => NOT_ALLOWED : () => BAD_FILE;
        }
    }

    readonly #step = () => {
        if (--this.#stepsLeft === 0) {
            this.#stepsLeft = STEPS_BETWEEN_REPORTS;
            this.#onSteps(STEPS_BETWEEN_REPORTS);
        }
    };

    // Python calls its C functions with more arguments than some take, which only JavaScript allows.
    readonly #callFromTable = (index: number, a: number, b: number, c: number) => {
        const table = this.#exports.__indirect_function_table as WebAssembly.Table;
        return (table.get(index) as Exported)(a, b, c);
    };

    #resize(bytes: number): boolean {
        const most = MOST_ENGINE_MIB * 2 ** 20;
        const now = this.#buffer.byteLength;
        if (now < bytes && bytes <= most) {
            const wanted = Math.min(1.25 * bytes, most);
            this.#memory?.grow(Math.ceil((wanted - now) / PAGE_BYTES));
        }
        return bytes <= most;
    }

    #call([name, ...values]: Call): void {
        (this.#exports[name] as Exported)(...values);
    }

    get #buffer(): ArrayBuffer {
        return this.#memory?.buffer ?? new ArrayBuffer(0);
    }

    get #numbers(): Float64Array {
        return new Float64Array(this.#buffer, this.frozen.mailbox, layout.numbers.count);
    }

    #units(from: number, length: number): Uint16Array {
        const start = this.frozen.mailbox + 8 * layout.numbers.count + 2 * from;
        return new Uint16Array(this.#buffer, start, length);
    }

    // The student's code may have written anything over the length.
    #text(from: number, length: number, most: number): string {
        return length > 0 ? decoder.decode(this.#units(from, Math.min(length, most))) : "";
    }
}
