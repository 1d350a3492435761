// A link chooses exercises with ?only=NAME,NAME. Other keys are a learning platform's own.
import type { Checker } from "../checker/checker";
import type { Exercise } from "../checker/types";
import { showNotice, wordsOf } from "./notices";

/** Empty if the link chooses none. */
export function exercisesInLink(checker: Checker): Exercise[] {
    const names = [...new URLSearchParams(location.search)]
        .filter(([key]) => key.toLowerCase() === "only")
        .map(([, value]) => value);
    try {
        return names.length > 0 ? checker.exercisesNamed(names.join(",")) : [];
    } catch (fault) {
        showNotice(
            "link",
            `All the exercises are shown, as the link has a mistake: ${wordsOf(fault)}.`,
        );
        return [];
    }
}

export function linkWith(query: string): string {
    const address = new URL(location.href);
    address.search = query;
    address.hash = "";
    return address.href;
}
