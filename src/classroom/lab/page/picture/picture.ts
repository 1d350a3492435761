// The picture of the open exercise. It shows the failing case, or else an example, over the error
// map. The first shape can be moved, and the student's function is called wherever it goes.
import type { Checker } from "../../checker/checker";
import type { Exercise, Toolchain } from "../../checker/types";
import { byId, element, fill, onClick } from "../dom";
import type { Game } from "../game";
import { extrasOf } from "../handouts";
import type { Marked } from "../marks";
import { type Case, type Point, caseFromNumbers, centreOf, numbersOf, stillShapes } from "./case";
import { CELL_PIXELS, drawMap, makeMap } from "./error_map";
import { showKey, showTrial } from "./readout";
import { drawShadows, trackOf } from "./shadows";
import { drawCase, drawGrid } from "./shapes";
import { View } from "./view";

const SNAP_PIXELS = 8;

const ARROWS: Record<string, Point | undefined> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
};

interface Scene {
    exercise: Exercise;
    /** Before anything is moved. */
    start: Case;
    input: Case;
    student: Toolchain | undefined;
    /** A function that still returns TODO has no answer, but it may print. */
    unwritten: Toolchain | undefined;
    source: string | undefined;
}

export class Picture {
    readonly #frame = element("picture");
    readonly #showsMap = byId("shows-map", HTMLInputElement);
    #scene: Scene | undefined;
    #view: View | undefined;
    #mapping = new AbortController();
    #seeIt: string[] = [];
    /** From the pointer to the moving shape's centre, while it is held. */
    #grip: Point | undefined;

