// The worker, which compiles and marks. However long that takes, the page stays free, and can end it.
import { Checker, Refusal } from "../checker/checker";
import type { Bytes, Toolchain } from "../checker/types";
import { Clang } from "./clang";
import { markClass } from "./class";
import type { Checked, Jobs, Progress, Report, Request } from "./messages";
import { WorkerToolchain } from "./toolchain";

const MS_BETWEEN_SIGNS_OF_LIFE = 250;

// Chromium lets a page itself compile no larger program, so the picture must do without it.
const MOST_BYTES_FOR_PAGE = 8_000_000;

let checker: Checker;
let toolchain: WorkerToolchain;
let lastSignOfLife = 0;
let lastSource: string | undefined;

function report(message: Report): void {
    postMessage(message);
}

function reportProgress(progress: Progress): void {
    report({ kind: "progress", progress });
}

function showLife(): void {
    if (performance.now() - lastSignOfLife > MS_BETWEEN_SIGNS_OF_LIFE) {
        lastSignOfLife = performance.now();
        report({ kind: "alive" });
    }
}

// The search for a mistake may take many compilations. This job stops after `searchSteps` new ones,
// so that the page can show the verdict first, and can put a newer text before the rest of the
// search. When it asks again, the compilations so far are remembered.
function check(source: string, exercise: number, searchSteps: number): Checked {
    if (source !== lastSource) {
        lastSource = source;
        toolchain.forgetBuilds();
    }
    let program: Bytes | undefined;
    let isPartial = false;
    const watched: Toolchain = {
        compile(text, headers, isForHint) {
            isPartial ||= isForHint && !toolchain.hasBuilt(text) && searchSteps-- <= 0;
            return isPartial && isForHint
                ? { result: "COMPILE_STUCK", messages: "" }
                : toolchain.compile(text, headers);
        },
        call(called, copy, numbers) {
            if (called === exercise) {
                program ??= toolchain.program?.bytes;
            }
            return toolchain.call(called, copy, numbers);
        },
        restart() {
            toolchain.restart();
        },
    };
    const mark = checker.check(source, exercise, watched);
    toolchain.restart(); // which lets go of the program's memory
    const isForPage = program && program.length <= MOST_BYTES_FOR_PAGE;
    return { mark, program: isForPage ? program : undefined, isPartial };
}

const jobs: Jobs = {
    async start(checkerBytes, resources) {
        checker = await Checker.load(checkerBytes);
        const clang = await Clang.load(resources, checker.recipe, (part) => {
            reportProgress({ part });
        });
        toolchain = new WorkerToolchain(clang, checker.recipe, showLife);
    },
    check,
    markClass: (request) => markClass(checker, toolchain, request, reportProgress),
};

async function serve({ job, given }: Request): Promise<void> {
    try {
        const value = await (jobs[job] as (...given: unknown[]) => unknown)(...given);
        report({ kind: "done", value });
    } catch (fault) {
        const why = fault instanceof Error ? fault.message : String(fault);
        report({ kind: "failed", why, isRefusal: fault instanceof Refusal });
    }
}

addEventListener("message", (event: MessageEvent<Request>) => void serve(event.data));
