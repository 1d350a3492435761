// For an exercise with an axis. The axis is drawn beside the shapes, with their shadows on it. The
// answer depends only on how far along it the moving shape is, so the map is cut down to one track.
import type { Child } from "../dom";
import { type Case, type Figure, type Point, centreOf } from "./case";
import { line } from "./shapes";
import type { View } from "./view";

const TRACK_PIXELS = 22;
const PIXELS_TO_AXIS = 28;

const along = (axis: Point, { x, y }: Point) => x * axis.x + y * axis.y;
const across = (axis: Point, { x, y }: Point) => y * axis.x - x * axis.y;

function cornersOf({ x, y, w, h }: Figure): Point[] {
    return [x, x + w].flatMap((side) => [y, y + h].map((level) => ({ x: side, y: level })));
}

/** The spot on the screen that is this far along the axis, and this far to its side. */
function spot(view: View, axis: Point, distance: number, aside: number): Point {
    return view.toScreen({
        x: axis.x * distance - axis.y * aside,
        y: axis.y * distance + axis.x * aside,
    });
}

/** Both ends of the axis, which are out of view. */
function endsOf(view: View, { b, axis }: Case): [number, number] {
    const far = (view.width + view.height) / view.scale;
    return [along(axis, b) - far, along(axis, b) + far];
}

/** A CSS clip-path for the map: the track on which the moving shape's centre starts. */
export function trackOf(view: View, start: Case): string {
    const middle = across(start.axis, centreOf(start.a));
    const half = TRACK_PIXELS / 2 / view.scale;
    const [from, to] = endsOf(view, start);
    const corners = [
        spot(view, start.axis, from, middle - half),
        spot(view, start.axis, to, middle - half),
        spot(view, start.axis, to, middle + half),
        spot(view, start.axis, from, middle + half),
    ];
    return `polygon(${corners.map(({ x, y }) => `${x}px ${y}px`).join()}) view-box`;
}

export function drawShadows(view: View, start: Case, { a, b, axis }: Case): Child[] {
    const pixel = 1 / view.scale;
    const sides = [start.a, b].flatMap(cornersOf).map((corner) => across(axis, corner));
    const aside = Math.max(...sides) + PIXELS_TO_AXIS * pixel;
    const shadow = (figure: Figure, level: number, role: string) => {
        const corners = cornersOf(figure).sort((p, q) => along(axis, p) - along(axis, q));
        const [first = figure, , , last = figure] = corners;
        const foot = (corner: Point) => spot(view, axis, along(axis, corner), level);
        return [
            ...[first, last].map((end) => line(view.toScreen(end), foot(end), `ray ${role}`)),
            line(foot(first), foot(last), `shadow ${role}`),
        ];
    };
    const [from, to] = endsOf(view, start);
    return [
        line(spot(view, axis, from, aside), spot(view, axis, to, aside), "axis"),
        ...shadow(a, aside - 4 * pixel, "moving"),
        ...shadow(b, aside + 4 * pixel, "still"),
    ];
}
