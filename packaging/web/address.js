// Keeps the page's address in step with the screen, so that a reload or a bookmark comes back to it.
import { isCode, joinKeys, pairsOf, queryOf, readLink } from "./link.js";

// Browsers refuse a page that changes its address too often, as dragging a shape would.
const MILLISECONDS_BETWEEN_CHANGES = 400;

/**
 * What Back and Forward move between.
 * @param {string} query
 */
const screenOf = (query) => queryOf(pairsOf(query).filter(([key]) => /^(lesson|page)$/.test(key)));

/** @param {import("./link.js").Pair[]} pairs */
function addressWith(pairs) {
    const address = new URL(location.href);
    address.search = queryOf(pairs.filter((pair) => !isCode(pair)));
    address.hash = queryOf(pairs.filter(isCode));
    return address.href;
}

/**
 * A link for others. It leaves out the keys that the site added.
 * @param {string} query
 */
export const wholeLink = (query) => addressWith(pairsOf(query));

export class Address {
    /** @type {string | undefined} */
    #query;
    /** @type {string | undefined} */
    #mode;
    #timer = 0;
    #gameKeys;
    #foreignKeys;

    /** @param {import("./link.js").Link} link */
    constructor(link) {
        this.#gameKeys = link.command === "play" ? link.ours : [];
        this.#foreignKeys = link.foreign;
        // The program reads the address only as it starts.
        addEventListener("popstate", () => {
            clearTimeout(this.#timer);
            this.#keepChoices();
            location.reload();
        });
    }

    /**
     * The address of a screen. "" is the game, with what the link said of it.
     * @param {string} query
     */
    of(query) {
        return addressWith(joinKeys(query ? pairsOf(query) : this.#gameKeys, this.#foreignKeys));
    }

    /** Loads the page again, at the title. */
    leave() {
        this.#gameKeys = this.#gameKeys.filter(([key]) => key !== "play");
        location.assign(this.of(""));
    }

    /** @param {string} query */
    show(query) {
        const before = this.#query;
        if (query === before) {
            return;
        }
        const isNewScreen = before !== undefined && screenOf(query) !== screenOf(before);
        if (isNewScreen && this.#timer) {
            this.#write("replaceState");
        }
        this.#query = query;
        if (isNewScreen) {
            this.#write("pushState");
        } else {
            this.#writeSoon();
        }
    }

    /**
     * An address that describes a game goes on describing it as the player changes the settings.
     * @param {string} query
     */
    showMode(query) {
        const isChanged = this.#mode !== undefined && query !== this.#mode;
        this.#mode = query;
        if (isChanged && this.#gameKeys.length > 0) {
            const seed = this.#gameKeys.filter(([key]) => key === "seed");
            this.#gameKeys = [...seed, ...pairsOf(query)];
            this.#writeSoon();
        }
    }

    /** Going back to an earlier page does not undo the user's choices, or a lesson's shapes. */
    #keepChoices() {
        const earlier = readLink(location.search);
        if (!this.#query || earlier.command !== "lesson") {
            return;
        }
        const now = pairsOf(this.#query);
        const kept = ["theme", "code", "edges"];
        if (new Map(now).get("lesson") === new Map(earlier.ours).get("lesson")) {
            kept.push("shapes", "no-zoom");
        }
        this.#query = queryOf([
            ...earlier.ours.filter(([key]) => !kept.includes(key)),
            ...now.filter(([key]) => kept.includes(key)),
        ]);
        this.#write("replaceState");
    }

    #writeSoon() {
        this.#timer ||= setTimeout(() => this.#write("replaceState"), MILLISECONDS_BETWEEN_CHANGES);
    }

    /** @param {"pushState" | "replaceState"} how */
    #write(how) {
        clearTimeout(this.#timer);
        this.#timer = 0;
        try {
            history[how](null, "", this.of(this.#query ?? ""));
        } catch {
            // Some frames may not change their address. The game works all the same.
        }
    }
}
