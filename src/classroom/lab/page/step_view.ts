// In the editor, lights the line of a step and puts its note under it. Any edit takes both away.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { StepNote } from "./stepper";

class Note extends WidgetType {
    constructor(private readonly note: HTMLElement) {
        super();
    }

    toDOM(): HTMLElement {
        return this.note;
    }
}

export const showStep = StateEffect.define<StepNote | undefined>();

export const stepView = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(shown, { effects, docChanged, newDoc }) {
        const effect = effects.find((one) => one.is(showStep));
        const step = effect?.value;
        if (!step) {
            return effect || docChanged ? Decoration.none : shown;
        }
        const { from, to } = newDoc.line(Math.min(step.line, newDoc.lines));
        return Decoration.set([
            Decoration.line({ class: "step-line" }).range(from),
            Decoration.widget({ widget: new Note(step.note), block: true, side: 1 }).range(to),
        ]);
    },
    provide: (field) => EditorView.decorations.from(field),
});
