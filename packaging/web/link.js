// A link's query says what the page opens. Its keys are options of the program's commands.
// Learning platforms and mail add keys of their own, and those mean nothing here.

/** @typedef {[key: string, value: string]} Pair */

const KEYS = {
    worksheet: ["worksheet", "seed", "key"],
    lesson: ["lesson", "shapes", "page", "theme", "edges", "hide-verdict"],
    play: ["seed", "preset", "set"],
};
const FLAGS = ["key", "hide-verdict"]; // options that take no value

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

/** @param {string[]} keys */
function commandFor(keys) {
    if (keys.includes("worksheet")) {
        return "worksheet";
    }
    return keys.some((key) => ["lesson", "shapes", "theme"].includes(key)) ? "lesson" : "play";
}

/** @param {string} query */
export function readLink(query) {
    const pairs = pairsOf(query);
    const keys = pairs.map(([key]) => key.toLowerCase());
    const command = commandFor(keys);
    const gameKey = keys.find((key) => KEYS.play.includes(key));
    if (command === "lesson" && gameKey) {
        throw new Error(`The link says '${gameKey}'. It can open a lesson or the game, ` +
            `but not both, and ${KEYS.play.join(", ")} are for the game.`);
    }
    const isOurs = (/** @type {Pair} */ [key]) => KEYS[command].includes(key.toLowerCase());
    return {
        command,
        ours: pairs.filter(isOurs).map(([key, value]) =>
            /** @type {Pair} */ ([key.toLowerCase(), value.trim()])),
        foreign: pairs.filter((pair) => !isOurs(pair)),
    };
}

/** @typedef {ReturnType<typeof readLink>} Link */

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
            operands.push(command === "lesson" ? value : "");
        } else if (!FLAGS.includes(key)) {
            options.push(`--${key}=${value}`);
        } else if (!/^(0|no|false|off)$/i.test(value)) {
            options.push(`--${key}`);
        }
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
