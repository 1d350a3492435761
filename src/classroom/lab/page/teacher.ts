// The teacher's view: choosing exercises, the link to them, and marking a class.
import type { Exercise, ReportFiles } from "../checker/types";
import { ClassMarking } from "./class_marking";
import { byId, element, fill, html, onClick } from "./dom";
import { type Dropped, exportOfFiles } from "./dropped";
import { onFilesChosen } from "./files";
import { linkWith } from "./link";
import { type Marker, Stopped } from "./marker";
import { clearNotice, showNotice, wordsOf } from "./notices";
import { correctPlace } from "./place";
import { Report } from "./report";
import { onErased } from "./storage";

function onProgress(words: string, part: number): void {
    element("marking").hidden = false;
    element("marked-words").textContent = words;
    byId("marked", HTMLProgressElement).value = part;
}

export class TeacherView {
    readonly #boxes: HTMLInputElement[];
    readonly #report = new Report();
    #last: Dropped | undefined;
    #marking = new AbortController();

    constructor(
        exercises: Exercise[],
        chosen: Exercise[],
        private readonly marker: Marker,
    ) {
        this.#boxes = exercises.map((exercise) => {
            const box = html("input", { type: "checkbox", value: exercise.name });
            box.checked = chosen.includes(exercise);
            box.addEventListener("change", this.#showLink);
            return box;
        });
        fill(
            element("choices"),
            ...this.#boxes.map((box) => html("label", {}, box, ` ${box.value}`)),
        );
        this.#showLink();
        for (const kind of ["files", "folder"]) {
            onFilesChosen(`class-${kind}`, (files) => this.mark(exportOfFiles(files)));
            onClick(`choose-${kind}`, () => {
                element(`class-${kind}`).click();
            });
        }
        onClick("mark-again", () => this.#last && this.mark(this.#last));
        onClick("stop-marking", () => {
            this.#marking.abort();
        });
        onErased(() => {
            this.#marking.abort();
            this.#setLast(undefined);
            this.#report.show();
            clearNotice("class");
        });
        element("link-is-local").hidden = location.protocol !== "file:";
        const link = byId("link", HTMLInputElement);
        link.addEventListener("focus", () => {
            link.select();
        });
    }

    /** The class that is shown stays until the new one has its marks. */
    async mark(dropped: Dropped): Promise<void> {
        this.#marking.abort();
        const { signal } = (this.#marking = new AbortController());
        const progress = { hasMarks: false };
        const onReport = (files: ReportFiles) => {
            if (!progress.hasMarks) {
                correctPlace({ link: undefined });
            }
            this.#report.show({ name: dropped.name, files });
            if (!progress.hasMarks) {
                element("report-heading").focus();
            }
            progress.hasMarks = true;
            this.#setLast(dropped);
        };
        clearNotice("class");
        const request = { ...dropped, only: this.#only() };
        try {
            await new ClassMarking(this.marker, request, { onProgress, onReport, signal }).run();
        } catch (fault) {
            const what = progress.hasMarks ? "find the hints for" : "mark";
            if (!(fault instanceof Stopped)) {
                showNotice("class", `Could not ${what} ${dropped.name}: ${wordsOf(fault)}.`);
            }
        }
        if (signal === this.#marking.signal) {
            element("marking").hidden = true;
            element("marked-words").textContent = "";
        }
    }

    #setLast(dropped: Dropped | undefined): void {
        this.#last = dropped;
        element("mark-again").hidden = !dropped;
    }

    #only(): string {
        return this.#boxes.flatMap((box) => (box.checked ? box.value : [])).join(",");
    }

    readonly #showLink = () => {
        const only = this.#only();
        byId("link", HTMLInputElement).value = linkWith(only && `only=${only}`);
    };
}
