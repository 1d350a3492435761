// Loads a student's JavaScript and calls its functions, inside the engine. engine/engine.ts is the
// other side of the mailbox. A reply is empty for a value, and otherwise names what happened, as
// engine/script.ts lists.
import { Circle, Point, Rect } from "../../../../../assets/exercises/shapes.js";
import type { Exercise, Kind } from "../../checker/types";
import layout from "../../engine/mailbox.json";
import { Notes, textOf } from "./notes";
import { NO_SUCH_MEMBER, PlainFault, mayBeUnset, wordsOfFault, wordsOfResult } from "./plain_words";

const SLOT = layout.numbers;
const [A_AT, B_AT, DX_AT, AXIS_AT] = [0, 5, 10, 11];
const WALLS_AT = [B_AT, 13, 18, 23];

export const MAILBOX = new ArrayBuffer(
    8 * SLOT.count + 2 * (layout.printedLength + layout.letterLength),
);
const numbers = new Float64Array(MAILBOX, 0, SLOT.count);
const printed = new Uint16Array(MAILBOX, numbers.byteLength, layout.printedLength);
const letter = new Uint16Array(MAILBOX, numbers.byteLength + printed.byteLength);
const number = (place: number) => numbers[place] ?? 0;

type Callable = (...values: unknown[]) => unknown;

let exercises: Exercise[] = [];
let lastChanged = 0;
let functions: (Callable | undefined)[] = [];

/** Ends the call with this reply. */
class Halt extends Error {}

function putText(units: Uint16Array, at: number, text: string): void {
    for (let i = 0; i < text.length && at + i < units.length; i++) {
        units[at + i] = text.charCodeAt(i);
    }
}

function print(...values: unknown[]): void {
    const text = `${values.map((one) => (typeof one === "string" ? one : textOf(one))).join(" ")}\n`;
    putText(printed, number(SLOT.printed), text);
    numbers[SLOT.printed] = number(SLOT.printed) + text.length;
}

/** What prepare.ts has the student's code call. */
const flappy = {
    notes: new Notes(),
    strict: NO_SUCH_MEMBER,
    mayBeUnset,
    changing(line: number, value?: unknown): unknown {
        lastChanged = line;
        return value;
    },
    at: (line: number) => (numbers[SLOT.line] = line),
};

// Given an array or a shape, these would answer NaN without a word.
function ofNumbersOnly(name: "min" | "max") {
    const original = Math[name].bind(Math);
    return (...values: number[]) => {
        if (values.some((value) => typeof value === "object")) {
            throw new PlainFault(`\`Math.${name}\` takes numbers, with commas between them.`);
        }
        return original(...values);
    };
}

function prompt(): never {
    throw new Halt("KEYBOARD ");
}

function structuredClone(value: unknown): unknown {
    if (typeof value !== "object" || value === null) {
        return value;
    }
    const members = Object.entries(value).map(([name, one]) => [name, structuredClone(one)]);
    const copy = Array.isArray(value) ? [] : { __proto__: NO_SUCH_MEMBER };
    return Object.assign(copy, Object.fromEntries(members));
}

// What a browser or Node has beside the language. Every method of the console prints.
const console = new Proxy({}, { get: () => print });
Object.assign(globalThis, { console, alert: print, prompt, structuredClone, module: {} });
Object.assign(globalThis, { Point, Circle, Rect, flappy$: flappy });
for (const { prototype } of [Point, Circle, Rect, Array, Number]) {
    Object.setPrototypeOf(prototype, NO_SUCH_MEMBER);
}
Object.setPrototypeOf(Math, NO_SUCH_MEMBER);
Object.assign(Math, { min: ofNumbersOnly("min"), max: ofNumbersOnly("max") });

function shapeAt(kind: Kind, at: number): object {
    if (kind === "rect") {
        return Object.seal(new Rect(number(at), number(at + 1), number(at + 2), number(at + 3)));
    }
    const [x, y] = [number(at), number(at + 1)];
    return Object.seal(kind === "point" ? new Point(x, y) : new Circle(x, y, number(at + 4)));
}

function argumentsFor({ kindA, kindB, takes }: Exercise): unknown[] {
    const first = shapeAt(kindA, A_AT);
    switch (takes) {
        case "walls":
            return [
                first,
                WALLS_AT.filter((at) => number(at + 2) > 0).map((at) => shapeAt("rect", at)),
            ];
        case "dx":
            return [first, shapeAt(kindB, B_AT), number(DX_AT)];
        case "axis":
            return [first, shapeAt(kindB, B_AT), shapeAt("point", AXIS_AT)];
        default:
            return [first, shapeAt(kindB, B_AT)];
    }
}

function call(exercise: Exercise): string {
    const called = functions[exercise.index];
    if (!called) {
        return `TODO ${exercise.name}`;
    }
    flappy.notes.begin();
    const result = called(...argumentsFor(exercise));
    const isTest = exercise.returns === "bool";
    if (result === undefined) {
        return `UNRETURNED ${exercise.name}`;
    }
    if (typeof result !== "number" && typeof result !== "boolean") {
        return `THREW ${wordsOfResult(result, isTest)}`;
    }
    numbers[SLOT.value] = Number(isTest ? Boolean(result) : result);
    return "";
}

// The student's text starts on the first line, so that its lines keep their numbers.
function load(text: string): string {
    const end = text.indexOf("\n");
    ({ exercises } = JSON.parse(text.slice(0, end)) as { exercises: Exercise[] });
    const found = exercises.map(
        ({ name }) => `typeof ${name} === "function" ? ${name} : undefined`,
    );
    const code = `(() => { "use strict"; ${text.slice(end + 1)}\n;return [${found.join()}]; })()`;
    functions = (0, eval)(code) as typeof functions;
    return "";
}

function readLetter(): string {
    const pieceLength = 4096;
    const whole = letter.subarray(0, number(SLOT.letter));
    let text = "";
    for (let at = 0; at < whole.length; at += pieceLength) {
        const piece = whole.subarray(at, at + pieceLength);
        text += Reflect.apply(String.fromCharCode, undefined, piece) as string;
    }
    return text;
}

function replyToFault(fault: unknown): string {
    if (fault instanceof Halt) {
        return fault.message;
    }
    // With no memory even for an error, the engine throws null.
    if (fault === null || /^InternalError: (out of memory|string too long)/.test(textOf(fault))) {
        return "NO_MEMORY ";
    }
    const stack = fault instanceof Error ? (fault.stack ?? "") : "";
    const [, inside = "", line = "0"] = /at (\S+) \(<input>:(\d+)/.exec(stack) ?? [];
    const missing = /^ReferenceError: '?(\w+)'? is not defined/.exec(textOf(fault))?.[1];
    if (missing === "TODO") {
        return `TODO ${inside}`;
    }
    if (exercises.some(({ name }) => name === missing)) {
        return `TODO ${missing ?? ""}`;
    }
    numbers[SLOT.value] = textOf(fault).endsWith("is read-only") ? lastChanged : Number(line);
    return `THREW ${wordsOfFault(fault)}`;
}

function answer(request: number): string {
    if (request === layout.requests.load) {
        return load(readLetter());
    }
    const exercise = exercises[request];
    return exercise ? call(exercise) : flappy.notes.lines();
}

export function serve(): void {
    let reply: string;
    try {
        reply = answer(number(SLOT.request));
    } catch (fault) {
        reply = replyToFault(fault);
    }
    putText(letter, 0, reply);
    numbers[SLOT.letter] = reply.length;
}
