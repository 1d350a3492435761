// What the C in glue/checker says about exercises and answers.
import type { Checker } from "./checker";
import type { PackedFiles } from "./packed";

/** Of a handout, such as "exercises.c". */
export type FileName = string;
export type Kind = "point" | "circle" | "rect";

export interface Exercise {
    index: number;
    name: string;
    file: FileName;
    isExtra: boolean;
    returns: "bool" | "int" | "double";
    /** What the function takes besides two shapes. */
    takes: "dx" | "axis" | "walls" | null;
    kindA: Kind;
    kindB: Kind;
    nameA: string;
    nameB: string;
}

export type Result = "pass" | "fail" | "todo" | "crash" | "timeout" | "compile-error";

export interface Diagnosis {
    hint: string | null;
    /** 0 if it is not known. */
    line: number;
}

/** See src/classroom/checker/trace.h. */
export interface Step {
    /** 0 for the steps that were left out. */
    line: number;
    kind: "set" | "test" | "call" | "return" | "jump" | "skip";
    code: string;
    value: string;
    text: string;
}

export interface Mark extends Diagnosis {
    result: Result;
    input: string | null;
    /** The input as the checker's Case, or empty. */
    numbers: number[];
    expected: string | null;
    got: string | null;
    printed: string | null;
    sums: string | null;
    /** One on each line, as "line 12: words". */
    warnings: string | null;
    badLines: Diagnosis[];
    trace: Step[];
    /** The result stands, but its cause has not been looked for. */
    awaitsHint: boolean;
}

/** In the order of Shade, in glue/checker/live.c. */
export const SHADES = [
    "right-miss",
    "right-hit",
    "false-hit",
    "false-miss",
    "wrong-number",
    "no-answer",
    "not-asked",
] as const;

export type Shade = (typeof SHADES)[number];

/** What one input gave. It has either `got` or `accident`. */
export interface Trial {
    shade: Shade;
    input: string;
    expected: string;
    sums: string;
    /** A `flappy lesson` command. */
    seeIt: string | null;
    got: string | null;
    accident: string | null;
    printed: string | null;
}

export interface FunctionLines {
    name: string;
    first: number;
    last: number;
}

export interface Roster {
    /** The export's layout and the number of its students, in words. */
    found: string;
    students: string[];
}

/** The bytes of each, by name. */
export type ReportFiles = Record<string, Bytes>;

export type AnswerKind = `ANSWER_${
    | "VALUE"
    | "TODO"
    | "UNRETURNED"
    | "SLEEPS"
    | "THREW"
    | "BAD_MEMORY"
    | "BAD_DIVISION"
    | "ABORTED"
    | "EXITED"
    | "CRASHED"
    | "NO_MEMORY"
    | "ENDLESS"
    | "TOO_SLOW"
    | "FLOODS"
    | "KEYBOARD"
    | "NOT_RUN"}`;

export type CompileResult = `COMPILE_${"DONE" | "REFUSED" | "NOT_RUN"}`;

export interface Recipe {
    support: string;
    flags: string;
    /** What the student's file is called in the compiler's messages. */
    file: string;
    headers: Record<string, string>;
    codes: Record<
        AnswerKind | CompileResult | "MAX_PROGRAM_MIB" | "MAX_PRINTED_BYTES" | "CASE_NUMBERS",
        number
    >;
}

export interface Answer {
    kind: AnswerKind;
    value: number;
    /** What a C program says of its call, or the details of another kind of answer. */
    event: string;
    printed: string;
}

/** See src/classroom/checker/toolchain.h, in the project's C. */
export interface Toolchain {
    compile(
        text: string,
        headers: Record<string, string>,
    ): { result: CompileResult; messages: string };
    call(exercise: number, copy: number, numbers: Float64Array): Answer;
    restart(): void;
}

export interface PausingToolchain extends Toolchain {
    /** Called now and then during a long job. */
    readonly pause: () => Promise<void>;
}

/** A student's program, confined. */
export interface Runnable {
    readonly bytes: Bytes;
    call(exercise: number, copy: number, numbers: Float64Array): Answer;
    /** The next call starts it afresh. */
    restart(): void;
    /** Lifts the limit on all calls together, for a caller that may go on for ever. */
    refuel(): void;
}

/** There is no program if the text was refused. */
export type Build = (
    text: string,
    headers: Record<string, string>,
) => { program?: Runnable; messages: string };

/** Starts a language in the worker. `onProgress` is given the part done, from 0 to 1. */
export type Builder = (
    files: PackedFiles,
    checker: Checker,
    onProgress: (part: number) => void,
) => Promise<Build>;

/** Starts a language in the page, which only runs what the worker has built. */
export type Runtime = (files: PackedFiles, checker: Checker) => Promise<(bytes: Bytes) => Runnable>;

export type Bytes = Uint8Array<ArrayBuffer>;
