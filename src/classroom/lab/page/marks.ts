// The latest mark for each exercise, with the text that it is a mark for. They are fetched in this
// order: the verdict on the exercise that is open, the verdicts on the others, and last its hint.
import type { Exercise, FileName, Mark, Toolchain } from "../checker/types";
import { type Marker, Stopped, Stuck } from "./marker";
import { clearNotice, showNotice, wordsOf } from "./notices";
import type { Programs } from "./programs";

interface Checked {
    mark: Mark;
    /** Starts the program that the mark was made from, if there is one. */
    program: (() => Toolchain) | undefined;
}

export interface Marked extends Checked {
    source: string;
}

interface Need {
    job: "verdict" | "hint";
    exercise: Exercise;
    source: string;
}

function notCompiled(hint: string): Checked {
    const none = {
        input: null,
        expected: null,
        got: null,
        printed: null,
        sums: null,
        warnings: null,
    };
    const mark: Mark = {
        ...none,
        result: "compile-error",
        hint,
        line: 0,
        numbers: [],
        badLines: [],
        trace: [],
        awaitsHint: false,
    };
    return { mark, program: undefined };
}

export class Marks {
    readonly #marked = new Map<Exercise, Marked>();
    readonly #wanted = new Map<FileName, string>();
    #open: Exercise | undefined;
    #fetching: (Need & { stopper: AbortController }) | undefined;

    constructor(
        private readonly marker: Marker,
        private readonly programs: Programs,
        private readonly exercises: Exercise[],
        private readonly maxSourceBytes: number,
        private readonly onChange: () => void,
    ) {}

    /** It may be for an older text. */
    of(exercise: Exercise): Marked | undefined {
        return this.#marked.get(exercise);
    }

    /** Whether a newer verdict is on its way. */
    isAwaited(exercise: Exercise): boolean {
        const wanted = this.#wanted.get(exercise.file);
        return wanted !== undefined && this.of(exercise)?.source !== wanted;
    }

    get isBusy(): boolean {
        return this.#next() !== undefined;
    }

    check(file: FileName, source: string): void {
        this.#wanted.set(file, source);
        if (new Blob([source]).size > this.maxSourceBytes) {
            const limit = `${this.maxSourceBytes / 1024} KB`;
            this.#refuse(file, source, `The file is too big to check: the limit is ${limit}.`);
        }
        this.#wake();
    }

    /** For a file that has been replaced by another's. */
    forget(file: FileName): void {
        this.#wanted.delete(file);
        this.#exercisesOf(file).forEach((exercise) => this.#marked.delete(exercise));
        this.#wake();
    }

    open(exercise: Exercise): void {
        this.#open = exercise;
        this.#wake();
    }

    // Whatever is being fetched gives way at once to what is now needed first.
    #wake(): void {
        const [now, next] = [this.#fetching, this.#next()];
        if (
            now?.job !== next?.job ||
            now?.exercise !== next?.exercise ||
            now?.source !== next?.source
        ) {
            now?.stopper.abort();
            this.#fetching = next && { ...next, stopper: new AbortController() };
            if (this.#fetching) {
                void this.#fetch(this.#fetching, this.#fetching.stopper.signal);
            }
        }
        this.onChange();
    }

    #exercisesOf(file: FileName): Exercise[] {
        return this.exercises.filter((exercise) => exercise.file === file);
    }

    #next(): Need | undefined {
        const open = this.#open ? [this.#open] : [];
        const awaited = [...open, ...this.exercises].find((one) => this.isAwaited(one));
        const exercise = awaited ?? open.find((one) => this.of(one)?.mark.awaitsHint);
        const source = exercise && this.#wanted.get(exercise.file);
        return exercise && source !== undefined
            ? { job: awaited ? "verdict" : "hint", exercise, source }
            : undefined;
    }

    async #fetch(need: Need, signal: AbortSignal): Promise<void> {
        const { job, exercise, source } = need;
        const given: [string, number] = [source, exercise.index];
        try {
            const { program } = this.of(exercise) ?? {};
            const checked =
                job === "verdict"
                    ? await this.#verdict(given, signal)
                    : { mark: await this.marker.run(job, given, signal), program };
            if (signal.aborted) {
                return;
            }
            this.#marked.set(exercise, { ...checked, source });
            clearNotice("checker");
        } catch (fault) {
            if (fault instanceof Stopped) {
                return;
            }
            this.#giveUp(need, fault);
        }
        this.#wake();
    }

    async #verdict(given: [string, number], signal: AbortSignal): Promise<Checked> {
        const { mark, program } = await this.marker.run("verdict", given, signal);
        const start = await this.programs;
        return { mark, program: program && (() => start(program)) };
    }

    // A verdict stands even if the search for its mistake gets stuck.
    #giveUp({ job, exercise, source }: Need, fault: unknown): void {
        const marked = this.of(exercise);
        if (!(fault instanceof Stuck)) {
            const words = `The checker cannot run here. Your text is safe. ${wordsOf(fault)}`;
            showNotice("checker", words);
            this.#wanted.clear();
        } else if (job === "hint" && marked) {
            const hint = "The search for the mistake did not finish in time.";
            const mark = { ...marked.mark, hint, awaitsHint: false };
            this.#marked.set(exercise, { ...marked, mark });
        } else {
            const why = "Your code did not compile or run in time.";
            this.#refuse(exercise.file, source, why);
        }
    }

    #refuse(file: FileName, source: string, why: string): void {
        for (const exercise of this.#exercisesOf(file)) {
            if (this.of(exercise)?.source !== source) {
                this.#marked.set(exercise, { ...notCompiled(why), source });
            }
        }
    }
}