    constructor(
        private readonly checker: Checker,
        game: Game,
    ) {
        new ResizeObserver(this.#layOut).observe(this.#frame);
        this.#showsMap.addEventListener("change", this.#layOut);
        this.#frame.addEventListener("keydown", this.#onKey);
        this.#frame.addEventListener("pointerdown", this.#onGrab);
        this.#frame.addEventListener("pointermove", this.#onDrag);
        this.#frame.addEventListener("lostpointercapture", () => (this.#grip = undefined));
        onClick("put-back", this.#putBack);
        onClick("see-it", () => game.openLesson(this.#seeIt));
    }

    show(exercise: Exercise, marked: Marked | undefined): void {
        const failing = marked?.mark.numbers ?? [];
        const start = failing.length > 0 ? caseFromNumbers(failing) : extrasOf(exercise).example;
        const old = this.#scene;
        const isSame = old?.exercise === exercise && old.source === marked?.source;
        if (isSame && numbersOf(old.start).join() === numbersOf(start).join()) {
            return;
        }
        const program = marked?.program?.();
        const [student, unwritten] =
            marked?.mark.result === "todo" ? [undefined, program] : [program];
        this.#scene = { exercise, start, input: start, student, unwritten, source: marked?.source };
        element("picture-heading").textContent =
            failing.length > 0 ? "The failing case" : "An example";
        element("map-name").textContent = student ? "Error map" : "Map";
        element("picture-keys").textContent =
            `Drag ${exercise.nameA}, or use the arrow keys. The map shows the answer at its dot.`;
        this.#layOut();
    }

    readonly #layOut = () => {
        const { clientWidth, clientHeight } = this.#frame;
        if (!this.#scene || clientWidth === 0 || clientHeight === 0) {
            return;
        }
        const { exercise, start } = this.#scene;
        const still = stillShapes(start, exercise.takes === "walls");
        this.#view = new View(start, still, clientWidth, clientHeight);
        fill(byId("grid", SVGElement), ...drawGrid(this.#view));
        this.#drawShapes();
        void this.#drawMap(this.#scene, this.#view);
    };

    async #drawMap({ exercise, start, student }: Scene, view: View): Promise<void> {
        this.#mapping.abort();
        const { signal } = (this.#mapping = new AbortController());
        const layer = fill(byId("map", SVGElement));
        layer.style.clipPath = exercise.takes === "axis" ? trackOf(view, start) : "";
        const judge = (numbers: number[]) => this.checker.shade(exercise.index, numbers, student);
        this.#frame.setAttribute("aria-busy", "true");
        const map = this.#showsMap.checked ? await makeMap(start, view, judge, signal) : undefined;
        if (!signal.aborted) {
            fill(layer, ...(map ? drawMap(map) : []));
            showKey(map, student !== undefined, exercise.takes === "dx");
            this.#frame.setAttribute("aria-busy", "false");
        }
    }

    #drawShapes(): void {
        if (!this.#scene || !this.#view) {
            return;
        }
        const { exercise, start, input, student, unwritten } = this.#scene;
        const trial = this.checker.try(exercise.index, numbersOf(input), student);
        if (unwritten) {
            trial.printed = this.checker.try(exercise.index, numbersOf(input), unwritten).printed;
        }
        fill(
            byId("shapes", SVGElement),
            ...(exercise.takes === "axis" ? drawShadows(this.#view, start, input) : []),
            ...drawCase(this.#view, exercise, input, trial),
        );
        showTrial(trial, student !== undefined);
        this.#seeIt = trial.seeIt?.split(" ").slice("flappy lesson".split(" ").length) ?? [];
        element("see-it").hidden = !trial.seeIt;
    }

    /** The shape stays in view, and a whole number of steps from where it started. */
    #moveCentre(to: Point, pixelsToAStep: number): void {
        if (!this.#scene || !this.#view) {
            return;
        }
        const { start, input } = this.#scene;
        const step = this.#view.stepOf(pixelsToAStep);
        const moved = { ...start.a };
        for (const axis of ["x", "y"] as const) {
            const origin = centreOf(start.a)[axis];
            const [least = 0, ...rest] = this.#view.ticks(axis, origin, step).slice(1, -1);
            const kept = Math.min(Math.max(to[axis], least), rest.at(-1) ?? least);
            moved[axis] += Math.round((kept - origin) / step) * step;
        }
        if (moved.x !== input.a.x || moved.y !== input.a.y) {
            this.#scene.input = { ...start, a: moved };
            this.#drawShapes();
        }
    }

    readonly #putBack = () => {
        if (this.#scene) {
            this.#scene.input = this.#scene.start;
            this.#drawShapes();
        }
    };

    readonly #onKey = (event: KeyboardEvent) => {
        const arrow = ARROWS[event.key];
        if (!arrow || !this.#scene || !this.#view || event.altKey) {
            return;
        }
        event.preventDefault();
        const pixels = event.shiftKey ? CELL_PIXELS : SNAP_PIXELS;
        const step = this.#view.stepOf(pixels);
        const { x, y } = centreOf(this.#scene.input.a);
        this.#moveCentre({ x: x + arrow.x * step, y: y + arrow.y * step }, CELL_PIXELS);
    };

    #pointerAt({ clientX, clientY }: PointerEvent): Point {
        const { left, top } = byId("drawing", SVGElement).getBoundingClientRect();
        return this.#view?.toPlane({ x: clientX - left, y: clientY - top }) ?? { x: 0, y: 0 };
    }

    /** A press beside the shape brings it there. */
    readonly #onGrab = (event: PointerEvent) => {
        if (!this.#scene || event.button !== 0) {
            return;
        }
        const isOnShape = event.target instanceof Element && event.target.matches(".shape.moving");
        const [pointer, centre] = [this.#pointerAt(event), centreOf(this.#scene.input.a)];
        this.#grip = isOnShape
            ? { x: centre.x - pointer.x, y: centre.y - pointer.y }
            : { x: 0, y: 0 };
        this.#frame.setPointerCapture(event.pointerId);
        this.#onDrag(event);
    };

    readonly #onDrag = (event: PointerEvent) => {
        if (this.#grip) {
            const { x, y } = this.#pointerAt(event);
            const pixels = event.shiftKey ? CELL_PIXELS : SNAP_PIXELS;
            this.#moveCentre({ x: x + this.#grip.x, y: y + this.#grip.y }, pixels);
        }
    };
}
