// Real clang and its linker, which turn a student's text into a program that can be confined.
import { provideResources } from "./resources";

import { Exit, runLLVM, type Tree } from "@yowasp/clang";
import confine from "./confine.c?text";
import type { PackedFiles } from "../../checker/packed";
import type { Bytes, Recipe } from "../../checker/types";

const MIB = 1024 * 1024;
const STACK_BYTES = 8 * MIB; // as on Linux
const MAX_MESSAGE_LENGTH = MIB;

// These make the calls that confine.c answers. The last two give a pointer that was never set an
// address which is out of bounds.
const CONFINING_FLAGS = [
    ...["type=3", "trace-pc", "no-prune"].flatMap((part) => [
        "-Xclang",
        `-fsanitize-coverage-${part}`,
    ]),
    "-fsanitize=null,pointer-overflow",
    "-Dvolatile=", // or a volatile pointer goes unchecked; without optimising, it means nothing else
    "-ftrivial-auto-var-init=pattern",
    "-ftrivial-auto-var-init-max-size=8", // a pattern for a huge array would stall the compiler
];

// This clang makes errors of these, despite -Wno-error. Older compilers only warn, and so the
// checker can run the code and explain the mistake, such as a chained `a <= x <= b`.
const ONLY_WARNINGS = [
    "parentheses",
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "incompatible-function-pointer-types",
    "return-mismatch",
].map((warning) => `-Wno-error=${warning}`);

// The linker then makes the code, in memory. An object file would spell out every zero of a huge
// array.
const LEAVE_TO_LINKER = "-flto";

// With the stack first, one that overflows runs out of bounds, and not over the globals.
const LINKER_FLAGS = [
    "--entry=_initialize",
    "--export=flappy_event",
    "--stack-first",
    "--strip-all",
    "--lto-O0",
    `-zstack-size=${STACK_BYTES}`,
    "-L/usr/lib/wasm32-wasip1",
    "/usr/lib/wasm32-wasip1/crt1-reactor.o",
];
const LIBRARIES = [
    "-lc-printscan-long-double",
    "-lc",
    "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
];

export interface Build {
    /** Missing if the compiler or the linker refused. */
    bytes?: Bytes;
    messages: string;
}

function joined(pieces: Uint8Array[]): Bytes {
    const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    let filled = 0;
    for (const piece of pieces) {
        whole.set(piece, filled);
        filled += piece.length;
    }
    return whole;
}

/** Runs one of LLVM's tools. It writes to stdout, since a file is copied whole each time it grows. */
function runTool(command: string[], files: Tree): Build {
    const decoder = new TextDecoder();
    let messages = "";
    const listen = (bytes: Uint8Array | null) => {
        if (bytes && messages.length < MAX_MESSAGE_LENGTH) {
            messages += decoder.decode(bytes, { stream: true });
        }
    };
    const output: Uint8Array[] = [];
    const keep = (bytes: Uint8Array | null) => bytes && output.push(bytes.slice());
    const options = { synchronously: true, decodeASCII: false, stdout: keep, stderr: listen };
    try {
        void runLLVM([...command, "-o", "-"], files, options);
        return { bytes: joined(output), messages };
    } catch (fault) {
        // Code that is nested thousands deep overflows the compiler's own stack.
        const why = fault instanceof Exit ? "" : `clang: error: it gave up (${String(fault)})\n`;
        return { messages: messages + why };
    }
}

export class Clang {
    readonly #recipe: Recipe;
    readonly #flags: string[];
    readonly #support: Bytes;

    private constructor(recipe: Recipe) {
        this.#recipe = recipe;
        this.#flags = ["clang", "-c", ...recipe.flags.split(" "), ...ONLY_WARNINGS];
        const files = { ...recipe.headers, "support.c": recipe.support + confine };
        const { bytes, messages } = runTool([...this.#flags, "-w", "support.c"], files);
        if (!bytes) {
            throw new Error(messages);
        }
        this.#support = bytes;
    }

    /** `onProgress` is given the part that has been unpacked, from 0 to 1. */
    static async load(
        files: PackedFiles,
        recipe: Recipe,
        onProgress: (part: number) => void,
    ): Promise<Clang> {
        provideResources(files);
        await runLLVM(undefined, undefined, {
            fetchProgress: ({ doneLength }) => {
                onProgress(doneLength / ENGINE_BYTES);
            },
        });
        return new Clang(recipe);
    }

    build(text: string, ownHeaders: Record<string, string>): Build {
        const { file, headers, codes } = this.#recipe;
        const compiled = runTool(
            [...this.#flags, ...CONFINING_FLAGS, LEAVE_TO_LINKER, "-I.", "-idirafter", "own", file],
            {
                ...headers,
                own: ownHeaders,
                [file]: text,
            },
        );
        if (!compiled.bytes) {
            return compiled;
        }
        const objects = { "student.o": compiled.bytes, "support.o": this.#support };
        const limit = `--max-memory=${codes.MAX_PROGRAM_MIB * MIB}`;
        const linked = runTool(
            ["wasm-ld", ...LINKER_FLAGS, limit, ...Object.keys(objects), ...LIBRARIES],
            objects,
        );
        return { ...linked, messages: compiled.messages + linked.messages };
    }
}
