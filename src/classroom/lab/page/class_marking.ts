// Marks a class in two rounds: everyone's marks, which take moments, and then the hints.
import type { ReportFiles } from "../checker/types";
import type { ClassExport } from "../worker/messages";
import { ClassLost, type Marker, Stuck } from "./marker";

const MS_BETWEEN_REPORTS = 5000;
const DID_NOT_FINISH = "The compiler, or the code, did not finish in time.";

export interface Watcher {
    /** `part` is from 0 to 1. */
    onProgress(words: string, part: number): void;
    /** Every report has all the marks, and each has more hints than the last. */
    onReport(files: ReportFiles): void;
    signal: AbortSignal;
}

export class ClassMarking {
    /** The students whose work has stuck a worker, in each round. */
    readonly #stuck = { marks: new Set<number>(), hints: new Set<number>() };

    constructor(
        private readonly marker: Marker,
        private readonly request: ClassExport,
        private readonly watcher: Watcher,
    ) {}

    // A stuck worker is lost with all its marks, so the class is begun again without what stuck it.
    async run(): Promise<void> {
        const { marker, watcher } = this;
        try {
            watcher.onProgress("Reading the files", 0);
            const { students } = await marker.run("enrol", [this.request], watcher.signal);
            await this.#findHints(await this.#giveMarks(students));
        } catch (fault) {
            if (!(fault instanceof ClassLost)) {
                throw fault;
            }
            await this.run();
        }
    }

    /** Returns the students who have hints to come, by their places in the class. */
    async #giveMarks(students: string[]): Promise<Map<number, string>> {
        const awaiting = new Map<number, string>();
        for (const [index, name] of students.entries()) {
            const words = `Marking ${name} (${index + 1} of ${students.length})`;
            this.watcher.onProgress(words, index / students.length);
            const refusal = this.#stuck.marks.has(index) ? DID_NOT_FINISH : undefined;
            const job = this.marker.run("markStudent", [index, refusal], this.watcher.signal);
            if ((await watched(job, index, this.#stuck.marks)) && !this.#stuck.hints.has(index)) {
                awaiting.set(index, name);
            }
        }
        await this.#report();
        return awaiting;
    }

    async #findHints(awaiting: Map<number, string>): Promise<void> {
        let lastReport = performance.now();
        for (const [done, [index, name]] of [...awaiting].entries()) {
            const words = `The marks are final. Finding hints for ${name}`;
            this.watcher.onProgress(words, done / awaiting.size);
            const job = this.marker.run("hintStudent", [index], this.watcher.signal);
            await watched(job, index, this.#stuck.hints);
            if (done + 1 === awaiting.size || performance.now() - lastReport > MS_BETWEEN_REPORTS) {
                await this.#report();
                lastReport = performance.now();
            }
        }
    }

    async #report(): Promise<void> {
        this.watcher.onReport(await this.marker.run("report", [], this.watcher.signal));
    }
}

/** Notes the student if the job gets stuck. */
async function watched<Value>(job: Promise<Value>, student: number, stuck: Set<number>) {
    try {
        return await job;
    } catch (fault) {
        if (fault instanceof Stuck && !stuck.has(student)) {
            stuck.add(student);
            throw new ClassLost();
        }
        throw fault;
    }
}
