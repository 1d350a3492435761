// Marks a class with the checker's own reading of exports, and its own report.
import { type Checker, Refusal } from "../checker/checker";
import type { ReportFiles, Toolchain } from "../checker/types";
import type { ClassExport, ExportEntry, Progress } from "./messages";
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
    { name, contents, only, skipped, unsearched }: ClassExport,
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
        const { found, students } = checker.enrolClass(name, only);
        for (const [index, name] of students.entries()) {
            const part = index / students.length;
            const tell = (isSearching: boolean) => {
                onProgress({ part, found, student: { index, name, isSearching } });
            };
            const watched: Toolchain = {
                compile(text, headers, isForHint) {
                    tell(isForHint);
                    return isForHint && unsearched.includes(index)
                        ? { result: "COMPILE_STUCK", messages: "" }
                        : toolchain.compile(text, headers);
                },
                call: toolchain.call.bind(toolchain),
                restart: toolchain.restart.bind(toolchain),
            };
            tell(false);
            toolchain.forgetBuilds();
            checker.markStudent(
                index,
                watched,
                skipped.includes(index) ? DID_NOT_FINISH : undefined,
            );
            await new Promise((resolve) => setTimeout(resolve)); // for memory to be collected
        }
        return checker.reportOnClass();
    } finally {
        toolchain.forgetBuilds();
        checker.clearClass();
    }
}
