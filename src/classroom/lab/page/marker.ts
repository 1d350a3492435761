// The page's end of the worker. It hands over one job at a time, and replaces a worker that is stuck.
import { Refusal } from "../checker/checker";
import type { Jobs, Progress, Report, Request } from "../worker/messages";
import type { Parts } from "./parts";

// As long as `flappy check` gives a compiler. Seconds are counted one by one, so that a computer
// which has slept does not find them all gone.
const MOST_SILENT_SECONDS = 30;

export class Stuck extends Error {
    override message = "it did not finish in time";
}

export class Stopped extends Error {}

type Outcome<Job extends keyof Jobs> = Promise<Awaited<ReturnType<Jobs[Job]>>>;

interface Watcher {
    onProgress?: (progress: Progress) => void;
    /** Ends the job, and the worker with it. */
    signal?: AbortSignal;
}

function exchange(
    worker: Worker,
    request: Request,
    { onProgress, signal }: Watcher,
): Promise<unknown> {
    let timer = 0;
    return new Promise((resolve, reject) => {
        let silence = 0;
        timer = setInterval(() => {
            if (request.job !== "start" && ++silence > MOST_SILENT_SECONDS) {
                reject(new Stuck());
            }
        }, 1000);
        signal?.addEventListener("abort", () => {
            reject(new Stopped());
        });
        worker.onerror = (event) => {
            reject(new Error(event.message || "The browser would not start a worker."));
        };
        worker.onmessage = ({ data }: MessageEvent<Report>) => {
            silence = 0;
            if (data.kind === "progress") {
                onProgress?.(data.progress);
            } else if (data.kind === "done") {
                resolve(data.value);
            } else if (data.kind === "failed") {
                reject(data.isRefusal ? new Refusal(data.why) : new Error(data.why));
            }
        };
        worker.postMessage(request);
    }).finally(() => {
        clearInterval(timer);
    });
}

export class Marker {
    #worker: Promise<Worker> | undefined;
    #lastJob: Promise<unknown> = Promise.resolve();

    /** `onLoading` is given 1 when the compiler is ready. */
    constructor(
        private readonly parts: Parts,
        private readonly onLoading: (part: number) => void,
    ) {}

    /** Resolves when a job would not have to wait for the compiler to load. */
    async ready(): Promise<void> {
        await (this.#worker ??= this.#start());
    }

    run<Job extends keyof Jobs>(
        job: Job,
        given: Parameters<Jobs[Job]>,
        watcher: Watcher = {},
    ): Outcome<Job> {
        const outcome = this.#lastJob.then(() => this.#run({ job, given } as Request, watcher));
        this.#lastJob = outcome.catch(() => undefined);
        return outcome as Outcome<Job>;
    }

    async #run(request: Request, watcher: Watcher): Promise<unknown> {
        const worker = await (this.#worker ??= this.#start());
        if (watcher.signal?.aborted) {
            throw new Stopped();
        }
        try {
            return await exchange(worker, request, watcher);
        } catch (fault) {
            if (!(fault instanceof Refusal)) {
                worker.terminate();
                this.#worker = undefined;
            }
            throw fault;
        }
    }

    async #start(): Promise<Worker> {
        const unpackingShare = 0.6; // the rest is the first compilation
        const resources = await this.parts.all;
        const script = new Blob([await this.parts.unpack("worker.js")], {
            type: "text/javascript",
        });
        const worker = new Worker(URL.createObjectURL(script));
        const checker = await this.parts.unpack("checker.wasm");
        const onProgress = ({ part }: Progress) => {
            this.onLoading(part * unpackingShare);
        };
        await exchange(worker, { job: "start", given: [checker, resources] }, { onProgress });
        this.onLoading(1);
        return worker;
    }
}
