// What the lab keeps in the browser. Every release must use the same keys, to find what was saved.
import type { FileName } from "../checker/types";

const PREFIX = "flappy-lab/";

export type Key = FileName | "exercise" | "theme" | "erased";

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
export function announceErasing(): void {
    save("erased", String(Date.now()));
    dispatchEvent(new Event(ERASED));
}

// A page that Back brings out of the browser's cache has missed what happened meanwhile.
export function onErased(listener: () => void): void {
    let seen = load("erased");
    const tell = () => {
        seen = load("erased");
        listener();
    };
    addEventListener(ERASED, tell);
    for (const type of ["storage", "pageshow"]) {
        addEventListener(type, () => {
            if (load("erased") !== seen) {
                tell();
            }
        });
    }
}
