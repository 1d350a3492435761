// The student's view: the open exercise, with its code, verdict and picture.
import type { Checker } from "../checker/checker";
import type { Exercise, FileName } from "../checker/types";
import { button, element, fill, html, onClick, prose } from "./dom";
import { Editor } from "./editor";
import { onFilesChosen, readSource } from "./files";
import type { Game } from "./game";
import { handout, extrasOf, statementOf } from "./handouts";
import type { Marker } from "./marker";
import { type Marked, Marks } from "./marks";
import { clearNotice, showNotice, wordsOf } from "./notices";
import { Picture } from "./picture/picture";
import { goTo, here } from "./place";
import type { Programs } from "./programs";
import { type Standing, Steps, cautionOf } from "./steps";
import { load, save } from "./storage";
import { problemsOf, showVerdict } from "./verdict";
import { Work } from "./work";

const FLOWN = "rects_hit";

export class StudentView {
    readonly #editor: Editor;
    readonly #work: Work;
    readonly #marks: Marks;
    readonly #steps: Steps;
    readonly #picture: Picture;
    readonly #flown: Exercise | undefined;
    #open: Exercise;
    #shown: { exercise: Exercise; marked: Marked | undefined } | undefined;
    /** Fly it has been pressed, and waits for the verdict on this text. */
    #flight: { source: string; showsMistake: boolean } | undefined;

