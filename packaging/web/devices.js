// Fits the browser's keyboard, wheel, controllers, sound and clipboard to what SDL expects.

/** SDL would swallow every key. These stay the browser's: reload, full screen, zoom, paste... */
function shareKeys(/** @type {KeyboardEvent} */ event) {
    const isShortcut = event.ctrlKey || event.metaKey;
    // The key code is that of S on any layout, even one with no Latin letters.
    if (isShortcut && !event.altKey && event.keyCode === "S".charCodeAt(0)) {
        event.preventDefault();
        // macOS never says that a key went up while Cmd is down.
        const { key, code, keyCode } = event;
        setTimeout(() => dispatchEvent(new KeyboardEvent("keyup", { key, code, keyCode })));
        return;
    }
    const isTheGames = /^(Control|Meta|Shift|Arrow.*)$/.test(event.key);
    const isPaste = event.shiftKey && event.key === "Insert";
    if ((isShortcut && !isTheGames) || isPaste || event.altKey || /^F(5|6|11|12)$/.test(event.key)) {
        event.stopImmediatePropagation();
    }
}

/** With Shift the wheel may scroll sideways, and SDL would take each pixel of that for a notch. */
function straightenWheel(/** @type {WheelEvent} */ event) {
    if (event.shiftKey && event.deltaX && !event.deltaY) {
        event.preventDefault();
        event.stopImmediatePropagation();
        const { deltaX: deltaY, deltaMode } = event;
        event.target?.dispatchEvent(new WheelEvent("wheel", { deltaY, deltaMode }));
    }
}

/** In a frame that may not use controllers, asking for them throws. */
function tolerateNoControllers() {
    try {
        navigator.getGamepads();
    } catch {
        navigator.getGamepads = () => [];
    }
}

/**
 * A page may make no sound before the user has done something.
 * @param {AudioContext} sound
 */
function autoResumeAudioContext(sound) {
    const resume = () => sound.resume().catch(() => {}); // it fails if that key quit the game
    for (const gesture of ["keydown", "pointerup"]) {
        addEventListener(gesture, resume, true);
    }
}

export function connectDevices() {
    addEventListener("keydown", shareKeys, true);
    addEventListener("wheel", straightenWheel, { capture: true, passive: false });
    addEventListener("pointerdown", () => focus()); // for a page inside another's frame
    tolerateNoControllers();
    Object.assign(window, { autoResumeAudioContext }); // SDL calls it by this name
}

/**
 * Unlike navigator.clipboard, this works over plain http and in frames, and answers at once.
 * @param {string} text
 */
export function copyText(text) {
    const holder = document.body.appendChild(document.createElement("pre"));
    holder.textContent = text;
    getSelection()?.selectAllChildren(holder);
    holder.addEventListener("copy", (event) => {
        event.clipboardData?.setData("text/plain", text); // or it would go as HTML too
        event.preventDefault();
    });
    const isCopied = document.execCommand("copy");
    holder.remove();
    return isCopied;
}
