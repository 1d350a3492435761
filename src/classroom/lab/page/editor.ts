// CodeMirror, with a text and an undo history for each file.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
    defaultKeymap,
    history,
    historyKeymap,
    indentWithTab,
    isolateHistory,
} from "@codemirror/commands";
import {
    bracketMatching,
    indentOnInput,
    indentUnit,
    syntaxHighlighting,
} from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, Transaction, type TransactionSpec } from "@codemirror/state";
import * as view from "@codemirror/view";
import { LANGUAGE } from "@language/page";
import { classHighlighter } from "@lezer/highlight";
import type { FileName, FunctionLines } from "../checker/types";
import { showStep, stepView } from "./step_view";
import type { StepNote } from "./stepper";

export interface Problem {
    line: number;
    words: string;
    severity: "error" | "warning";
}

interface Listener {
    /** An edit that is not the student's `own` was made in another tab. */
    onEdit(file: FileName, text: string, isOwn: boolean): void;
    /** The student has put the cursor on this line. */
    onCursor(line: number): void;
}

// For a minute, or until it is used or another key is pressed, Tab moves the focus.
function letTabLeave(editor: view.EditorView): boolean {
    editor.setTabFocusMode(60_000);
    return true;
}

const BASICS: Extension = [
    view.lineNumbers(),
    view.highlightActiveLine(),
    view.highlightSpecialChars({ addSpecialChars: /[\u00a0\u202f]/ }),
    view.EditorView.lineWrapping,
    history(),
    LANGUAGE.highlighting,
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    syntaxHighlighting(classHighlighter),
    lintGutter(),
    stepView,
    view.EditorView.domEventObservers({
        blur(_event, editor) {
            editor.setTabFocusMode(false);
        },
    }),
    view.keymap.of([
        { key: "Escape", run: letTabLeave },
        ...closeBracketsKeymap,
        ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), // which checks
        ...historyKeymap,
        indentWithTab,
    ]),
];

export class Editor {
    readonly #view: view.EditorView;
    readonly #states = new Map<FileName, EditorState>();
    #shown: FileName | undefined;

    constructor(
        parent: Element,
        private readonly listener: Listener,
    ) {
        this.#view = new view.EditorView({ parent });
    }

    /** Starts a file afresh, with nothing to undo. The cursor keeps its place. */
    reset(file: FileName, text: string): void {
        const cursor = this.#state(file).selection.main.head;
        const state = EditorState.create({
            doc: text,
            extensions: [
                BASICS,
                view.EditorView.contentAttributes.of({
                    "aria-label": `Your code, in ${file}`,
                    "aria-describedby": "editor-keys",
                }),
                view.EditorView.updateListener.of((update) => {
                    this.#updated(file, update);
                }),
            ],
        });
        this.#states.set(file, state);
        if (file === this.#shown) {
            this.#view.setState(state);
        }
        const anchor = Math.min(cursor, state.doc.length);
        this.#change(file, { selection: { anchor }, scrollIntoView: true });
    }

    /** As one edit, which can be undone. */
    replace(file: FileName, text: string): void {
        const annotations = isolateHistory.of("full");
        this.#change(file, { changes: this.#changeTo(file, text), annotations });
    }

    /** Takes in another tab's edit. The cursor stays in the code that it was in. */
    follow(file: FileName, text: string): void {
        const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
        this.#change(file, { changes: this.#changeTo(file, text), annotations });
    }

    text(file: FileName): string {
        return this.#state(file).doc.toString();
    }

    show(file: FileName): void {
        if (file !== this.#shown) {
            this.#shown = file;
            this.#view.setState(this.#state(file));
        }
    }

    focus(): void {
        this.#view.focus();
    }

    /** Scrolls to the function and its comment. Any TODO in it is selected, to be typed over. */
    goToFunction({ first, last }: FunctionLines): void {
        const { doc } = this.#view.state;
        let top = first;
        while (top > 1 && doc.line(top - 1).text.startsWith("//")) {
            top--;
        }
        const start = doc.line(first).to;
        const todo = doc.sliceString(start, doc.line(last).to).indexOf("TODO");
        const anchor = todo < 0 ? start : start + todo;
        this.#view.dispatch({
            selection: { anchor, head: todo < 0 ? anchor : anchor + "TODO".length },
            effects: view.EditorView.scrollIntoView(doc.line(top).from, {
                y: "start",
                yMargin: 12,
            }),
        });
        requestAnimationFrame(() => {
            this.#view.dispatch({ scrollIntoView: true }); // if the comment leaves it no room
        });
    }

    goToLine(number: number): void {
        this.#view.dispatch({
            selection: { anchor: this.#code(number).from },
            scrollIntoView: true,
        });
        this.focus();
    }

    showStep(step?: StepNote): void {
        const scroll =
            step && view.EditorView.scrollIntoView(this.#code(step.line).from, { y: "center" });
        this.#view.dispatch({ effects: [showStep.of(step), ...(scroll ? [scroll] : [])] });
    }

    markProblems(file: FileName, problems: Problem[]): void {
        const state = this.#state(file);
        const diagnostics = problems.map(({ line, words, severity }): Diagnostic => ({
            ...this.#code(line, state),
            severity,
            message: words,
        }));
        this.#change(file, setDiagnostics(state, diagnostics));
    }

    /** It leaves out what the two texts start with and end with. */
    #changeTo(file: FileName, given: string) {
        const [old, text] = [this.text(file), this.#state(file).toText(given).toString()];
        const shorter = Math.min(old.length, text.length);
        let [start, end] = [0, 0];
        while (start < shorter && old[start] === text[start]) {
            start++;
        }
        while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) {
            end++;
        }
        return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
    }

    /** A line, without its indent. */
    #code(number: number, { doc } = this.#view.state) {
        const line = doc.line(Math.min(number, doc.lines));
        return { from: line.from + Math.max(line.text.search(/\S/), 0), to: line.to };
    }

    #change(file: FileName, change: TransactionSpec): void {
        if (file === this.#shown) {
            this.#view.dispatch(change);
        } else {
            this.#noteChange(file, this.#state(file).update(change));
        }
    }

    #state(file: FileName): EditorState {
        return this.#states.get(file) ?? EditorState.create();
    }

    #noteChange(file: FileName, change: Transaction): void {
        this.#states.set(file, change.state);
        if (change.docChanged) {
            const isOwn = !change.annotation(Transaction.remote);
            this.listener.onEdit(file, change.state.doc.toString(), isOwn);
        }
    }

    #updated(file: FileName, { state, transactions }: view.ViewUpdate): void {
        transactions.forEach((change) => {
            this.#noteChange(file, change);
        });
        if (transactions.some((one) => one.isUserEvent("select") || one.isUserEvent("input"))) {
            this.listener.onCursor(state.doc.lineAt(state.selection.main.head).number);
        }
    }
}
