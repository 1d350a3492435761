// The worker, which compiles and marks. However long that takes, the page stays free, and can end it.
import { builder } from "@language/worker";
import { Checker, Refusal } from "../checker/checker";
import { unpack } from "../checker/packed";
import { enrol } from "./class";
import type { Checked, Jobs, Report, Request } from "./messages";
import { WorkerToolchain } from "./toolchain";

// Chromium lets a page itself compile no larger program, so the picture must do without it.
const MOST_BYTES_FOR_PAGE = 8_000_000;

let checker: Checker;
let toolchain: WorkerToolchain;

function report(message: Report): void {
    postMessage(message);
}

// By this the page can tell slow from stuck, and its "interrupt" can arrive.
function pause(): Promise<void> {
    report({ kind: "alive" });
    return new Promise((resolve) => setTimeout(resolve));
}

async function verdict(source: string, exercise: number): Promise<Checked> {
    toolchain.firstCalled.clear();
    const mark = await checker.check(source, exercise, toolchain, "verdicts");
    const program = toolchain.firstCalled.get(exercise);
    const isForPage = program && program.length <= MOST_BYTES_FOR_PAGE;
    return { mark, program: isForPage ? program : undefined };
}

const jobs: Jobs = {
    async start(language, files) {
        checker = await Checker.load(await unpack(files, "checker.wasm"), language);
        const build = await builder(files, checker, (part) => {
            report({ kind: "loading", part });
        });
        toolchain = new WorkerToolchain(build, pause);
    },
    verdict,
    hint: (source, exercise) => checker.check(source, exercise, toolchain, "hints"),
    enrol: (request) =>
        enrol(checker, request, () => {
            report({ kind: "alive" });
        }),
    markStudent: (index, refusal) => checker.markStudent(index, toolchain, "verdicts", refusal),
    hintStudent: (index) => checker.markStudent(index, toolchain, "hints"),
    report: () => checker.reportOnClass(),
};

async function serve({ job, given }: Request): Promise<void> {
    try {
        const value = await (jobs[job] as (...given: unknown[]) => unknown)(...given);
        toolchain.restart(); // which lets go of the program's memory
        report({ kind: "done", value });
    } catch (fault) {
        const why = fault instanceof Error ? fault.message : String(fault);
        const isRefusal = fault instanceof Refusal;
        const hasMadeWay = isRefusal && toolchain.isInterrupted;
        report(hasMadeWay ? { kind: "interrupted" } : { kind: "failed", why, isRefusal });
    }
}

addEventListener("message", ({ data }: MessageEvent<Request | "interrupt">) => {
    if (data === "interrupt") {
        toolchain.isInterrupted = true;
        return;
    }
    if (data.job !== "start") {
        toolchain.isInterrupted = false;
    }
    void serve(data);
});
