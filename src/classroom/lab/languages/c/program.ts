// A student's compiled program, confined. It is given the functions in #imports and nothing else,
// so it can reach only its own memory and its output. confine.c is the other side.
import { BAD_FILE, importsFor, readText } from "../../checker/memory";
import { Stop, stop } from "../../checker/stop";
import type { Answer, AnswerKind, Bytes, Runnable } from "../../checker/types";

// A step is a branch, or a turn of a loop. Steps are the same on every machine, however busy it
// is. These are about as many as a desktop takes within its own limits. The clock is for a loop
// whose few steps are slow, such as a huge memset.
const MOST_CALL_STEPS = 10e6;
const RUN_LIMIT = { steps: 2e9, ms: 20_000 };

const KEPT_OUTPUT_BYTES = 1024;
const EVENT_BYTES = 128;

interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    confined_start(): number;
    confined_call(exercise: number, copy: number): number;
    confined_wants_memory(): number;
    flappy_event(): number;
}

/** Browsers word their traps differently, but agree on these parts. A full stack is no trap. */
function kindOfFault(fault: unknown): AnswerKind {
    if (!(fault instanceof WebAssembly.RuntimeError)) {
        return "ANSWER_BAD_MEMORY";
    }
    if (/by zero|unrepresentable|integer overflow/i.test(fault.message)) {
        return "ANSWER_BAD_DIVISION";
    }
    return /unreachable/i.test(fault.message) ? "ANSWER_CRASHED" : "ANSWER_BAD_MEMORY";
}

export class Program implements Runnable {
    readonly #module: WebAssembly.Module;
    readonly #maxPrinted: number;
    #running: { exports: Exports; input: number } | undefined;
    #run = { steps: 0, ms: 0 };
    #call = { steps: 0, since: 0, printed: 0 };
    readonly #output = new Uint8Array(KEPT_OUTPUT_BYTES);

    constructor(
        readonly bytes: Bytes,
        maxPrinted: number,
        private readonly mostCallMs = 1000,
    ) {
        this.#module = new WebAssembly.Module(bytes);
        this.#maxPrinted = maxPrinted;
    }

    restart(): void {
        this.#running = undefined;
        this.#run = { steps: 0, ms: 0 };
    }

    refuel(): void {
        this.#run = { steps: 0, ms: 0 };
    }

    call(exercise: number, copy: number, numbers: Float64Array): Answer {
        this.#call = { steps: 0, since: 0, printed: 0 };
        const answer: Answer = { kind: "ANSWER_VALUE", value: 0, event: "", printed: "" };
        try {
            const { exports, input } = this.#running ?? this.#start();
            new Float64Array(exports.memory.buffer, input).set(numbers);
            answer.value = exports.confined_call(exercise, copy);
            answer.event = readText(exports.memory, exports.flappy_event(), EVENT_BYTES);
            this.#addToRun();
        } catch (fault) {
            answer.kind = fault instanceof Stop ? fault.kind : kindOfFault(fault);
            answer.value = fault instanceof Stop ? fault.value : 0;
        }
        const mayBeForMemory =
            answer.kind === "ANSWER_VALUE" || answer.kind === "ANSWER_BAD_MEMORY";
        if (mayBeForMemory && this.#running?.exports.confined_wants_memory()) {
            answer.kind = "ANSWER_NO_MEMORY";
        }
        if (answer.kind !== "ANSWER_VALUE") {
            this.restart();
        }
        if (this.#call.printed > 0) {
            answer.printed = new TextDecoder().decode(this.#output.subarray(0, this.#call.printed));
        }
        return answer;
    }

    #start() {
        const imports = importsFor(this.#module, this.#imports, () => BAD_FILE);
        const exports = new WebAssembly.Instance(this.#module, imports)
            .exports as unknown as Exports;
        this.#running = { exports, input: 0 };
        exports._initialize();
        this.#running.input = exports.confined_start();
        return this.#running;
    }

    readonly #imports = {
        took_steps: (steps: number) => {
            this.#takeSteps(steps);
        },
        bad_pointer: () => stop("ANSWER_BAD_MEMORY"),
        aborted: () => stop("ANSWER_ABORTED"),
        proc_exit: (status: number) => stop("ANSWER_EXITED", status),
        fd_read: () => stop("ANSWER_KEYBOARD"),
        fd_write: (_file: number, pieces: number, count: number, written: number) =>
            this.#write(pieces, count, written),
    };

    #takeSteps(steps: number): void {
        const call = this.#call;
        call.steps += steps;
        const now = performance.now();
        call.since ||= now;
        if (call.steps > MOST_CALL_STEPS || now - call.since > this.mostCallMs) {
            stop("ANSWER_ENDLESS");
        }
    }

    #addToRun(): void {
        this.#run.steps += this.#call.steps;
        this.#run.ms += this.#call.since && performance.now() - this.#call.since;
        if (this.#run.steps > RUN_LIMIT.steps || this.#run.ms > RUN_LIMIT.ms) {
            stop("ANSWER_TOO_SLOW");
        }
    }

    /** WASI's fd_write. Each piece is an address and a length, of four bytes each. */
    #write(pieces: number, count: number, written: number): number {
        const memory = this.#running?.exports.memory.buffer ?? stop("ANSWER_CRASHED");
        const words = new Uint32Array(memory, pieces, 2 * count);
        const before = this.#call.printed;
        for (let i = 0; i < words.length; i += 2) {
            const piece = new Uint8Array(memory, words[i], words[i + 1]);
            const room = this.#output.subarray(this.#call.printed);
            room.set(piece.subarray(0, room.length));
            this.#call.printed += piece.length;
        }
        if (this.#call.printed > this.#maxPrinted) {
            stop("ANSWER_FLOODS");
        }
        new DataView(memory).setUint32(written, this.#call.printed - before, true);
        return 0;
    }
}
