// The game and its lessons, which run in a frame. glue/frame.js is the other side.
import { LANGUAGE } from "@language/page";
import { commandLine, readLink } from "../../../../packaging/web/link.js";
import type { Checker } from "../checker/checker";
import type { Exercise, Toolchain } from "../checker/types";
import { byId, element, fill, html, onClick } from "./dom";
import { linkWith } from "./link";
import { showNotice } from "./notices";
import type { Parts } from "./parts";
import { caseOf, numbersOf } from "./picture/case";
import { correctPlace, goTo, onPlace } from "./place";
import { currentTheme } from "./theme";

/** The verdict on two rects, as x, y, w and h of each. Or else words for why there is none. */
type RectsHit = (rects: Float64Array) => boolean | string;

export class Game {
    readonly #dialog = byId("game", HTMLDialogElement);
    #isShown = false;

    constructor(
        private readonly parts: Parts,
        private readonly checker: Checker,
    ) {
        this.#dialog.addEventListener("keydown", this.#onKey);
        onClick("leave-game", this.close);
        this.#dialog.addEventListener("close", () => {
            if (!this.#dialog.open) {
                this.close(); // Esc closes a dialog by itself
            }
        });
        onPlace(({ isInGame }) => {
            if (!isInGame) {
                this.#isShown = false;
                this.#dialog.close();
                fill(element("game-room"));
            } else if (!this.#isShown) {
                correctPlace({ isInGame: false }); // Forward, or a reload, cannot bring it back
            }
        });
    }

    readonly close = () => {
        if (this.#isShown) {
            this.#isShown = false;
            history.back();
        }
    };

    readonly #onKey = (event: KeyboardEvent) => {
        if ((event.ctrlKey || event.metaKey) && event.key === "Enter") {
            event.preventDefault(); // or Firefox presses the button that gets the focus back
            event.stopPropagation();
            this.close();
        }
    };

    /** `words` are those that follow `flappy lesson`. */
    openLesson(words: string[]): Promise<void> {
        return this.#open("Lessons", [
            "lesson",
            `--theme=${currentTheme()}`,
            `--code=${LANGUAGE.key}`,
            ...words,
        ]);
    }

    /** The game and the lessons make links to what they show, and those lead to this page. */
    async openFromLink(): Promise<void> {
        const link = readLink(location.search);
        if (link.command === "worksheet") {
            throw new Error(
                "The link asks for a worksheet. Those are in flappy.html, not in the lab.",
            );
        }
        if (link.ours.some(([key]) => key !== "theme")) {
            await this.#open(link.command === "lesson" ? "Lessons" : "Flappy", commandLine(link));
        }
    }

    fly(exercise: Exercise, student: Toolchain, showsMistake: boolean): Promise<void> {
        const rectsHit: RectsHit = ([x = 0, y = 0, w = 0, h = 0, ...pipe]) => {
            const [px = 0, py = 0, pw = 0, ph = 0] = pipe;
            const input = caseOf({ x, y, w, h }, { x: px, y: py, w: pw, h: ph });
            const shade = this.checker.shade(exercise.index, numbersOf(input), student);
            if (shade !== "no-answer") {
                return shade === "right-hit" || shade === "false-hit";
            }
            const trial = this.checker.try(exercise.index, numbersOf(input), student); // for words
            return trial.accident
                ? `${exercise.name} ${trial.accident.replaceAll("`", "'")}. Its inputs were ${trial.input}`
                : trial.got === "true";
        };
        const command = ["play", `--collide-with=${exercise.file}`, "--inspect"];
        if (showsMistake) {
            command.push("--show-mistake");
        }
        return this.#open(`Your ${exercise.name} decides the crashes`, command, rectsHit);
    }

    async #open(heading: string, command: string[], rectsHit?: RectsHit): Promise<void> {
        element("game-heading").textContent = heading;
        if (!this.#isShown) {
            this.#isShown = true;
            goTo({ isInGame: true });
            this.#dialog.showModal();
        }
        await this.parts.all;
        const srcdoc = new TextDecoder().decode(await this.parts.unpack("game.html"));
        const frame = html("iframe", { title: heading, srcdoc });
        const lab = { command, rectsHit, link: linkWith, leave: this.close, onKey: this.#onKey };
        Object.assign(frame, { lab });
        frame.addEventListener("load", () => {
            frame.contentWindow?.focus();
            if (!frame.contentDocument) {
                this.close();
                showNotice(
                    "game",
                    "This site's frame keeps the game out. Open the lab in a tab of its own.",
                );
            }
        });
        fill(element("game-room"), this.#dialog.open && frame);
    }
}
