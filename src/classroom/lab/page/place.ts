// Where in the lab the user is. It is kept in the browser's history, so that Back leads out of the
// game or a student's page and not out of the lab, and a reload stays where it was.

export interface Place {
    isTeacher?: boolean;
    /** The report's page that is shown, as a link to it. */
    link?: string;
    isInGame?: boolean;
}

const MOVED = "popstate";

export const here = () => (history.state ?? {}) as Place;

export function goTo(change: Place): void {
    history.pushState({ ...here(), ...change }, "");
    dispatchEvent(new Event(MOVED));
}

/** For a place that no longer exists. It adds no step to the history, and tells nobody. */
export function correctPlace(change: Place): void {
    history.replaceState({ ...here(), ...change }, "");
}

/** The listener is called now too. */
export function onPlace(listener: (place: Place) => void): void {
    addEventListener(MOVED, () => {
        listener(here());
    });
    listener(here());
}
