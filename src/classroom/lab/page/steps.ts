// The list of exercises, with the progress made.
import { LANGUAGE } from "@language/page";
import type { Exercise, Result } from "../checker/types";
import { button, byId, element, fill, html } from "./dom";

export const RESULT_WORDS: Record<Result, string> = {
    pass: "Passes",
    fail: "Wrong answer",
    todo: "Not written yet",
    crash: "Crashes",
    timeout: "Does not finish",
    "compile-error": LANGUAGE.key === "c" ? "Does not compile" : "Cannot be run",
};

/** How an exercise stands. An old result is for another text than the one in the editor. */
export interface Standing {
    result: Result | undefined;
    isAwaited: boolean;
    isOld: boolean;
}

/** Why the result is not to be trusted, if it is not. */
export function cautionOf({ isAwaited, isOld }: Standing): string | undefined {
    if (isAwaited) {
        return "Checking…";
    }
    return isOld ? "Changed since checked" : undefined;
}

export class Steps {
    readonly #buttons = new Map<Exercise, HTMLElement>();

    constructor(exercises: Exercise[], onChoose: (exercise: Exercise) => void) {
        const firstExtra = exercises.find(({ isExtra }) => isExtra);
        const items = exercises.map((exercise) => {
            const choose = () => {
                onChoose(exercise);
            };
            const step = button(
                { class: "step", id: `step-${exercise.name}` },
                choose,
                html("span", { class: "badge", "data-number": exercise.index + 1 }),
                html("span", {}, exercise.name),
            );
            this.#buttons.set(exercise, step);
            return html("li", exercise === firstExtra ? { class: "first-extra" } : {}, step);
        });
        fill(element("steps"), ...items);
    }

    show(open: Exercise, standingOf: (exercise: Exercise) => Standing): void {
        for (const [exercise, step] of this.#buttons) {
            const standing = standingOf(exercise);
            const { result, isOld } = standing;
            const words = cautionOf(standing) ?? (result ? RESULT_WORDS[result] : "Not checked");
            step.dataset.result = result ?? "";
            step.classList.toggle("old", isOld);
            step.title = words;
            step.setAttribute("aria-label", `${exercise.index + 1}. ${exercise.name}: ${words}`);
            step.setAttribute("aria-current", exercise === open ? "step" : "false");
        }
        const counted = [...this.#buttons.keys()].filter(({ file }) => file === open.file);
        showCount(counted.map(standingOf), open.isExtra);
    }
}

function showCount(standings: Standing[], areExtras: boolean): void {
    const passed = standings.filter(({ result }) => result === "pass").length;
    const verb = standings.some(({ isOld }) => isOld) ? "passed before" : "pass";
    Object.assign(byId("passed", HTMLProgressElement), { max: standings.length, value: passed });
    element("passed-words").textContent = standings.some(({ isAwaited }) => isAwaited)
        ? "Checking…"
        : `${passed} of ${standings.length} ${areExtras ? "extras " : ""}${verb}`;
}
