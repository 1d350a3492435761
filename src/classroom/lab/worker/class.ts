// Hands a class's export to the checker, which finds the students in it.
import { type Checker, Refusal } from "../checker/checker";
import type { Roster } from "../checker/types";
import type { ClassExport, ExportEntry } from "./messages";

async function bytesOf(file: File): Promise<Uint8Array> {
    return new Uint8Array(await file.arrayBuffer());
}

async function addZip(checker: Checker, zip: File): Promise<void> {
    const limit = checker.classByteLimit(zip.name, true);
    if (zip.size > limit) {
        throw new Refusal(`too large; the limit is ${limit / 2 ** 20} MiB`);
    }
    checker.classStep("add_zip", await bytesOf(zip), zip.size);
}

async function addEntry(checker: Checker, { path, file }: ExportEntry): Promise<void> {
    if (!file) {
        checker.classStep("add_folder", path);
        return;
    }
    const limit = checker.classByteLimit(path, false);
    const isWanted = limit > 0 && file.size <= limit;
    const bytes = isWanted ? await bytesOf(file).catch(() => 0) : 0; // 0 is C's NULL
    checker.classStep("add_file", path, file.lastModified / 1000, bytes, file.size);
}

export async function enrol(
    checker: Checker,
    { name, contents, only }: ClassExport,
    showLife: () => void,
): Promise<Roster> {
    checker.clearClass();
    if (contents instanceof File) {
        await addZip(checker, contents);
    } else {
        for (const entry of contents) {
            showLife();
            await addEntry(checker, entry);
        }
    }
    return checker.enrolClass(name, only);
}
