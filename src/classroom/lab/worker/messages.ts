// What the page and its worker say to each other.
import type { Bytes, Mark, ReportFiles } from "../checker/types";
import type { Resources } from "./resources";

export interface Checked {
    mark: Mark;
    /** What the mark was made from. Missing if the exercise does not compile, or is huge. */
    program: Bytes | undefined;
    /** The result stands, but the search for the mistake is not finished. */
    isPartial: boolean;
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
    /** Students whose work has stuck a worker before. */
    skipped: number[];
    /** Those for whom it was only the search for a hint. */
    unsearched: number[];
}

/** The jobs that a worker does, one at a time. */
export interface Jobs {
    start(checker: Bytes, resources: Resources): Promise<void>;
    check(source: string, exercise: number, searchSteps: number): Checked;
    markClass(request: ClassExport): Promise<ReportFiles>;
}

export type Request = {
    [Job in keyof Jobs]: { job: Job; given: Parameters<Jobs[Job]> };
}[keyof Jobs];

export interface Progress {
    /** From 0 to 1. */
    part: number;
    /** Whose work is being marked. */
    student?: { index: number; name: string; isSearching: boolean };
    /** The class, as the checker found it. */
    found?: string;
}

export type Report =
    | { kind: "alive" }
    | { kind: "progress"; progress: Progress }
    | { kind: "done"; value: unknown }
    | { kind: "failed"; why: string; isRefusal: boolean };
