// Files between the page and the user's disk.
import { byId } from "./dom";
import { showNotice } from "./notices";

/** A site's frame may block a download, and the page is not told. */
export const IS_FRAMED = window.top !== window;

export function download(name: string, contents: BlobPart, type: string): void {
    const msToStart = 60_000;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([contents], { type }));
    link.download = name;
    link.click();
    setTimeout(() => {
        URL.revokeObjectURL(link.href);
    }, msToStart);
    if (IS_FRAMED) {
        showNotice(
            "download",
            `If ${name} does not arrive, this site keeps downloads out. Copy any code that you ` +
                "have typed, and open the lab in a tab of its own.",
        );
    }
}

/** The same files may be chosen twice running. */
export function onFilesChosen(id: string, take: (files: File[]) => Promise<void>): void {
    const input = byId(id, HTMLInputElement);
    input.addEventListener("change", () => {
        const files = [...(input.files ?? [])];
        input.value = "";
        if (files.length > 0) {
            void take(files);
        }
    });
}

/** Unlike File.text(), this heeds the byte-order mark of UTF-16. */
function textOf(file: File): Promise<string> {
    return new Promise((resolve, reject) => {
        const reader = new FileReader();
        reader.onload = () => {
            resolve(reader.result as string);
        };
        reader.onerror = () => {
            reject(new Error(`${file.name} cannot be read.`));
        };
        reader.readAsText(file, "utf-8");
    });
}

/** It refuses what `flappy check` would. */
export async function readSource(file: File, maxBytes: number): Promise<string> {
    if (file.size > maxBytes) {
        throw new Error(`${file.name} is too big: the limit is ${maxBytes / 1024} KB.`);
    }
    const text = await textOf(file);
    if (text.includes("\0")) {
        throw new Error(`${file.name} is not UTF-8 text. Open your code, saved as UTF-8.`);
    }
    if (text.includes("\ufffd")) {
        showNotice("file", `${file.name} was not saved as UTF-8, so some letters show as \ufffd.`);
    }
    return text;
}
