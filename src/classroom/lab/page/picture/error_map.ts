// The error map. One shape keeps still while the other is tried everywhere around it, and each spot
// is shaded by what the function says when the moving shape's centre is there.
import type { Shade } from "../../checker/types";
import { svg } from "../dom";
import { type Case, centreOf, numbersOf } from "./case";
import type { View } from "./view";

export const CELL_PIXELS = 2.5; // or up to twice that

const BAND_PIXELS = 16;
const MS_BETWEEN_PAUSES = 12;

// Past either of these, the map is left unfinished. An endless loop is slow to find, and after any
// accident the program must be started again.
const MOST_MS = 5000;
const MOST_MS_IN_ACCIDENTS = 300;

export type Judge = (numbers: number[]) => Shade;

/** The spots that are left when time runs out are untried. */
export type Spot = Shade | "untried";

export interface ErrorMap {
    /** Screen pixels: the centre of the first cell, and the side of each. */
    left: number;
    top: number;
    cell: number;
    rows: Spot[][];
}

export const isWrong = (shade: Spot) =>
    !shade.startsWith("right") && shade !== "not-asked" && shade !== "untried";

const pause = () => new Promise((resolve) => setTimeout(resolve));

/** The spots include the case itself, and lie exactly on edges, where touching is decided. */
export async function makeMap(
    input: Case,
    view: View,
    judge: Judge,
    signal: AbortSignal,
): Promise<ErrorMap> {
    const step = view.stepOf(CELL_PIXELS);
    const centre = centreOf(input.a);
    const [xs, ys] = [view.ticks("x", centre.x, step), view.ticks("y", centre.y, step)];
    const first = view.toScreen({ x: xs[0] ?? 0, y: ys[0] ?? 0 });
    const map: ErrorMap = {
        left: first.x,
        top: first.y,
        cell: step * view.scale,
        rows: ys.map(() => xs.map(() => "untried")),
    };
    const numbers = numbersOf(input);
    const spent = { ms: 0, msSincePause: 0, msInAccidents: 0 };
    for (const [i, y] of ys.entries()) {
        const row = map.rows[i] ?? [];
        for (const [j, x] of xs.entries()) {
            [numbers[0], numbers[1]] = [x - input.a.w / 2, y - input.a.h / 2];
            const before = performance.now();
            row[j] = judge(numbers);
            const ms = performance.now() - before;
            spent.ms += ms;
            if (row[j] === "no-answer") {
                spent.msInAccidents += ms;
            }
            if ((spent.msSincePause += ms) > MS_BETWEEN_PAUSES) {
                spent.msSincePause = 0;
                await pause();
            }
            const isTooSlow = spent.ms > MOST_MS || spent.msInAccidents > MOST_MS_IN_ACCIDENTS;
            if (signal.aborted || isTooSlow) {
                return map;
            }
        }
    }
    return map;
}

interface Traced {
    /** Its runs along the rows. */
    area: string;
    outline: string;
    /** Cells that stand alone. */
    lone: string;
    /** A wide square on each cell of its rim. */
    band: string;
    hasInside: boolean;
}

/** Paths for each shade, in cells. */
function trace({ rows, cell }: ErrorMap) {
    const paths = new Map<Spot, Traced>();
    const wide = BAND_PIXELS / cell;
    const square = `m${-wide / 2} ${-wide / 2}h${wide}v${wide}h${-wide}z`;
    rows.forEach((row, y) => {
        let runStart = 0;
        row.forEach((shade, x) => {
            const path = paths.get(shade) ?? {
                area: "",
                outline: "",
                lone: "",
                band: "",
                hasInside: false,
            };
            paths.set(shade, path);
            const sides = [
                row[x - 1] !== shade && `M${x} ${y}v1`,
                row[x + 1] !== shade && `M${x + 1} ${y}v1`,
                rows[y - 1]?.[x] !== shade && `M${x} ${y}h1`,
                rows[y + 1]?.[x] !== shade && `M${x} ${y + 1}h1`,
            ].filter(Boolean);
            path.outline += sides.join("");
            if (sides.length === 0) {
                path.hasInside = true;
            } else if (sides.length === 4) {
                path.lone += `M${x + 0.5} ${y + 0.5}h0`;
            } else {
                path.band += `M${x + 0.5} ${y + 0.5}${square}`;
            }
            if (row[x + 1] !== shade) {
                path.area += `M${runStart} ${y}H${x + 1}v1H${runStart}z`;
                runStart = x + 1;
            }
        });
    });
    return paths;
}

export function drawMap(map: ErrorMap): SVGElement[] {
    const { left, top, cell } = map;
    const transform = `translate(${left - cell / 2} ${top - cell / 2}) scale(${cell})`;
    const byRightFirst = [...trace(map)].sort(
        ([a], [b]) => Number(isWrong(a)) - Number(isWrong(b)),
    );
    return byRightFirst.map(([shade, { area, outline, lone, band, hasInside }]) =>
        // The pattern is cut to the area's shape, so that it keeps its size on the screen.
        // A mistake about touching is a mere line, which a shape's edge would hide, so it is widened.
        svg(
            "g",
            { class: shade, "data-shade": shade },
            svg(
                "clipPath",
                { id: `area-${shade}` },
                svg("path", { d: isWrong(shade) && !hasInside ? band : area, transform }),
            ),
            svg("rect", {
                class: "area",
                width: "100%",
                height: "100%",
                "clip-path": `url(#area-${shade})`,
            }),
            isWrong(shade) && svg("path", { class: "outline", d: outline, transform }),
            isWrong(shade) && svg("path", { class: "lone", d: lone, transform }),
        ),
    );
}
