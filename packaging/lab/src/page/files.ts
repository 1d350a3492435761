// Files between the page and the user's disk.
import { byId } from "./dom";

export function download(name: string, contents: BlobPart, type: string): void {
    const msToStart = 60_000;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([contents], { type }));
    link.download = name;
    link.click();
    setTimeout(() => {
        URL.revokeObjectURL(link.href);
    }, msToStart);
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

/** It refuses what `flappy check` would, and in the same way. */
export async function readSource(file: File, maxBytes: number): Promise<string> {
    if (file.size > maxBytes) {
        throw new Error(`${file.name} is too big: the limit is ${maxBytes / 1024} KB.`);
    }
    const text = await file.text();
    if (text.includes("\0")) {
        throw new Error(`${file.name} is not UTF-8 text. Open a C file that was saved as UTF-8.`);
    }
    return text;
}
