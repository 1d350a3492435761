// What the lab keeps in the browser. Every release must use the same keys, to find what was saved.

const PREFIX = "flappy-lab/";

/** A handout's name, "exercise", "theme" or "erased". */
type Key = string;

export function load(key: Key): string | null {
    try {
        return localStorage.getItem(PREFIX + key);
    } catch {
        return null;
    }
}

/** False if storage is full or turned off. A text of null removes the key. */
export function save(key: Key, text: string | null): boolean {
    try {
        if (text === null) {
            localStorage.removeItem(PREFIX + key);
        } else {
            localStorage.setItem(PREFIX + key, text);
        }
        return true;
    } catch {
        return false;
    }
}

export function onSavedElsewhere(key: Key, listener: (text: string | null) => void): void {
    addEventListener("storage", (event) => {
        if (event.key === PREFIX + key) {
            listener(event.newValue);
        }
    });
    addEventListener("pageshow", ({ persisted }) => {
        if (persisted && load(key) !== null) {
            listener(load(key));
        }
    });
}

const ERASED = "flappy-erased";

/** Tells every tab that Start over was pressed, this one included. */
export function announceErasing(language: string): void {
    save("erased", `${language} ${Date.now()}`);
    dispatchEvent(new CustomEvent(ERASED, { detail: language }));
}

// A page that Back brings out of the browser's cache has missed what happened meanwhile.
export function onErased(listener: (language: string) => void): void {
    let seen = load("erased");
    addEventListener(ERASED, (event) => {
        seen = load("erased");
        listener((event as CustomEvent<string>).detail);
    });
    for (const type of ["storage", "pageshow"]) {
        addEventListener(type, () => {
            if (load("erased") !== seen) {
                seen = load("erased");
                listener(seen?.split(" ")[0] ?? "");
            }
        });
    }
}
