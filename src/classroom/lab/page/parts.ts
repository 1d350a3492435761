// The files that build.mjs packs into the page: gzipped, and cut into parts in base64. They come
// after the page's script, so that the editor works while they are still arriving.
import { type PackedFiles, unpack } from "../checker/packed";
import type { Bytes } from "../checker/types";

function decode(base64: string): Bytes {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) {
        bytes[i] = text.charCodeAt(i);
    }
    return bytes;
}

export class Parts {
    /** Resolves when the whole page has arrived. */
    readonly all: Promise<PackedFiles>;
    readonly #files: PackedFiles = {};
    #taken = 0;

    constructor(private readonly onProgress: (part: number) => void) {
        const observer = new MutationObserver(() => {
            this.#take();
        });
        observer.observe(document.body, { childList: true });
        this.#take();
        this.all = new Promise((resolve, reject) => {
            addEventListener("DOMContentLoaded", () => {
                observer.disconnect();
                this.#take();
                if (this.#taken === PART_COUNT) {
                    resolve(this.#files);
                } else {
                    reject(new Error("Only a part of this page has arrived. Load it again."));
                }
            });
        });
    }

    /** The file must have arrived. */
    unpack(name: string): Promise<Bytes> {
        return unpack(this.#files, name);
    }

    // A part is whole once something follows it. One from a file of its own may have failed to come.
    #take(): void {
        for (const part of document.querySelectorAll<HTMLElement>("script[data-file]")) {
            const name = part.dataset.file ?? "";
            if (part.nextSibling && part.textContent) {
                this.#files[name] = new Blob([this.#files[name] ?? "", decode(part.textContent)]);
                part.remove();
                this.onProgress(++this.#taken / PART_COUNT);
            }
        }
    }
}
