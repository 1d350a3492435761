// The program's files live in memory. Those that it saves are also kept in the browser's storage.

/**
 * @typedef {{mkdirTree(path: string): void, writeFile(path: string, data: string | Uint8Array): void,
 *            utime(path: string, read: number, written: number): void,
 *            readFile(path: string, how: {encoding: "utf8"}): string}} Files
 */

const FOLDER = "Browser storage/"; // as os_user_folder in src/platform/web/os.c has it
const KEY_PREFIX = "/libsdl/flappy/"; // every release must use the same, to find what was saved

export const SETTINGS_FILE = `${FOLDER}flappy.ini`;

/** @param {string} path */
const keyOf = (path) => KEY_PREFIX + path.slice(FOLDER.length);

/**
 * Storage throws when it is full or turned off.
 * @param {() => void} use
 */
function succeeds(use) {
    try {
        use();
        return true;
    } catch {
        return false;
    }
}

/** @param {Files} files @param {string} key @param {string} text */
function loadFile(files, key, text) {
    if (key.startsWith(KEY_PREFIX)) {
        const path = FOLDER + key.slice(KEY_PREFIX.length);
        files.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
        files.writeFile(path, text);
        files.utime(path, 0, 0); // or the order of loading would make one file seem edited since
    }
}

/** @param {Files} files */
export function loadFiles(files) {
    files.mkdirTree(`/${FOLDER}`);
    succeeds(() => Object.entries(localStorage).forEach(([key, text]) => loadFile(files, key, text)));

    // Another tab's scores are merged with ours. Its settings wait for a reload, since they would
    // change the run that is under way here.
    addEventListener("storage", ({ key, newValue }) => {
        if (key && newValue !== null && key !== keyOf(SETTINGS_FILE)) {
            loadFile(files, key, newValue);
        }
    });
}

/** @param {Files} files @param {string} draft @param {string} path */
export const keepFile = (files, draft, path) =>
    succeeds(() => localStorage.setItem(keyOf(path), files.readFile(draft, { encoding: "utf8" })));

/** @param {string} path */
export const forgetFile = (path) => succeeds(() => localStorage.removeItem(keyOf(path)));

/** Makes way for the default settings. The old text stays in storage, under another name. */
export function setSettingsAside() {
    const text = localStorage.getItem(keyOf(SETTINGS_FILE)) ?? "";
    forgetFile(SETTINGS_FILE);
    succeeds(() => localStorage.setItem(keyOf(`${FOLDER}flappy-damaged.ini`), text));
}
