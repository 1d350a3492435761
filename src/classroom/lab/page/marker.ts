// The page's end of the worker. It hands over the most urgent job, for which a less urgent one makes
// way, and replaces a worker that is stuck.
import { LANGUAGE } from "@language/page";
import { Refusal } from "../checker/checker";
import type { Jobs, Report, Request } from "../worker/messages";
import type { Parts } from "./parts";

// As long as `flappy check` gives a compiler. Seconds are counted one by one, so that a computer
// which has slept does not find them all gone.
const MOST_SILENT_SECONDS = 30;

export class Stuck extends Error {
    override message = "it did not finish in time";
}

export class Stopped extends Error {}

/** The worker that had enrolled the class has been replaced. */
export class ClassLost extends Error {}

class Interrupted extends Error {}

type Outcome<Job extends keyof Jobs> = Promise<Awaited<ReturnType<Jobs[Job]>>>;

interface Task {
    request: Request;
    resolve(value: unknown): void;
    reject(fault: unknown): void;
}

const isStudents = ({ request }: Task) => request.job === "verdict" || request.job === "hint";

function exchange(
    worker: Worker,
    request: Request,
    onLoading?: (part: number) => void,
): Promise<unknown> {
    let timer = 0;
    return new Promise((resolve, reject) => {
        let silence = 0;
        timer = setInterval(() => {
            if (request.job !== "start" && ++silence > MOST_SILENT_SECONDS) {
                reject(new Stuck());
            }
        }, 1000);
        worker.onerror = (event) => {
            reject(new Error(event.message || "The browser would not start a worker."));
        };
        worker.onmessage = ({ data }: MessageEvent<Report>) => {
            silence = 0;
            if (data.kind === "loading") {
                onLoading?.(data.part);
            } else if (data.kind === "done") {
                resolve(data.value);
            } else if (data.kind === "interrupted") {
                reject(new Interrupted());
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
    #hasClass = false;
    readonly #tasks = new Set<Task>();
    #running: { task: Task; worker: Worker } | undefined;
    #isWorking = false;

    /** `onLoading` is given 1 when the compiler is ready. */
    constructor(
        private readonly parts: Parts,
        private readonly onLoading: (part: number) => void,
    ) {}

    /** The signal stops the job at once. */
    run<Job extends keyof Jobs>(
        job: Job,
        given: Parameters<Jobs[Job]>,
        signal: AbortSignal,
    ): Outcome<Job> {
        const ended = new AbortController();
        return new Promise((resolve, reject) => {
            const task: Task = { request: { job, given } as Request, resolve, reject };
            const stop = () => {
                this.#tasks.delete(task);
                this.#makeWay();
                reject(new Stopped());
            };
            signal.addEventListener("abort", stop, { signal: ended.signal });
            this.#tasks.add(task);
            if (signal.aborted) {
                stop();
            }
            this.#makeWay();
            void this.#work();
        }).finally(() => {
            ended.abort();
        }) as Outcome<Job>;
    }

    #mostUrgent(): Task | undefined {
        const tasks = [...this.#tasks];
        return tasks.find(isStudents) ?? tasks[0];
    }

    #makeWay(): void {
        if (this.#running && this.#running.task !== this.#mostUrgent()) {
            this.#running.worker.postMessage("interrupt");
        }
    }

    async #work(): Promise<void> {
        if (this.#isWorking) {
            return;
        }
        this.#isWorking = true;
        try {
            while (this.#tasks.size > 0) {
                const worker = await (this.#worker ??= this.#start());
                await this.#runMostUrgent(worker);
                await new Promise((resolve) => setTimeout(resolve)); // for its owner's next job
            }
        } catch (fault) {
            this.#tasks.forEach((task) => {
                task.reject(fault);
            });
            this.#tasks.clear();
        }
        this.#isWorking = false;
    }

    // A task that has made way for another stays in the list, to be begun again.
    async #runMostUrgent(worker: Worker): Promise<void> {
        const task = this.#mostUrgent();
        if (!task) {
            return;
        }
        this.#hasClass ||= task.request.job === "enrol";
        this.#running = { task, worker };
        try {
            if (!isStudents(task) && !this.#hasClass) {
                throw new ClassLost();
            }
            task.resolve(await exchange(worker, task.request));
        } catch (fault) {
            if (fault instanceof Interrupted) {
                return;
            }
            if (!(fault instanceof Refusal || fault instanceof ClassLost)) {
                worker.terminate();
                this.#worker = undefined;
                this.#hasClass = false;
            }
            task.reject(fault);
        } finally {
            this.#running = undefined;
        }
        this.#tasks.delete(task);
    }

    async #start(): Promise<Worker> {
        const unpackingShare = 0.6; // the rest is the first compilation
        const files = await this.parts.all;
        const script = new Blob([await this.parts.unpack("worker.js")], {
            type: "text/javascript",
        });
        const worker = new Worker(URL.createObjectURL(script));
        await exchange(worker, { job: "start", given: [LANGUAGE.key, files] }, (part) => {
            this.onLoading(part * unpackingShare);
        });
        this.onLoading(1);
        return worker;
    }
}
