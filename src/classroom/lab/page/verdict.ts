// The panel under the editor, which says how the open exercise did.
import type { Diagnosis, Mark } from "../checker/types";
import { type Child, button, element, fill, html, prose } from "./dom";
import type { Problem } from "./editor";
import type { Marked } from "./marks";
import { type StepNote, stepper } from "./stepper";
import { RESULT_WORDS } from "./steps";

interface Actions {
    goToLine(line: number): void;
    showStep: (step?: StepNote) => void;
    /** Buttons for what to do next. */
    onward: Child[];
}

function warningsOf(mark: Mark): Diagnosis[] {
    return [...(mark.warnings ?? "").matchAll(/^line (\d+): (.*)$/gm)].map(([, line, hint]) => ({
        line: Number(line),
        hint: hint ?? "",
    }));
}

/** A search that is not finished has nothing to say yet. */
function diagnosesOf({ mark }: Marked): Diagnosis[] {
    return [...(mark.awaitsHint || !mark.hint ? [] : [mark]), ...mark.badLines];
}

// The line is shown beside the words.
const withoutLine = (hint: string | null) => (hint ?? "").replace(/^line \d+: /, "");

/** What to mark in the editor. */
export function problemsOf(marked: Marked): Problem[] {
    const as = (severity: Problem["severity"]) => (diagnosis: Diagnosis) => ({
        line: diagnosis.line,
        words: withoutLine(diagnosis.hint),
        severity,
    });
    return [
        ...diagnosesOf(marked).map(as("error")),
        ...warningsOf(marked.mark).map(as("warning")),
    ].filter(({ line }) => line > 0);
}

function advice({ line, hint }: Diagnosis, kind: string, actions: Actions): Child {
    const goThere = () => {
        actions.goToLine(line);
    };
    return html(
        "p",
        { class: kind },
        line > 0 && button({ class: "line" }, goThere, `Line ${line}`),
        kind === "warning" && "Warning: ",
        ...prose(withoutLine(hint)),
    );
}

function evidence({ input, expected, got, printed }: Mark): Child {
    const row = (name: string, text: string | null) =>
        text &&
        html("div", { class: name.toLowerCase() }, html("dt", {}, name), html("dd", {}, text));
    return (
        input &&
        html(
            "dl",
            {},
            row("Input", input),
            row("Expected", expected),
            row("Got", got),
            row("Printed", printed),
        )
    );
}

function details(marked: Marked, actions: Actions): Child[] {
    const { mark } = marked;
    const isUntouched = mark.result === "todo" && !mark.hint;
    return [
        mark.awaitsHint && html("p", { class: "searching" }, "Looking for the mistake…"),
        isUntouched &&
            html("p", {}, ...prose("Put your own code in place of `TODO`, and check it.")),
        ...diagnosesOf(marked).map((diagnosis) =>
            advice(diagnosis, diagnosis === mark ? "hint" : "bad-line", actions),
        ),
        evidence(mark),
        ...warningsOf(mark).map((warning) => advice(warning, "warning", actions)),
        mark.result === "pass" &&
            !mark.hint &&
            html("p", {}, "It gives the right answer in every case."),
        actions.onward.some(Boolean) && html("p", { class: "onward" }, ...actions.onward),
    ];
}

export function showVerdict(name: string, marked: Marked | undefined, actions: Actions): void {
    const panel = element("verdict");
    const words = marked ? RESULT_WORDS[marked.mark.result] : "Not checked yet";
    actions.showStep();
    panel.dataset.result = marked?.mark.result ?? "";
    fill(
        panel,
        html(
            "div",
            { class: "heading" },
            html("h3", {}, html("span", { class: "pill" }, words), " ", html("code", {}, name)),
            marked && stepper(marked.mark, actions.showStep),
        ),
        ...(marked
            ? details(marked, actions)
            : [html("p", {}, "Write your code, and press Check.")]),
    );
}
