// A student's Python or JavaScript, as a program in an engine. src/classroom/checker/script has the
// checker's side, and says what the text and the copies below 0 are.
import type { Checker } from "../checker/checker";
import { Stop, stop } from "../checker/stop";
import type { Answer, AnswerKind, Builder, Bytes, Runnable, Runtime } from "../checker/types";
import { Engine } from "./engine";
import layout from "./mailbox.json";

// A step is a turn of a loop or a call in the engine's own code, so it is the same on every machine.
// The clock is for the few that are slow, such as filling a huge array.
const CALL_LIMIT = { steps: 100e6, ms: 5000 };
const PAGES_CALL_LIMIT = { steps: 30e6, ms: 2000 }; // the page stands still meanwhile
const MOST_RUN_STEPS = 2e9;

const BETWEEN_COPIES = "\x1e";
const TRACED_CALL = -1;
const NEXT_STEP = -2;

/** What a runner may reply, in front of any details. */
const REPLIES = [
    "TODO",
    "UNRETURNED",
    "SLEEPS",
    "THREW",
    "EXITED",
    "NO_MEMORY",
    "KEYBOARD",
] as const;

export class BadSyntax extends Error {
    constructor(
        readonly line: number,
        words: string,
    ) {
        super(words);
    }
}

/** Makes the text that the runner loads. It may throw BadSyntax. */
export type Prepare = (text: string, isTraced: boolean) => string;

const answerOf = (kind: AnswerKind, value = 0, event = ""): Answer => ({
    kind,
    value,
    event,
    printed: "",
});

interface Setting {
    engine: Engine;
    checker: Checker;
    prepare: Prepare;
    limit: typeof CALL_LIMIT;
}

class Script implements Runnable {
    readonly #copies: string[];
    #loaded: number | undefined;
    #runSteps = 0;
    #traceLines: string[] = [];

    constructor(
        readonly bytes: Bytes,
        private readonly setting: Setting,
    ) {
        this.#copies = new TextDecoder().decode(bytes).split(BETWEEN_COPIES);
    }

    restart(): void {
        this.#runSteps = 0;
        if (this.setting.engine.user === this) {
            this.setting.engine.user = undefined;
        }
    }

    refuel(): void {
        this.#runSteps = 0;
    }

    call(exercise: number, copy: number, numbers: Float64Array): Answer {
        if (copy === NEXT_STEP) {
            return { ...answerOf("ANSWER_VALUE"), printed: this.#traceLines.shift() ?? "" };
        }
        const loading = this.load(copy);
        const answer = loading.kind === "ANSWER_VALUE" ? this.#ask(exercise, numbers) : loading;
        if (copy === TRACED_CALL) {
            const hasLasted = this.setting.engine.user === this;
            this.#traceLines = hasLasted ? this.#letter(layout.requests.trace, "").split("\n") : [];
        }
        return answer;
    }

    /** Runs what is outside the functions. After a fault, the answer's value is its line. */
    load(copy: number): Answer {
        const { engine, checker, prepare } = this.setting;
        if (engine.user !== this) {
            engine.reset();
            engine.user = this;
        } else if (this.#loaded === copy) {
            return answerOf("ANSWER_VALUE");
        }
        const isTraced = copy === TRACED_CALL;
        let answer: Answer;
        try {
            const text = prepare(this.#copies[Math.max(copy, 0)] ?? "", isTraced);
            const heading = JSON.stringify({ exercises: checker.exercises, isTraced });
            answer = this.#ask(layout.requests.load, `${heading}\n${text}`);
            answer.value = engine.number("line");
        } catch (fault) {
            if (!(fault instanceof BadSyntax)) {
                throw fault;
            }
            answer = answerOf("ANSWER_THREW", fault.line, fault.message);
        }
        this.#loaded = answer.kind === "ANSWER_VALUE" ? copy : undefined;
        return answer;
    }

    #ask(request: number, given: string | Float64Array): Answer {
        const { engine } = this.setting;
        let answer: Answer;
        try {
            const letter = this.#letter(request, given);
            const reply = REPLIES.find((one) => letter.startsWith(one));
            const details = letter.slice(letter.indexOf(" ") + 1);
            answer = answerOf(`ANSWER_${reply ?? "VALUE"}`, engine.number("value"), details);
        } catch (fault) {
            answer = answerAfter(fault);
            this.restart();
        }
        answer.printed = engine.printed;
        return answer;
    }

    #letter(request: number, given: string | Float64Array): string {
        const { engine, checker, limit } = this.setting;
        const call = { steps: 0, since: 0 };
        const stopFlood = () => {
            if (engine.number("printed") > checker.recipe.codes.MAX_PRINTED_BYTES) {
                stop("ANSWER_FLOODS");
            }
        };
        const letter = engine.ask(request, given, (steps) => {
            call.steps += steps;
            call.since ||= performance.now();
            stopFlood();
            if (call.steps > limit.steps || performance.now() - call.since > limit.ms) {
                stop("ANSWER_ENDLESS");
            }
        });
        stopFlood();
        if (request >= 0 && (this.#runSteps += call.steps) > MOST_RUN_STEPS) {
            stop("ANSWER_TOO_SLOW");
        }
        return letter;
    }
}

function answerAfter(fault: unknown): Answer {
    if (fault instanceof Stop) {
        return answerOf(fault.kind);
    }
    // Chromium says RangeError for a full stack, and Firefox says InternalError.
    return fault instanceof Error && /^(Range|Internal)Error/.test(fault.name)
        ? answerOf("ANSWER_THREW", 0, "Calls go too deep: look for a function that calls itself.")
        : answerOf("ANSWER_CRASHED");
}

export function scriptRuntime(prepare: Prepare): Runtime {
    return async (files, checker) => {
        const setting = {
            engine: await Engine.load(files),
            checker,
            prepare,
            limit: PAGES_CALL_LIMIT,
        };
        return (bytes) => new Script(bytes, setting);
    };
}

/** To build a program is to load it. */
export function scriptBuilder(prepare: Prepare): Builder {
    return async (files, checker) => {
        const setting = { engine: await Engine.load(files), checker, prepare, limit: CALL_LIMIT };
        return (text) => {
            const program = new Script(new TextEncoder().encode(text), setting);
            const { kind, value, event } = program.load(0);
            return kind === "ANSWER_VALUE"
                ? { program, messages: "" }
                : { messages: `${value} ${checker.recipe.codes[kind]} ${event}` };
        };
    };
}
