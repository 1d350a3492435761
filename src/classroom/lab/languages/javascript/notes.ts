// What the probes of probes.ts call, inside the engine. The notes are the lines that
// src/classroom/checker/trace.h describes. Each method that is given a value passes it on.
import { Circle, Point, Rect } from "../../../../../assets/exercises/shapes.js";

const [FIRST_KEPT, LAST_KEPT] = [64, 12];
const MOST_ITEMS = 9;

export function textOf(value: unknown, depth = 0): string {
    if (typeof value === "number") {
        return String(Number(value.toPrecision(8)));
    }
    if (typeof value === "string") {
        return JSON.stringify(value.slice(0, 60));
    }
    if (typeof value === "function" || depth > 2) {
        return "(not shown)";
    }
    if (typeof value !== "object" || value === null || value instanceof Error) {
        return String(value);
    }
    const entries = Object.entries(Array.isArray(value) ? value.slice(0, MOST_ITEMS) : value);
    const texts = entries.map(([, one]) => textOf(one, depth + 1));
    if (value instanceof Point || value instanceof Circle || value instanceof Rect) {
        return `${value.constructor.name.toLowerCase()}:${texts.join()}`;
    }
    return Array.isArray(value)
        ? `[${texts.join(", ")}]`
        : `{${entries.map(([key], i) => `${key}: ${texts[i] ?? ""}`).join(", ")}}`;
}

export class Notes {
    #kept: string[] = [];
    #skipped = 0;
    #hasBegun = false;
    /** Of the comparisons that are under way. */
    readonly #sides: unknown[] = [];

    begin(): void {
        this.#kept.length = this.#skipped = 0;
        this.#hasBegun = false;
    }

    lines(): string {
        const last = this.#kept.splice(FIRST_KEPT);
        return [...this.#kept, `0\tskip\t${this.#skipped}`, ...last].join("\n");
    }

    called(line: number, name: string, parameters: object): void {
        if (this.#hasBegun) {
            this.#note(line, "call", name);
            this.setAll(line, parameters);
        }
        this.#hasBegun = true; // the first call's are the input, which is shown already
    }

    setAll(line: number, variables: object): void {
        for (const [name, value] of Object.entries(variables)) {
            this.set(line, name, value, value);
        }
    }

    /** `x++` is worth other than what it leaves in x. */
    set(line: number, name: string, worth: unknown, value = worth): unknown {
        this.#note(line, "set", name, textOf(value));
        return worth;
    }

    returned(line: number, name: string, value?: unknown): unknown {
        this.#note(line, "return", name, textOf(value));
        return value;
    }

    jumped(line: number, word: string): void {
        this.#note(line, "jump", word);
    }

    side(value: unknown): unknown {
        this.#sides.push(value);
        return value;
    }

    compared(line: number, code: string, sign: string, value: boolean): boolean {
        const sides = this.#sides.splice(-2);
        const [left, right] = sides.map((side) => textOf(side));
        const looksEqual = left === right && sides[0] !== sides[1] && typeof sides[0] === "number";
        const worked = looksEqual ? sides.map(String) : [left, right];
        this.#note(line, "test", code, String(value), worked.join(` ${sign} `));
        return value;
    }

    tested(line: number, code: string, value: unknown): unknown {
        this.#note(line, "test", code, String(Boolean(value)));
        return value;
    }

    #note(...parts: (string | number)[]): void {
        if (this.#kept.push(parts.join("\t")) > FIRST_KEPT + LAST_KEPT) {
            this.#kept.splice(FIRST_KEPT, 1);
            this.#skipped++;
        }
    }
}
