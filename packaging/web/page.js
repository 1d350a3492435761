// The page around the program. It turns the link into a command line, keeps the user's files in
// the browser's storage, and shows the program's error if it ends with one.
"use strict";

/**
 * @typedef {{mkdirTree(path: string): void, writeFile(path: string, text: string): void,
 *            readFile(path: string, how: {encoding: "utf8"}): string}} Files
 * @typedef {{FS: Files}} Program
 */

const USER_FOLDER = "/libsdl/flappy/"; // SDL_GetPrefPath's; a file's path is its key in storage
const LESSON_KEYS = ["lesson", "shapes", "page", "theme"];
const GAME_KEYS = ["seed", "preset", "set"];
const TRACKING_KEYS = /^utm_|clid$|^authuser$/; // which sites add to the links that they pass on

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} message */
function showProblem(message) {
    element("message").textContent = message;
    element("canvas").hidden = true;
    element("problem").hidden = false;
}

/**
 * Values are joined to their options, and operands come after "--", so that nothing in a link
 * can become another option.
 * @param {URLSearchParams} link
 */
function commandLine(link) {
    const pairs = [...link]
        .map(([key, value]) => [key.toLowerCase(), value.trim()])
        .filter(([key]) => !TRACKING_KEYS.test(key));
    const isLesson = pairs.some(([key]) => LESSON_KEYS.includes(key));
    const options = [];
    const lessons = [];
    for (const [key, value] of pairs) {
        if (!(isLesson ? LESSON_KEYS : GAME_KEYS).includes(key)) {
            throw new Error(`The link says '${key}'. It can open a lesson (${LESSON_KEYS.join(", ")}) ` +
                `or the game (${GAME_KEYS.join(", ")}), but not both.`);
        } else if (key === "lesson") {
            lessons.push(value);
        } else {
            options.push(`--${key}=${value}`);
        }
    }
    return [isLesson ? "lesson" : "play", ...options, "--", ...lessons.filter(Boolean)];
}

/** @param {Files} files */
function loadUserFiles(files) {
    files.mkdirTree(USER_FOLDER);
    try {
        for (const [path, text] of Object.entries(localStorage)) {
            if (path.startsWith(USER_FOLDER)) {
                files.writeFile(path, text);
            }
        }
    } catch {
        // Storage is turned off. The game says so when it has something to save.
    }
}

/** @param {Files} files @param {string} draft @param {string} path */
function keepUserFile(files, draft, path) {
    try {
        localStorage.setItem(path, files.readFile(draft, { encoding: "utf8" }));
        return true;
    } catch {
        return false;
    }
}

/** @param {string} path */
function forgetUserFile(path) {
    try {
        localStorage.removeItem(path);
    } catch {
        // Storage is turned off, so it holds nothing to remove.
    }
}

/** SDL would swallow every key. These stay the browser's: reload, full screen, zoom, back... */
function leaveBrowserKeys(/** @type {KeyboardEvent} */ event) {
    const isShortcut = (event.ctrlKey || event.metaKey) && !/^(Arrow.*|s)$/.test(event.key);
    if (isShortcut || event.altKey || /^F(5|6|11|12)$/.test(event.key)) {
        event.stopImmediatePropagation();
    }
}

/**
 * A page may make no sound before the user has done something. SDL calls this by its name.
 * @param {AudioContext} sound
 */
function autoResumeAudioContext(sound) {
    for (const gesture of ["keydown", "pointerup"]) {
        addEventListener(gesture, () => sound.resume(), true);
    }
}

/** @param {Program} program */
function connect(program) {
    loadUserFiles(program.FS);
    addEventListener("storage", () => loadUserFiles(program.FS)); // another tab has saved
    addEventListener("keydown", leaveBrowserKeys, true);
    addEventListener("pointerdown", () => focus()); // for a page inside another's frame
}

function start() {
    let errors = "";
    const program = /** @type {Program} */ (/** @type {unknown} */ ({
        arguments: commandLine(new URLSearchParams(location.search)),
        canvas: element("canvas"),
        preRun: () => connect(program),
        stdin: () => null,
        printErr: (/** @type {string} */ line) => (errors += `${line}\n`),
        quit: (/** @type {number} */ status, /** @type {Error} */ cause) =>
            cause.name === "ExitStatus" || showProblem(cause.message),

        // These are called from src/platform/web/os.c. A page cannot close, so leaving the
        // game or a lesson leads to the title.
        keep: (/** @type {string} */ draft, /** @type {string} */ path) =>
            keepUserFile(program.FS, draft, path),
        forget: forgetUserFile,
        copy: (/** @type {string} */ text) =>
            navigator.clipboard?.writeText(text).catch(() => prompt("Copy this:", text)),
        finish: (/** @type {number} */ status) =>
            status === 0 ? location.assign("?") : showProblem(errors.replace(/^flappy: /, "")),
    }));
    // @ts-ignore: Emscripten defines it, in the script before this one.
    createFlappy(program);
}

addEventListener("error", (event) => showProblem(event.message));

// Going back may bring back a page whose program has ended.
addEventListener("pageshow", (event) => event.persisted && location.reload());

try {
    start();
} catch (error) {
    showProblem(/** @type {Error} */ (error).message);
}