    /** `exercises` are those that the link chose. */
    constructor(
        private readonly checker: Checker,
        private readonly exercises: [Exercise, ...Exercise[]],
        marker: Marker,
        programs: Programs,
        private readonly game: Game,
    ) {
        this.#open = exercises.find(({ name }) => name === load("exercise")) ?? exercises[0];
        this.#flown = exercises.find(({ name }) => name === FLOWN);
        this.#editor = new Editor(element("editor"), {
            onEdit: this.#edited,
            onCursor: this.#follow,
        });
        this.#work = new Work(this.#editor, this.#replaced);
        this.#marks = new Marks(marker, programs, exercises, checker.maxSourceBytes, this.#refresh);
        this.#steps = new Steps(exercises, this.#choose);
        this.#picture = new Picture(checker, game);
        this.#connectButtons();
        this.#choose(this.#open);
        for (const file of new Set(exercises.map((exercise) => exercise.file))) {
            this.#checkIfStarted(file);
        }
    }

    readonly check = () => {
        this.#shown = undefined; // so that a screen reader says it again
        this.#marks.check(this.#open.file, this.#editor.text(this.#open.file));
    };

    readonly download = () => {
        this.#work.download(this.#open.file);
    };

    readonly openFile = async ([chosen]: File[]) => {
        clearNotice("file");
        try {
            if (chosen) {
                await this.#openText(
                    await readSource(chosen, this.checker.maxSourceBytes),
                    chosen.name,
                );
            }
        } catch (fault) {
            showNotice("file", wordsOf(fault));
        }
    };

    readonly #startOver = async () => {
        if (await this.#work.startOver()) {
            this.#choose(this.exercises[0]);
        }
    };

    #connectButtons(): void {
        onClick("check", this.check);
        onClick("download", this.download);
        onClick("start-over", this.#startOver);
        onClick("fly", () => {
            this.#fly(false);
        });
        onClick("lesson", () => this.game.openLesson([extrasOf(this.#open).lesson]));
        onClick("open", () => {
            element("open-file").click();
        });
        onFilesChosen("open-file", this.openFile);
        element("fly").hidden = !this.#flown;
    }

    async #openText(text: string, name: string): Promise<void> {
        this.checker.refuseOtherFile(name, text);
        const file = this.checker.exercisesIn(text)[0]?.file ?? this.#open.file;
        const first = this.exercises.find((exercise) => exercise.file === file);
        if (!first) {
            showNotice("file", `${name} is an answer to ${file}, which this link leaves out.`);
        } else if (await this.#work.open(file, text, name)) {
            this.#choose(this.#open.file === file ? this.#open : first);
        }
    }

    // The open file is checked even if it is untouched, which warms the compiler up.
    #checkIfStarted(file: FileName): void {
        const text = this.#editor.text(file);
        if (file === this.#open.file || text !== handout(file)) {
            this.#marks.check(file, text);
        }
    }

    readonly #replaced = (file: FileName) => {
        clearNotice("fly");
        this.#marks.forget(file);
        this.#checkIfStarted(file);
    };

    readonly #edited = (file: FileName, text: string, isOwn: boolean) => {
        this.#flight = undefined;
        if (isOwn) {
            this.#work.keep(file, text);
        }
        this.#showStatus();
    };

    /** Opens the exercise that the cursor is in. */
    readonly #follow = (line: number) => {
        const { file } = this.#open;
        const functions = this.checker.outline(this.#editor.text(file));
        const around = functions.find(({ first, last }) => first <= line && line <= last);
        const exercise = this.exercises.find(
            (one) => one.file === file && one.name === around?.name,
        );
        if (exercise && exercise !== this.#open) {
            queueMicrotask(() => {
                this.#setOpen(exercise); // the editor cannot be changed while it reports a change
            });
        }
    };

    readonly #choose = (exercise: Exercise) => {
        this.#editor.show(exercise.file);
        this.#setOpen(exercise);
        const functions = this.checker.outline(this.#editor.text(exercise.file));
        const lines = functions.find(({ name }) => name === exercise.name);
        if (lines) {
            this.#editor.goToFunction(lines);
        }
        this.#editor.focus();
    };

    #setOpen(exercise: Exercise): void {
        this.#open = exercise;
        save("exercise", exercise.name);
        element("file-name").textContent = exercise.file;
        fill(element("title"), `${exercise.index + 1}. `, html("code", {}, exercise.name));
        const paragraphs = statementOf(exercise).map((text) => html("p", {}, ...prose(text)));
        fill(element("statement"), ...paragraphs);
        this.#marks.open(exercise);
    }

    #fly(showsMistake: boolean): void {
        if (here().isTeacher) {
            goTo({ isTeacher: false });
        }
        if (this.#flown) {
            this.#editor.show(this.#flown.file);
            this.#setOpen(this.#flown);
            this.#flight = { source: this.#editor.text(this.#flown.file), showsMistake };
            this.check();
        }
    }

    #flyIfChecked(): void {
        const [exercise, flight] = [this.#flown, this.#flight];
        const marked = exercise && this.#marks.of(exercise);
        if (!exercise || !flight || marked?.source !== flight.source) {
            return;
        }
        this.#flight = undefined;
        if (marked.program && marked.mark.result !== "todo") {
            clearNotice("fly");
            const student = marked.program();
            void this.game.fly(exercise, student, flight.showsMistake);
        } else {
            showNotice(
                "fly",
                `To fly, write ${FLOWN} so that it can be run. It need not be right.`,
            );
            this.#choose(exercise);
        }
    }

    readonly #refresh = () => {
        const exercise = this.#open;
        const marked = this.#marks.of(exercise);
        this.#showStatus();
        this.#markProblems();
        if (this.#shown?.exercise !== exercise || this.#shown.marked !== marked) {
            this.#shown = { exercise, marked };
            const goToLine = this.#editor.goToLine.bind(this.#editor);
            const showStep = this.#editor.showStep.bind(this.#editor);
            showVerdict(exercise.name, marked, {
                goToLine,
                showStep,
                onward: this.#onwardButtons(marked),
            });
            this.#picture.show(exercise, marked);
        }
        this.#flyIfChecked();
    };

    #onwardButtons(marked: Marked | undefined) {
        const passes = marked?.mark.result === "pass";
        const canFly = this.#open === this.#flown && marked?.program && marked.mark.input !== null;
        const next = this.exercises[this.exercises.indexOf(this.#open) + 1];
        const goOn = () => {
            this.#choose(next ?? this.#open);
        };
        const fly = () => {
            this.#fly(!passes);
        };
        return [
            passes && next && button({ class: "main", id: "next" }, goOn, `Next: ${next.name}`),
            passes && this.#open === this.#flown && button({}, fly, "Let it fly the bird"),
            canFly && button({ id: "show-mistake" }, fly, "Show me where it goes wrong"),
        ];
    }

    readonly #standingOf = (exercise: Exercise): Standing => {
        const marked = this.#marks.of(exercise);
        return {
            result: marked?.mark.result,
            isAwaited: this.#marks.isAwaited(exercise),
            isOld: marked !== undefined && marked.source !== this.#editor.text(exercise.file),
        };
    };

    #showStatus(): void {
        const standing = this.#standingOf(this.#open);
        this.#steps.show(this.#open, this.#standingOf);
        element("check-status").textContent = cautionOf(standing) ?? "";
        element("student").classList.toggle("old", standing.isOld);
        element("verdict").setAttribute("aria-busy", String(standing.isAwaited));
        element("steps").setAttribute("aria-busy", String(this.#marks.isBusy));
        element("stored").hidden = this.#work.isStored;
    }

    // Marks move with the text as it is edited, so new ones are set only on the text that they fit.
    #markProblems(): void {
        const { file } = this.#open;
        const text = this.#editor.text(file);
        const fitting = this.exercises
            .flatMap((exercise) => this.#marks.of(exercise) ?? [])
            .filter(({ source }) => source === text);
        const problems = new Map(
            fitting.flatMap(problemsOf).map((one) => [JSON.stringify(one), one]),
        );
        if (fitting.length > 0) {
            this.#editor.markProblems(file, [...problems.values()]);
        }
    }
}
