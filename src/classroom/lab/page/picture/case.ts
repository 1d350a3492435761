// The checker's Case, from src/classroom/checker/exercise.h: the inputs of one call.

export interface Point {
    x: number;
    y: number;
}

/** A point, a circle or a rect. The sizes that its kind does not have are 0. */
export interface Figure extends Point {
    w: number;
    h: number;
    r: number;
}

export interface Case {
    a: Figure;
    b: Figure;
    dx: number;
    axis: Point;
    /** An array of walls is `b` and these, up to the first of no width. */
    more: Figure[];
}

type Given = Partial<Figure>;

const FIGURE_NUMBERS = 5;
const MORE_WALLS = 3;

const whole = (given: Given = {}): Figure => ({ x: 0, y: 0, w: 0, h: 0, r: 0, ...given });

export function caseOf(
    a: Given,
    b: Given,
    rest: { dx?: number; axis?: Point; more?: Given[] } = {},
): Case {
    const { dx = 0, axis = { x: 0, y: 0 } } = rest;
    const more = Array.from({ length: MORE_WALLS }, (_, i) => whole(rest.more?.[i]));
    return { a: whole(a), b: whole(b), dx, axis, more };
}

export function numbersOf({ a, b, dx, axis, more }: Case): number[] {
    const flat = ({ x, y, w, h, r }: Figure) => [x, y, w, h, r];
    return [...flat(a), ...flat(b), dx, axis.x, axis.y, ...more.flatMap(flat)];
}

export function caseFromNumbers(numbers: number[]): Case {
    const rest = [...numbers];
    const figure = (): Figure => {
        const [x = 0, y = 0, w = 0, h = 0, r = 0] = rest.splice(0, FIGURE_NUMBERS);
        return { x, y, w, h, r };
    };
    const [a, b] = [figure(), figure()];
    const [dx = 0, x = 0, y = 0] = rest.splice(0, 3);
    return { a, b, dx, axis: { x, y }, more: Array.from({ length: MORE_WALLS }, figure) };
}

export const centreOf = ({ x, y, w, h }: Figure): Point => ({ x: x + w / 2, y: y + h / 2 });

/** The shapes that keep still. */
export function stillShapes(input: Case, hasWalls: boolean): Figure[] {
    return hasWalls ? [input.b, ...input.more].filter(({ w }) => w > 0) : [input.b];
}
