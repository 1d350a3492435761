// The student's two files: kept as they are typed, downloaded, opened and started over.
import { LANGUAGE } from "@language/page";
import type { FileName } from "../checker/types";
import type { Editor } from "./editor";
import { IS_FRAMED, download } from "./files";
import { FILE_NAMES, handout } from "./handouts";
import { clearNotice, confirmed, showNotice } from "./notices";
import { announceErasing, load, onErased, onSavedElsewhere, save } from "./storage";

const NOT_STORED =
    "This browser cannot store your work, so it will be lost when the page is closed or " +
    "reloaded. Press Download to keep it.";

export class Work {
    /** Files with changes that are neither stored nor downloaded. */
    readonly #unsafe = new Set<FileName>();
    readonly #downloaded = new Map<FileName, string>();
    #hasWarned = false;

    /** `onReplaced` is told of a file whose whole text has changed. */
    constructor(
        private readonly editor: Editor,
        private readonly onReplaced: (file: FileName) => void,
    ) {
        for (const file of FILE_NAMES) {
            editor.reset(file, load(file) ?? handout(file));
            onSavedElsewhere(file, (text) => {
                editor.follow(file, text ?? handout(file));
            });
        }
        onErased((language) => {
            for (const file of language === LANGUAGE.key ? FILE_NAMES : []) {
                editor.reset(file, load(file) ?? handout(file));
                this.#unsafe.delete(file);
                onReplaced(file);
            }
        });
        this.#noteStorage(save("exercise", load("exercise") ?? ""));
        addEventListener("beforeunload", (event) => {
            if (this.#unsafe.size > 0) {
                event.preventDefault();
            }
        });
    }

    keep(file: FileName, text: string): void {
        const isHandout = text === handout(file);
        const isStored = save(file, isHandout ? null : text);
        if (isStored || isHandout) {
            this.#unsafe.delete(file);
        } else {
            this.#unsafe.add(file);
        }
        this.#noteStorage(isStored);
    }

    get isStored(): boolean {
        return !this.#hasWarned;
    }

    download(file: FileName): void {
        download(file, this.editor.text(file), "application/octet-stream"); // so its name stays
        if (!IS_FRAMED) {
            this.#downloaded.set(file, this.editor.text(file));
            this.#unsafe.delete(file);
        }
    }

    /** False if the student would rather keep what is there. */
    async open(file: FileName, text: string, from: string): Promise<boolean> {
        const losesNothing = [handout(file), text].includes(this.editor.text(file));
        const words = `It takes the place of your ${file}. Ctrl+Z brings yours back, until you close the page.`;
        const goesAhead =
            losesNothing || (await confirmed(`Open ${from}?`, words, "Replace my work"));
        if (goesAhead) {
            this.editor.replace(file, text);
            this.onReplaced(file);
        }
        return goesAhead;
    }

    async startOver(): Promise<boolean> {
        const atRisk = FILE_NAMES.filter(
            (file) => ![handout(file), this.#downloaded.get(file)].includes(this.editor.text(file)),
        );
        const words = [
            `This erases the ${LANGUAGE.name} code and all marks in this browser, ready for the next student.`,
            ...atRisk.map(
                (file) =>
                    `To keep your ${file}, cancel, go to one of its exercises and press Download.`,
            ),
        ].join(" ");
        const goesAhead = await confirmed("Start over?", words, "Erase and start over");
        if (goesAhead) {
            FILE_NAMES.forEach((file) => {
                this.keep(file, handout(file));
            });
            announceErasing(LANGUAGE.key);
        }
        return goesAhead;
    }

    #noteStorage(works: boolean): void {
        if (works && this.#unsafe.size === 0) {
            this.#hasWarned = false;
            clearNotice("storage");
        } else if (!this.#hasWarned) {
            this.#hasWarned = true;
            showNotice("storage", NOT_STORED);
        }
    }
}
