// The worker, which compiles and marks. However long that takes, the page stays free, and can end it.
import { builder } from "@language/worker";
import { Checker, Refusal } from "../checker/checker";
import { unpack } from "../checker/packed";
import { enrol } from "./class";
import type { Checked, Jobs, Order, Report } from "./messages";
import { Ticket } from "./ticket";
import { WorkerToolchain } from "./toolchain";

// Chromium lets a page itself compile no larger program, so the picture must do without it.
const MOST_BYTES_FOR_PAGE = 8_000_000;

let checker: Checker;
let toolchain: WorkerToolchain;
let ticket: Ticket;

const mayGoOn = () => ticket.mayGoOn();

function report(message: Report): void {
    postMessage(message);
}

function verdict(source: string, exercise: number): Checked {
    toolchain.firstCalled.clear();
    const mark = checker.check(source, exercise, toolchain, "verdicts");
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
        toolchain = new WorkerToolchain(build, mayGoOn);
    },
    verdict,
    hint: (source, exercise) => checker.check(source, exercise, toolchain, "hints"),
    enrol: (request) => enrol(checker, request, mayGoOn),
    markStudent: (index, refusal) => checker.markStudent(index, toolchain, "verdicts", refusal),
    hintStudent: (index) => void checker.markStudent(index, toolchain, "hints"),
    report: () => checker.reportOnClass(),
};

async function serve(order: Order): Promise<void> {
    ticket = new Ticket(order.ticket, () => {
        report({ kind: "alive" });
    });
    try {
        const value = await (jobs[order.job] as (...given: unknown[]) => unknown)(...order.given);
        toolchain.restart(); // which lets go of the program's memory
        report({ kind: "done", value });
    } catch (fault) {
        const why = fault instanceof Error ? fault.message : String(fault);
        const isRefusal = fault instanceof Refusal;
        report(
            isRefusal && ticket.isRevoked
                ? { kind: "interrupted" }
                : { kind: "failed", why, isRefusal },
        );
    }
}

addEventListener("message", (event: MessageEvent<Order>) => void serve(event.data));
