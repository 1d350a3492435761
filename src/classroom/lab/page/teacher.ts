// The teacher's view: choosing exercises, the link to them, and marking a class.
import type { Exercise, ReportFiles } from "../checker/types";
import type { ClassExport, Progress } from "../worker/messages";
import { byId, element, fill, html, onClick } from "./dom";
import { type Dropped, exportOfFiles } from "./dropped";
import { onFilesChosen } from "./files";
import { linkWith } from "./link";
import { type Marker, Stopped, Stuck } from "./marker";
import { clearNotice, showNotice, wordsOf } from "./notices";
import { Report } from "./report";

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
        element("link-is-local").hidden = location.protocol !== "file:";
        const link = byId("link", HTMLInputElement);
        link.addEventListener("focus", () => {
            link.select();
        });
    }

    async mark(dropped: Dropped): Promise<void> {
        this.#marking.abort();
        const marking = (this.#marking = new AbortController());
        this.#last = dropped;
        clearNotice("class");
        this.#report.clear();
        this.#showProgress({ part: 0 });
        try {
            this.#report.show(await this.#markAll(dropped, marking.signal));
            element("report-heading").textContent = `Marks for ${dropped.name}`;
            element("report-heading").focus();
        } catch (fault) {
            if (!(fault instanceof Stopped)) {
                showNotice("class", `${dropped.name} was not marked: ${wordsOf(fault)}`);
            }
        }
        element("marking").hidden = marking === this.#marking;
    }

    forgetClass(): void {
        this.#marking.abort();
        this.#last = undefined;
        this.#report.clear();
    }

    // A worker that one student's file has stuck is lost with all its marks, so the class is begun
    // again: without the search for that student's mistakes if it was stuck there, or else without
    // the file.
    async #markAll(dropped: Dropped, signal: AbortSignal): Promise<ReportFiles> {
        const request: ClassExport = {
            ...dropped,
            only: this.#only(),
            skipped: [],
            unsearched: [],
        };
        for (;;) {
            let student: Progress["student"];
            const onProgress = (progress: Progress) => {
                student = progress.student;
                this.#showProgress(progress);
            };
            try {
                return await this.marker.run("markClass", [request], { onProgress, signal });
            } catch (fault) {
                const stuck = student?.isSearching ? request.unsearched : request.skipped;
                if (!(fault instanceof Stuck) || !student || stuck.includes(student.index)) {
                    throw fault;
                }
                stuck.push(student.index);
            }
        }
    }

    #showProgress({ part, student, found }: Progress): void {
        element("marking").hidden = false;
        byId("marked", HTMLProgressElement).value = part;
        element("marked-words").textContent = student
            ? `${found ?? ""} Marking ${student.name}`
            : "Reading the files";
    }

    #only(): string {
        return this.#boxes.flatMap((box) => (box.checked ? box.value : [])).join(",");
    }

    readonly #showLink = () => {
        const only = this.#only();
        byId("link", HTMLInputElement).value = linkWith(only && `only=${only}`);
    };
}
