// The ways in and out for a code or a file: pasting, dropping, and text to copy by hand.

/** @typedef {{text: string, isFile: boolean}} Drop the text of a file's drop is its path */

// Past any limit of the program's, which then refuses it.
const MOST_BYTES = 17 * 1024 * 1024;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {{FS: import("./storage.js").Files, dropped: Drop | null}} program */
export function listenForDrops(program) {
    const deliver = (/** @type {Drop} */ drop) => (program.dropped = drop);
    const take = async (/** @type {DataTransfer | null} */ data) => {
        const file = data?.files[0];
        if (!file) {
            deliver({ text: data?.getData("text/plain").slice(0, MOST_BYTES) ?? "", isFile: false });
            return;
        }
        const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
        const path = `/tmp/${file.name}`;
        program.FS.writeFile(path, bytes);
        deliver({ text: path, isFile: true });
    };
    const takeOrSay = (/** @type {DataTransfer | null} */ data) =>
        take(data).catch(() => deliver({ text: "", isFile: false })); // a folder cannot be read
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        takeOrSay(event.dataTransfer);
    });
    addEventListener("paste", (event) => {
        if (!(event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement)) {
            takeOrSay(event.clipboardData);
        }
    });

    // A phone's keyboard pastes as if it typed, and a code is too long for the game's own field.
    const box = /** @type {HTMLInputElement} */ (element("typing"));
    let length = 0;
    box.addEventListener("beforeinput", () => {
        length = box.value.length - ((box.selectionEnd ?? 0) - (box.selectionStart ?? 0));
    });
    box.addEventListener("input", () => {
        if (box.value.length > length + 1 && box.value.includes("flpy")) {
            deliver({ text: box.value, isFile: false });
        }
    });

    // While the text to copy is showing, the keys are the browser's.
    for (const type of ["keydown", "keypress"]) {
        element("share").addEventListener(type, (event) => event.stopPropagation());
    }
}

/** @param {string} text */
export function showToCopy(text) {
    const area = /** @type {HTMLTextAreaElement} */ (element("share-text"));
    area.value = text;
    const dialog = /** @type {HTMLDialogElement} */ (element("share"));
    dialog.showModal();
    area.select();
    // Some browsers let a page copy only during a click, and the game acts a frame later.
    element("share-copy").onclick = () => {
        area.select();
        if (document.execCommand("copy")) {
            dialog.close();
        }
    };
}
