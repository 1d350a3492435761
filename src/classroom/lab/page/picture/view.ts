// Which part of the plane is drawn, and where on the screen.
import { type Case, type Figure, type Point, centreOf } from "./case";

const MARGIN = 1.3;
const MARGIN_WITH_AXIS = 1.6;

interface Range {
    from: number;
    to: number;
}

function rangeOf(numbers: number[]): Range {
    return { from: Math.min(...numbers), to: Math.max(...numbers) };
}

export class View {
    /** Pixels to a unit. */
    readonly scale: number;
    readonly topLeft: Point;

    /** It takes in the moving shape where it is, and wherever it would meet a still one. */
    constructor(
        { a, dx, axis }: Case,
        still: Figure[],
        readonly width: number,
        readonly height: number,
    ) {
        const half = { x: a.w / 2 + a.r, y: a.h / 2 + a.r };
        const centre = centreOf(a);
        const x = rangeOf([
            ...[0, dx].flatMap((move) => [centre.x + move - half.x, centre.x + move + half.x]),
            ...still.flatMap((b) => [
                b.x - b.r - half.x - Math.max(dx, 0),
                b.x + b.w + b.r + half.x - Math.min(dx, 0),
            ]),
        ]);
        const y = rangeOf([
            centre.y - half.y,
            centre.y + half.y,
            ...still.flatMap((b) => [b.y - b.r - half.y, b.y + b.h + b.r + half.y]),
        ]);
        const margin = axis.x === 0 && axis.y === 0 ? MARGIN : MARGIN_WITH_AXIS;
        this.scale = Math.min(width / (x.to - x.from), height / (y.to - y.from)) / margin;
        this.topLeft = {
            x: (x.from + x.to - width / this.scale) / 2,
            y: (y.from + y.to - height / this.scale) / 2,
        };
    }

    toScreen({ x, y }: Point): Point {
        return { x: (x - this.topLeft.x) * this.scale, y: (y - this.topLeft.y) * this.scale };
    }

    toPlane({ x, y }: Point): Point {
        return { x: this.topLeft.x + x / this.scale, y: this.topLeft.y + y / this.scale };
    }

    /** The least power of two that is this many pixels long. Sums of those are never rounded. */
    stepOf(pixels: number): number {
        return 2 ** Math.ceil(Math.log2(pixels / this.scale));
    }

    /** Every value in view, on one axis, that is a whole number of steps from `start`. */
    ticks(axis: "x" | "y", start: number, step: number): number[] {
        const from = this.topLeft[axis];
        const to = from + (axis === "x" ? this.width : this.height) / this.scale;
        const first = Math.floor((from - start) / step);
        const count = Math.ceil((to - start) / step) - first + 1;
        return Array.from({ length: count }, (_, i) => start + (first + i) * step);
    }
}
