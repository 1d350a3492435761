// Walks through the run of the student's function on the failing input, a step at a time.
import type { Mark, Step } from "../checker/types";
import { type Child, button, html, prose } from "./dom";

export interface StepNote {
    line: number;
    note: HTMLElement;
}

/** The variables of the function that this step is in, as they are after it. */
function variablesAt(steps: Step[], index: number): string[] {
    let frames = [new Map<string, string>()];
    for (const [i, { kind, code, value }] of steps.slice(0, index + 1).entries()) {
        if (kind === "call") {
            frames.push(new Map());
        } else if (kind === "set") {
            frames.at(-1)?.set(code, value);
        } else if (kind === "skip") {
            frames = [new Map<string, string>()]; // they may have changed since
        } else if (kind === "return" && i < index) {
            frames = frames.length > 1 ? frames.slice(0, -1) : [new Map<string, string>()];
        }
    }
    return [...(frames.at(-1) ?? [])].map(([name, value]) => `${name} = ${value}`);
}

function noteOn({ trace, expected }: Mark, index: number): StepNote {
    const line = trace.slice(0, index + 1).findLast((step) => step.line > 0)?.line ?? 1;
    const text = trace[index]?.text ?? "";
    const variables = variablesAt(trace, index).filter((variable) => variable !== text);
    const note = html(
        "div",
        { class: "step-note", role: "status" },
        html("b", {}, ...prose(text)),
        index + 1 === trace.length && `. The right answer is ${expected ?? ""}.`,
        html("small", {}, ...variables.map((variable) => html("span", {}, variable))),
    );
    return { line, note };
}

/** The controls. `show` is given each step, and nothing when the walk is left. */
export function stepper(mark: Mark, show: (step?: StepNote) => void): Child {
    const count = mark.trace.length;
    let index = -1;
    const move = (by: number) => () => {
        index = Math.max(-1, Math.min(index + by, count - 1));
        back.ariaDisabled = String(index < 0);
        on.ariaDisabled = String(index + 1 === count);
        place.textContent = index < 0 ? "Step through it" : `Step ${index + 1} of ${count}`;
        show(index < 0 ? undefined : noteOn(mark, index));
    };
    const place = html("span", {}, "Step through it");
    const back = button({ "aria-label": "Step back", "aria-disabled": "true" }, move(-1), "◀");
    const on = button(
        { id: "step-on", "aria-label": "Next step", class: mark.line === 0 ? "main" : "" },
        move(1),
        "▶",
    );
    const controls = html("span", { id: "stepper" }, place, back, on);
    controls.addEventListener("keydown", ({ key }) => {
        if (key === "ArrowLeft" || key === "ArrowRight") {
            move(key === "ArrowLeft" ? -1 : 1)();
        }
    });
    return count > 0 && controls;
}
