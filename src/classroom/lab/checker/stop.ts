import type { AnswerKind } from "./types";

/** Thrown through the student's code, to end it. */
export class Stop extends Error {
    constructor(
        readonly kind: AnswerKind,
        readonly value = 0,
    ) {
        super(kind);
    }
}

export function stop(kind: AnswerKind, value?: number): never {
    throw new Stop(kind, value);
}
