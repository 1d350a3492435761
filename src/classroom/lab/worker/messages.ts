// What the page and its worker say to each other.
import type { PackedFiles } from "../checker/packed";
import type { Bytes, Mark, ReportFiles, Roster } from "../checker/types";

export interface Checked {
    mark: Mark;
    /** What the mark was made from. Missing if the exercise does not compile, or is huge. */
    program: Bytes | undefined;
}

export interface ExportEntry {
    path: string;
    /** A folder has none. */
    file?: File;
}

export interface ClassExport {
    name: string;
    /** A zip, or all that is in a folder. */
    contents: File | ExportEntry[];
    /** The exercises to check, with commas between them, or empty. */
    only: string;
}

/**
 * The jobs that a worker does, one at a time. It keeps the class that it enrolled last. The
 * message "interrupt" has it give up the job that is under way.
 */
export interface Jobs {
    start(language: string, files: PackedFiles): Promise<void>;
    verdict(source: string, exercise: number): Promise<Checked>;
    hint(source: string, exercise: number): Promise<Mark>;
    enrol(request: ClassExport): Promise<Roster>;
    /** True if there are hints to look for. With a `refusal`, that is the mark. */
    markStudent(index: number, refusal?: string): Promise<boolean>;
    hintStudent(index: number): Promise<unknown>;
    report(): ReportFiles;
}

export type Request = {
    [Job in keyof Jobs]: { job: Job; given: Parameters<Jobs[Job]> };
}[keyof Jobs];

export type Report =
    | { kind: "alive" }
    | { kind: "loading"; part: number }
    | { kind: "done"; value: unknown }
    | { kind: "interrupted" }
    | { kind: "failed"; why: string; isRefusal: boolean };
