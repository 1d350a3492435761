// Marks a class with the checker's own reading of exports, and its own report.
import { type Checker, Refusal } from "../checker/checker";
import type { ClassExport, ExportEntry, Progress, ReportFiles } from "./messages";
import type { WorkerToolchain } from "./toolchain";

const DID_NOT_FINISH = "The compiler, or the code, did not finish in time.";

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

export async function markClass(
    checker: Checker,
    toolchain: WorkerToolchain,
    { name, contents, only, skipped }: ClassExport,
    onProgress: (progress: Progress) => void,
): Promise<ReportFiles> {
    try {
        if (contents instanceof File) {
            await addZip(checker, contents);
        } else {
            for (const entry of contents) {
                toolchain.restart(); // a sign of life
                await addEntry(checker, entry);
            }
        }
        const students = checker.enrolClass(name, only);
        const files: ReportFiles = {};
        for (const [index, student] of students.entries()) {
            onProgress({ part: index / students.length, student: { index, name: student.name } });
            const refusal = skipped.includes(index) ? DID_NOT_FINISH : undefined;
            toolchain.forgetBuilds();
            files[student.page] = checker.markStudent(index, toolchain, refusal);
            await new Promise((resolve) => setTimeout(resolve)); // for memory to be collected
        }
        return { ...files, ...(checker.classStep("report") as ReportFiles) };
    } finally {
        toolchain.forgetBuilds();
        checker.clearClass();
    }
}
