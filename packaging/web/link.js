// A link's query says what the page opens. Its keys are options of the program's commands.
// Learning platforms and mail add keys of their own, and those mean nothing here.

/** @typedef {[key: string, value: string]} Pair */

const KEYS = {
    worksheet: ["worksheet", "seed", "key"],
    lesson: ["lesson", "shapes", "page", "theme", "edges", "code", "hide-code", "hide-verdict", "no-zoom"],
    play: ["seed", "preset", "set"],
};
const FLAGS = ["key", "hide-code", "hide-verdict", "no-zoom"]; // options that take no value

/** @param {string} query @returns {Pair[]} */
export const pairsOf = (query) => [...new URLSearchParams(query)];

/**
 * Leaves readable what a query need not escape.
 * @param {string} text
 */
const escape = (text) =>
    encodeURIComponent(text).replace(/%2C|%3A/g, decodeURIComponent).replaceAll("%20", "+");

/** @param {Pair[]} pairs */
export const queryOf = (pairs) =>
    pairs
        .map(([key, value]) => escape(key) + (value && `=${escape(value).replaceAll("%3D", "=")}`))
        .join("&");

/**
 * Moodle has themes of its own, and signing in to a site leaves a code.
 * @param {Pair} pair
 */
const hasForeignValue = ([key, value]) =>
    (/^theme$/i.test(key) && !/^\s*(light|dark)\s*$/i.test(value)) ||
    (/^code$/i.test(key) && !/^\s*(c|python|javascript)\s*$/i.test(value));

/**
 * Mail and learning platforms rewrite the + that stands for a space as %2B, which is a real +. Only
 * in a number, such as 1e+9, is one meant.
 * @param {Pair} pair @returns {Pair}
 */
function tidied([key, value]) {
    const spaced = /^shapes$/i.test(key) ? value.replace(/\+(?![\d.])/g, " ") : value;
    return [key.toLowerCase(), spaced.trim()];
}

/** @param {Pair} pair */
export const isCode = ([key, value]) => key === "play" && value.startsWith("flpy");

/** @param {string[]} keys */
function commandFor(keys) {
    const has = (/** @type {string[]} */ ...some) => some.some((key) => keys.includes(key));
    if (has("worksheet")) {
        return "worksheet";
    }
    const isLesson = has("lesson", "shapes") || (has("theme") && !has(...KEYS.play));
    return isLesson ? "lesson" : "play";
}

/**
 * A friend's code, as `play=CODE`, is all that the game needs. It may also be after the #, which is
 * never sent to the site.
 * @param {string} query @param {string} [fragment]
 */
export function readLink(query, fragment = "") {
    const pairs = pairsOf(query);
    const sent = pairsOf(fragment.slice(1)).find(([key]) => key === "play") ?? pairs.find(isCode);
    if (sent) {
        const isGames = (/** @type {Pair} */ pair) => isCode(pair) || KEYS.play.includes(pair[0]);
        return { command: "play", ours: [sent], foreign: pairs.filter((pair) => !isGames(pair)) };
    }
    const keys = pairs.filter((pair) => !hasForeignValue(pair)).map(([key]) => key.toLowerCase());
    const command = commandFor(keys);
    const gameKey = keys.find((key) => KEYS.play.includes(key));
    if (command === "lesson" && gameKey) {
        throw new Error(`The link says '${gameKey}'. It can open a lesson or the game, ` +
            `but not both, and ${KEYS.play.join(", ")} are for the game.`);
    }
    const isOurs = (/** @type {Pair} */ pair) =>
        KEYS[command].includes(pair[0].toLowerCase()) && !hasForeignValue(pair);
    return {
        command,
        ours: pairs.filter(isOurs).map(tidied),
        foreign: pairs.filter((pair) => !isOurs(pair)),
    };
}

/** @typedef {ReturnType<typeof readLink>} Link */

/**
 * A site's key, such as `page`, is left out of a link in which it would be taken for one of ours.
 * @param {Pair[]} ours @param {Pair[]} foreign
 */
export function joinKeys(ours, foreign) {
    const staysForeign = (/** @type {Pair} */ pair) => readLink(queryOf([...ours, pair])).foreign[0];
    return [...ours, ...foreign.filter(staysForeign)];
}

/**
 * Values are joined to their options, and operands come after "--", so that nothing in a link
 * can become another option.
 * @param {Link} link
 */
export function commandLine({ command, ours }) {
    const options = [];
    const operands = [];
    for (const [key, value] of ours) {
        if (key === command) {
            operands.push(command === "worksheet" ? "" : value);
        } else if (!FLAGS.includes(key)) {
            options.push(`--${key}=${value}`);
        } else if (!/^(0|no|false|off)$/i.test(value)) {
            options.push(`--${key}`);
        }
    }
    // A preset replaces whatever this browser has saved, so a link gives everyone the same game.
    if (command === "play" && ours.length > 0 && !ours.some(([key]) => /^(preset|play)$/.test(key))) {
        options.push("--preset=classic");
    }
    return [command, ...options, "--", ...operands.filter(Boolean)];
}

/**
 * The program's errors name options and commands. A link has keys.
 * @param {string} message
 */
export function inLinkWords(message) {
    const option = new RegExp(`(?<!')--(${Object.values(KEYS).flat().join("|")})\\b`, "g");
    return message
        .replace(/^flappy: /gm, "")
        .replace(/; see 'flappy [^']*'|, or the path of an INI file/g, "")
        .replace(/'flappy lesson (\w+)'/g, "'lesson=$1'")
        .replace(option, "'$1'")
        .trim();
}
