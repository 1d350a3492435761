// A canvas that has been used for WebGL can be used for nothing else. So WebGL is tried on a spare
// canvas, and one whose WebGL the browser has taken away is replaced.

export function hasWebGl() {
    const context = document.createElement("canvas").getContext("webgl");
    context?.getExtension("WEBGL_lose_context")?.loseContext(); // frees it
    return context !== null;
}

/**
 * @param {HTMLElement} canvas
 * @param {(replacement: HTMLElement) => void} onReplaced
 */
export function replaceWhenLost(canvas, onReplaced) {
    canvas.addEventListener("webglcontextlost", () => {
        const replacement = /** @type {HTMLElement} */ (canvas.cloneNode());
        canvas.replaceWith(replacement);
        replaceWhenLost(replacement, onReplaced);
        onReplaced(replacement);
    }, { once: true });
}
