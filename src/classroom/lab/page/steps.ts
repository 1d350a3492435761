// The list of exercises, with the progress made.
import type { Exercise, Result } from "../checker/types";
import { button, byId, element, fill, html } from "./dom";
import type { Marks } from "./marks";

export const RESULT_WORDS: Record<Result, string> = {
    pass: "Passes",
    fail: "Wrong answer",
    todo: "Not written yet",
    crash: "Crashes",
    timeout: "Does not finish",
    "compile-error": "Does not compile",
};

export class Steps {
    readonly #buttons = new Map<Exercise, HTMLElement>();

    constructor(exercises: Exercise[], onChoose: (exercise: Exercise) => void) {
        const firstExtra = exercises.find(({ file }) => file === "extra.c");
        const items = exercises.map((exercise) => {
            const choose = () => {
                onChoose(exercise);
            };
            const step = button(
                { class: "step", id: `step-${exercise.name}` },
                choose,
                html("span", { class: "badge", "data-number": exercise.index + 1 }),
                exercise.name,
            );
            this.#buttons.set(exercise, step);
            return html("li", exercise === firstExtra ? { class: "first-extra" } : {}, step);
        });
        fill(element("steps"), ...items);
    }

    show(open: Exercise, marks: Marks): void {
        for (const [exercise, step] of this.#buttons) {
            const result = marks.of(exercise)?.mark.result;
            const words = result ? RESULT_WORDS[result] : "Not checked";
            step.dataset.result = result ?? "";
            step.title = words;
            step.setAttribute("aria-label", `${exercise.index + 1}. ${exercise.name}: ${words}`);
            step.setAttribute("aria-current", exercise === open ? "step" : "false");
        }
        const counted = [...this.#buttons.keys()].filter(({ file }) => file === open.file);
        const passed = counted.filter((one) => marks.of(one)?.mark.result === "pass").length;
        const extras = open.file === "extra.c" ? "extras " : "";
        Object.assign(byId("passed", HTMLProgressElement), { max: counted.length, value: passed });
        element("passed-words").textContent = `${passed} of ${counted.length} ${extras}pass`;
    }
}
