// Lets a long call to the checker's C pause, so that the worker can read its messages. wasm-opt's
// Asyncify has made the module able to unwind its stack into a buffer, and to rewind it from there.

const MS_BETWEEN_PAUSES = 50;
const BUFFER_BYTES = 64 * 1024;
const [UNWINDING, REWINDING] = [1, 2];

export interface PausingExports {
    memory: WebAssembly.Memory;
    malloc(bytes: number): number;
    asyncify_get_state(): number;
    asyncify_start_unwind(buffer: number): void;
    asyncify_stop_unwind(): void;
    asyncify_start_rewind(buffer: number): void;
    asyncify_stop_rewind(): void;
}

export class Pauses {
    readonly #buffer: number;
    #nextPause: number | undefined;

    constructor(private readonly c: PausingExports) {
        this.#buffer = c.malloc(BUFFER_BYTES);
    }

    /** Nothing else may call the module until this has ended. */
    async run(call: () => number, pause: () => Promise<void>): Promise<number> {
        try {
            for (;;) {
                this.#nextPause = performance.now() + MS_BETWEEN_PAUSES;
                const result = call();
                if (this.c.asyncify_get_state() !== UNWINDING) {
                    return result;
                }
                this.c.asyncify_stop_unwind();
                await pause();
                this.c.asyncify_start_rewind(this.#buffer);
            }
        } finally {
            this.#nextPause = undefined;
        }
    }

    /** For the start of an import. If true, it must return at once, and will be called again. */
    begins(): boolean {
        if (this.#nextPause === undefined) {
            return false;
        }
        if (this.c.asyncify_get_state() === REWINDING) {
            this.c.asyncify_stop_rewind();
            return false;
        }
        if (performance.now() < this.#nextPause) {
            return false;
        }
        // The buffer starts with the addresses of its free room and of its end.
        const bounds = new Uint32Array(this.c.memory.buffer, this.#buffer, 2);
        bounds.set([this.#buffer + bounds.byteLength, this.#buffer + BUFFER_BYTES]);
        this.c.asyncify_start_unwind(this.#buffer);
        return true;
    }
}
