// Draws a case: the grid, the shapes, and any move or axis.
import type { Exercise, Trial } from "../../checker/types";
import { type Child, svg } from "../dom";
import { extrasOf } from "../handouts";
import { type Case, type Figure, type Point, centreOf, stillShapes } from "./case";
import type { View } from "./view";

const GRID_PIXELS = 30;
const DIGIT_PIXELS = 6;
const POINT_RADIUS = 7;

export function line(from: Point, to: Point, style: string): SVGElement {
    return svg("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, class: style });
}

export function drawGrid(view: View): Child[] {
    const step = view.stepOf(GRID_PIXELS);
    const { width, height } = view;
    const xs = view.ticks("x", 0, step);
    const labelPixels = DIGIT_PIXELS * (1 + Math.max(...xs.map((value) => `${value}`.length)));
    const labelStep = view.stepOf(labelPixels);
    const columns = xs.flatMap((value) => {
        const { x } = view.toScreen({ x: value, y: 0 });
        const room = width - x - 3 * DIGIT_PIXELS; // up to the axis's name
        const fits = value % labelStep === 0 && x > GRID_PIXELS && room > labelPixels;
        return [
            line({ x, y: 0 }, { x, y: height }, ""),
            fits && svg("text", { x: x + 3, y: 12 }, `${value}`),
        ];
    });
    const rows = view.ticks("y", 0, step).flatMap((value) => {
        const { y } = view.toScreen({ x: 0, y: value });
        const fits = y > GRID_PIXELS && y < height - GRID_PIXELS / 2;
        return [
            line({ x: 0, y }, { x: width, y }, ""),
            fits && svg("text", { x: 4, y: y - 3 }, `${value}`),
        ];
    });
    return [
        ...columns,
        ...rows,
        svg("text", { x: width - 5, y: 12, "text-anchor": "end" }, "x→"),
        svg("text", { x: 4, y: height - 5 }, "y↓"),
    ];
}

function outline(view: View, figure: Figure, style: string): SVGElement {
    const { x, y } = view.toScreen(figure);
    return figure.w > 0
        ? svg("rect", {
              x,
              y,
              width: figure.w * view.scale,
              height: figure.h * view.scale,
              class: style,
          })
        : svg("circle", { cx: x, cy: y, r: figure.r * view.scale || POINT_RADIUS, class: style });
}

function label(
    view: View,
    figure: Figure,
    name: string,
    role: string,
    isAbove: boolean,
): SVGElement {
    const reach = (figure.h / 2 + figure.r) * view.scale || POINT_RADIUS;
    const { x, y } = view.toScreen(centreOf(figure));
    return svg(
        "text",
        { x, y: isAbove ? y - reach - 6 : y + reach + 15, class: `name ${role}` },
        name,
    );
}

function drawMove(view: View, exercise: Exercise, input: Case, trial: Trial): Child[] {
    const { a, dx } = input;
    const from = view.toScreen(centreOf(a));
    const tip = from.x + dx * view.scale;
    const back = -9 * Math.sign(dx);
    const ending = (answer: string | null, style: string) => {
        const x = extrasOf(exercise).endsAt?.(input, Number(answer ?? NaN)) ?? NaN;
        return (
            trial.shade !== "not-asked" && Number.isFinite(x) && outline(view, { ...a, x }, style)
        );
    };
    return [
        ending(trial.expected, "ends right"),
        trial.got !== trial.expected && ending(trial.got, "ends wrong"),
        dx !== 0 &&
            svg("path", {
                class: "arrow",
                d: `M${from.x} ${from.y}H${tip}m${back} -6l${-back} 6l${back} 6`,
            }),
    ];
}

export function drawCase(view: View, exercise: Exercise, input: Case, trial: Trial): Child[] {
    const hasWalls = exercise.takes === "walls";
    const still = stillShapes(input, hasWalls);
    const dot = view.toScreen(centreOf(input.a));
    // Each name goes on the side away from the other shape.
    const isAbove = (figure: Figure) => centreOf(input.a).y <= centreOf(figure).y;
    return [
        ...still.map((figure) => outline(view, figure, "shape still")),
        outline(view, input.a, "shape moving"),
        ...(exercise.takes === "dx" ? drawMove(view, exercise, input, trial) : []),
        svg("circle", { cx: dot.x, cy: dot.y, r: 3.5, class: "dot" }),
        ...still.map((figure, i) =>
            label(
                view,
                figure,
                exercise.nameB + (hasWalls ? `[${i}]` : ""),
                "still",
                !isAbove(figure),
            ),
        ),
        label(view, input.a, exercise.nameA, "moving", isAbove(input.b)),
    ];
}
