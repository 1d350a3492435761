// The latest mark for each exercise, and the order in which they are fetched: the verdict on the
// exercise that is open, then the search for its mistake, then the verdicts on the others.
import type { Exercise, FileName, Mark } from "../checker/types";
import type { Checked } from "../worker/messages";
import { type Marker, Stuck } from "./marker";
import { clearNotice, showNotice, wordsOf } from "./notices";

export interface Marked extends Checked {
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
    };
    return { mark, program: undefined, isPartial: false };
}

export class Marks {
    readonly #marked = new Map<Exercise, Marked>();
    readonly #wanted = new Map<FileName, string>();
    #open: Exercise | undefined;
    #isWorking = false;

    constructor(
        private readonly marker: Marker,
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
    }

    open(exercise: Exercise): void {
        this.#open = exercise;
        this.#wake();
    }

    #wake(): void {
        this.onChange();
        if (!this.#isWorking) {
            void this.#work();
        }
    }

    #exercisesOf(file: FileName): Exercise[] {
        return this.exercises.filter((exercise) => exercise.file === file);
    }

    #next(): Exercise | undefined {
        const open = this.#open;
        const isUnfinished = open && this.#wanted.has(open.file) && this.of(open)?.isPartial;
        return open && (this.isAwaited(open) || isUnfinished)
            ? open
            : this.exercises.find((exercise) => this.isAwaited(exercise));
    }

    async #work(): Promise<void> {
        this.#isWorking = true;
        try {
            while (this.isBusy) {
                await this.marker.ready(); // what is wanted may change meanwhile
                await this.#fetch(this.#next());
                clearNotice("checker");
                this.onChange();
            }
        } catch (fault) {
            showNotice(
                "checker",
                `The checker cannot run here. Your text is safe. ${wordsOf(fault)}`,
            );
            this.#wanted.clear();
            this.onChange();
        }
        this.#isWorking = false;
    }

    async #fetch(exercise: Exercise | undefined): Promise<void> {
        const source = exercise && this.#wanted.get(exercise.file);
        if (!exercise || source === undefined) {
            return;
        }
        const searchSteps = this.isAwaited(exercise) ? 0 : 1;
        try {
            const checked = await this.marker.run("check", [source, exercise.index, searchSteps]);
            if (source === this.#wanted.get(exercise.file)) {
                this.#marked.set(exercise, { ...checked, source });
            }
        } catch (fault) {
            if (!(fault instanceof Stuck)) {
                throw fault;
            }
            this.#giveUp(exercise, source);
        }
    }

    // A verdict stands even if the search for its mistake gets stuck.
    #giveUp(exercise: Exercise, source: string): void {
        const marked = this.of(exercise);
        if (marked?.source === source) {
            this.#marked.set(exercise, { ...marked, isPartial: false });
        } else {
            this.#refuse(
                exercise.file,
                source,
                "The compiler, or your code, did not finish in time.",
            );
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
