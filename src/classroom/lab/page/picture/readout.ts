// The words around the picture: the two verdicts side by side, and the key to the error map.
import type { Trial } from "../../checker/types";
import { element, fill, html, prose, svg } from "../dom";
import { type ErrorMap, type Spot, isWrong } from "./error_map";

const SHADE_WORDS: Record<Spot, string> = {
    "right-miss": "right: a miss",
    "right-hit": "right: a hit",
    "false-hit": "false hit",
    "false-miss": "false miss",
    "wrong-number": "wrong number",
    "no-answer": "no answer",
    "not-asked": "never asked",
    untried: "not tried: too slow, or too many crashes",
};

export function showTrial(trial: Trial, hasStudent: boolean): void {
    const isAsked = trial.shade !== "not-asked";
    const yours = element("yours");
    yours.textContent = hasStudent && isAsked ? (trial.got ?? "no answer") : "–";
    yours.dataset.agrees = hasStudent && isAsked ? String(!isWrong(trial.shade)) : "";
    element("right").textContent = isAsked ? trial.expected : "–";
    element("agreement").textContent = isWrong(trial.shade) ? SHADE_WORDS[trial.shade] : "";
    fill(
        element("working"),
        html("p", {}, html("code", { id: "live-input" }, trial.input)),
        trial.accident && html("p", {}, ...prose(`Your function ${trial.accident}.`)),
        trial.printed &&
            html("pre", { id: "live-printed", "aria-label": "Printed" }, trial.printed),
        html(
            "p",
            {},
            isAsked ? trial.sums : "The exercise promises that this input is never given.",
        ),
    );
}

export function showKey(map: ErrorMap | undefined, hasStudent: boolean, moves: boolean): void {
    const cells = map?.rows.flat() ?? [];
    const item = (shade: Spot) =>
        html(
            "li",
            {},
            svg(
                "svg",
                { class: shade, "aria-hidden": "true" },
                svg("rect", { class: "area", width: 18, height: 14 }),
            ),
            hasStudent ? SHADE_WORDS[shade] : SHADE_WORDS[shade].replace("right: ", ""),
        );
    const ending = (style: string, words: string) =>
        html(
            "li",
            {},
            svg(
                "svg",
                { "aria-hidden": "true" },
                svg("path", { class: `ends ${style}`, d: "M0 7h18" }),
            ),
            words,
        );
    fill(
        element("key"),
        ...(Object.keys(SHADE_WORDS) as Spot[]).filter((shade) => cells.includes(shade)).map(item),
        moves && ending("right", "should end"),
        moves && hasStudent && ending("wrong", "yours ends"),
    );
}
