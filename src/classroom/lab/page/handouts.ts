// What the lab shows of each exercise. The statements are the comments in the handouts themselves.
import { LANGUAGE } from "@language/page";
import type { Exercise, FileName } from "../checker/types";
import { type Case, caseOf } from "./picture/case";

export const FILE_NAMES = Object.keys(LANGUAGE.handouts);

export const handout = (file: FileName) => LANGUAGE.handouts[file] ?? "";

interface Extras {
    lesson: string;
    /** What is drawn until there is a failing case. */
    example: Case;
    /** For a box that moves: the x at which an answer leaves it. */
    endsAt?: (input: Case, answer: number) => number;
}

const BOX = { x: 0, y: 1, w: 2, h: 2 };
const WALL = { x: 4, y: 0, w: 2, h: 4 };
const RECT = { x: 2, y: 2, w: 4, h: 3 };
const CIRCLE = { x: 4, y: 3, r: 2 };
const WALLS = [
    { x: 5, y: 1, w: 2, h: 2 },
    { x: 3, y: 5, w: 3, h: 1 },
];

const EXTRAS: Record<string, Extras> = {
    point_in_rect: { lesson: "points", example: caseOf({ x: 3, y: 3 }, RECT) },
    rects_hit: { lesson: "boxes", example: caseOf({ x: 0, y: 1, w: 3, h: 2 }, RECT) },
    rects_overlap: { lesson: "boxes", example: caseOf({ x: 3, y: 0, w: 2, h: 2 }, RECT) },
    point_in_circle: { lesson: "points", example: caseOf({ x: 3, y: 2 }, CIRCLE) },
    circles_hit: { lesson: "pairs", example: caseOf({ x: 1.5, y: 2, r: 1 }, CIRCLE) },
    circle_hits_rect: { lesson: "pairs", example: caseOf({ x: 1, y: 1, r: 1.5 }, RECT) },
    snap_x: { lesson: "responses", example: caseOf(BOX, WALL, { dx: 3 }), endsAt: (_, x) => x },
    sweep_x: {
        lesson: "tunnelling",
        example: caseOf(BOX, WALL, { dx: 8 }),
        endsAt: ({ a, dx }, time) => a.x + dx * (time < 0 ? 1 : time),
    },
    first_hit: {
        lesson: "traffic",
        example: caseOf(
            { x: 3.5, y: 2, w: 2, h: 3.5 },
            { x: 0, y: 1, w: 2, h: 2 },
            { more: WALLS },
        ),
    },
    bounce_x: { lesson: "responses", example: caseOf(BOX, WALL, { dx: 5 }), endsAt: (_, x) => x },
    shadow_overlap: {
        lesson: "rotated",
        example: caseOf({ x: 1.5, y: -0.5, w: 2, h: 2 }, RECT, { axis: { x: 0.8, y: 0.6 } }),
    },
};

export function extrasOf(exercise: Exercise): Extras {
    const extras = EXTRAS[exercise.name];
    if (!extras) {
        throw new Error(`handouts.ts has no row for ${exercise.name}`);
    }
    return extras;
}

/** The paragraphs of its comment, without its drawing or a command to type. */
export function statementOf(exercise: Exercise): string[] {
    return LANGUAGE.commentOn(exercise.name, handout(exercise.file))
        .replace(/^\d+\. /, "")
        .split("\n\n")
        .filter((paragraph) => !paragraph.startsWith(" ") && !paragraph.includes("flappy --"))
        .map((paragraph) => paragraph.replaceAll("\n", " ").trim());
}
