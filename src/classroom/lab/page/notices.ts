// What the page says outside an exercise: a banner for a problem, and a question before a loss.
import { button, byId, element, html } from "./dom";

/** It stays until it is dismissed, or replaced by another on the same topic. */
export function showNotice(topic: string, words: string): void {
    const notice = html("div", { class: "notice", id: `notice-${topic}` }, html("p", {}, words));
    const dismiss = () => {
        notice.remove();
    };
    notice.append(button({}, dismiss, "Dismiss"));
    clearNotice(topic);
    element("notices").append(notice);
}

export function clearNotice(topic: string): void {
    document.getElementById(`notice-${topic}`)?.remove();
}

export function wordsOf(fault: unknown): string {
    return fault instanceof Error ? fault.message : String(fault);
}

export function confirmed(heading: string, words: string, yes: string): Promise<boolean> {
    const dialog = byId("question", HTMLDialogElement);
    element("question-heading").textContent = heading;
    element("question-words").textContent = words;
    element("question-yes").textContent = yes;
    for (const answer of ["yes", "no"]) {
        element(`question-${answer}`).onclick = () => {
            dialog.close(answer);
        };
    }
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => {
        dialog.onclose = () => {
            resolve(dialog.returnValue === "yes");
        };
    });
}
