// A touch screen raises its keyboard only for a real text box, so one is laid over the game's own.

export class TextBox {
    #input;

    /** @param {HTMLInputElement} input */
    constructor(input) {
        this.#input = input;
        // SDL would take every key from the box. It gets only the two that end the typing.
        input.addEventListener("keydown", (event) => {
            if (event.key !== "Enter" && event.key !== "Escape") {
                event.stopPropagation();
            }
        });
        input.addEventListener("keypress", (event) => event.stopPropagation());
    }

    get isShowing() {
        return !this.#input.hidden;
    }

    get text() {
        return this.#input.value;
    }

    /**
     * @param {string} text
     * @param {HTMLElement} canvas
     * @param {{x: number, y: number, width: number, height: number}} place in the canvas's pixels
     */
    show(text, canvas, { x, y, width, height }) {
        const scale = canvas.clientWidth / /** @type {HTMLCanvasElement} */ (canvas).width;
        const css = (/** @type {number} */ pixels) => `${pixels * scale}px`;
        const input = this.#input;
        Object.assign(input.style, { left: css(x), top: css(y), width: css(width), height: css(height) });
        if (!this.isShowing) {
            input.hidden = false;
            input.value = text;
            input.focus();
            input.select();
        }
    }

    hide() {
        this.#input.blur();
        this.#input.hidden = true;
    }
}
