// The lessons' listings in JavaScript, function for function as in the C.
// Each keeps the C's comments, because a lesson finds the line to mark by
// its words. The lessons leave out the word `export` and the types.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, r: number}} Circle
 * @typedef {{x: number, y: number, w: number, h: number}} Rect
 * @typedef {{area: Rect, rects: Rect[], quarters: Region[]}} Region
 * @typedef {{name: string, id: number}} Thing
 * @typedef {{y: number, speed: number, gravity: number, saved: number}} Flap
 */

/** @param {Rect} a @param {Rect} b */
export function aabb_hit(a, b) {
    return a.x + a.w >= b.x && // a's right reaches b's left
           a.x <= b.x + b.w && // a's left is not past b's right
           a.y + a.h >= b.y && // a's bottom reaches b's top
           a.y <= b.y + b.h;   // a's top is not below b's bottom
}

/** @param {Rect} a @param {Rect} b */
export function aabb_overlap(a, b) {
    return a.x + a.w > b.x && // a's right is past b's left
           a.x < b.x + b.w && // a's left is short of b's right
           a.y + a.h > b.y && // a's bottom is below b's top
           a.y < b.y + b.h;   // a's top is above b's bottom
}

/** @param {Rect} a @param {Rect} b */
export function aabb_hit_not_apart(a, b) {
    const apart = a.x + a.w < b.x || // a is wholly left of b
                 a.x > b.x + b.w || // a is wholly right of b
                 a.y + a.h < b.y || // a is wholly above b
                 a.y > b.y + b.h;   // a is wholly below b
    return !apart;
}

/** @param {Rect} a @param {Rect} b */
export function aabb_overlap_not_apart(a, b) {
    const apart = a.x + a.w <= b.x || // a is left of b, or flush
                 a.x >= b.x + b.w || // a is right of b, or flush
                 a.y + a.h <= b.y || // a is above b, or flush
                 a.y >= b.y + b.h;   // a is below b, or flush
    return !apart;
}

/** @param {Point} p @param {Rect} r */
export function point_rect_hit(p, r) {
    return p.x >= r.x &&       // not past the left side
           p.x <= r.x + r.w && // not past the right side
           p.y >= r.y &&       // not past the top
           p.y <= r.y + r.h;   // not past the bottom
}

/** @param {Point} p @param {Rect} r */
export function point_rect_overlap(p, r) {
    return p.x > r.x &&       // inside the left side
           p.x < r.x + r.w && // inside the right side
           p.y > r.y &&       // inside the top
           p.y < r.y + r.h;   // inside the bottom
}

/** @param {Point} a @param {Point} b */
export function point_point_hit(a, b) {
    return a.x === b.x && // the same place across
           a.y === b.y;   // and the same place down
}

/** @param {Point} a @param {Point} b @param {number} tolerance */
export function point_point_near(a, b, tolerance) {
    const dx = a.x - b.x;
    const dy = a.y - b.y;
    return dx * dx + dy * dy <= tolerance * tolerance;
}

/** @param {Point} p @param {Circle} c */
export function point_circle_hit(p, c) {
    const dx = p.x - c.x;
    const dy = p.y - c.y;
    return dx * dx + dy * dy <= c.r * c.r;
}

/** @param {Point} p @param {Circle} c */
export function point_circle_overlap(p, c) {
    const dx = p.x - c.x;
    const dy = p.y - c.y;
    return dx * dx + dy * dy < c.r * c.r;
}

/** @param {Circle} a @param {Circle} b */
export function circle_circle_hit(a, b) {
    const dx = a.x - b.x;
    const dy = a.y - b.y;
    const radii = a.r + b.r;
    return dx * dx + dy * dy <= radii * radii;
}

/** @param {Circle} a @param {Circle} b */
export function circle_circle_overlap(a, b) {
    const dx = a.x - b.x;
    const dy = a.y - b.y;
    const radii = a.r + b.r;
    return dx * dx + dy * dy < radii * radii;
}

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
    return Math.min(Math.max(value, low), high);
}

/** @param {Circle} c @param {Rect} r */
export function circle_rect_hit(c, r) {
    // The point of the rect that is nearest to the circle's centre.
    const x = clamp(c.x, r.x, r.x + r.w);
    const y = clamp(c.y, r.y, r.y + r.h);
    const dx = x - c.x;
    const dy = y - c.y;
    return dx * dx + dy * dy <= c.r * c.r;
}

/** @param {Circle} c @param {Rect} r */
export function circle_rect_overlap(c, r) {
    // From the circle's centre to the nearest point of the rect.
    const dx = clamp(c.x, r.x, r.x + r.w) - c.x;
    const dy = clamp(c.y, r.y, r.y + r.h) - c.y;
    return dx * dx + dy * dy < c.r * c.r;
}

/** @param {Point} from @param {Point} to @param {Point} p */
export function line_side(from, to, p) {
    // More than 0 if p is on the right, less on the left, and 0 in line.
    return (to.x - from.x) * (p.y - from.y) -
           (to.y - from.y) * (p.x - from.x);
}

/** @param {Point} from @param {Point} to */
function line_bounds(from, to) {
    return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y),
             w: Math.abs(to.x - from.x), h: Math.abs(to.y - from.y) };
}

/** @param {Point} p @param {Point} from @param {Point} to */
export function point_line_hit(p, from, to) {
    return line_side(from, to, p) === 0 &&  // in line,
           p.x >= Math.min(from.x, to.x) && // not left of both ends,
           p.x <= Math.max(from.x, to.x) && // nor right of both,
           p.y >= Math.min(from.y, to.y) && // nor above both,
           p.y <= Math.max(from.y, to.y);   // nor below both
}

/** @param {Circle} c @param {Point} from @param {Point} to */
export function circle_line_hit(c, from, to) {
    const dx = to.x - from.x, dy = to.y - from.y;
    const length_squared = dx * dx + dy * dy;
    const along = (c.x - from.x) * dx + (c.y - from.y) * dy;
    if (along <= 0 || along >= length_squared) { // an end is nearest
        return point_circle_hit(along <= 0 ? from : to, c);
    }
    const side = line_side(from, to, c); // distance times length
    return side * side <= c.r * c.r * length_squared;
}

/** @param {Rect} r @param {Point} from @param {Point} to */
export function rect_line_hit(r, from, to) {
    if (!aabb_hit(line_bounds(from, to), r)) {
        return false;
    }
    const a = line_side(from, to, { x: r.x, y: r.y });
    const b = line_side(from, to, { x: r.x + r.w, y: r.y });
    const c = line_side(from, to, { x: r.x + r.w, y: r.y + r.h });
    const d = line_side(from, to, { x: r.x, y: r.y + r.h });
    const all_right = a > 0 && b > 0 && c > 0 && d > 0;
    const all_left = a < 0 && b < 0 && c < 0 && d < 0;
    return !all_right && !all_left; // the corners are not on one side
}

/** @param {Point} a1 @param {Point} a2 @param {Point} b1 @param {Point} b2 */
export function line_line_hit(a1, a2, b1, b2) {
    // Less than 0 when the two ends are on both sides of the other line.
    const a_sides = line_side(b1, b2, a1) * line_side(b1, b2, a2);
    const b_sides = line_side(a1, a2, b1) * line_side(a1, a2, b2);
    if (a_sides === 0 && b_sides === 0) { // perhaps all in one line
        return aabb_hit(line_bounds(a1, a2), line_bounds(b1, b2));
    }
    return a_sides <= 0 && // a reaches across b's line
           b_sides <= 0;   // and b across a's
}

/** @param {Point} p @param {Point} a @param {Point} b @param {Point} c */
export function point_triangle_hit(p, a, b, c) {
    const inside = line_side(a, b, c); // the side with the third corner
    return line_side(a, b, p) * inside >= 0 && // p is on that side of ab,
           line_side(b, c, p) * inside >= 0 && // and of bc,
           line_side(c, a, p) * inside >= 0;   // and of ca
}

/** @param {Point[]} corners */
function edges(corners) {
    return corners.map((p, i) => [p, corners[(i + 1) % corners.length]]);
}

/** @param {Point} p @param {Point} from @param {Point} to */
function ray_crosses(p, from, to) {
    // The ray goes right from p. A corner level with it counts as above.
    const goes_down = from.y <= p.y && to.y > p.y;
    const goes_up = from.y > p.y && to.y <= p.y;
    const side = line_side(from, to, p);
    return (goes_down && side > 0) || (goes_up && side < 0);
}

/** @param {Point} p @param {Point[]} corners */
export function point_polygon_hit(p, corners) {
    let crossings = 0;
    for (const [from, to] of edges(corners)) {
        if (point_line_hit(p, from, to)) {
            return true; // on the outline
        }
        crossings += ray_crosses(p, from, to) ? 1 : 0;
    }
    return crossings % 2 === 1; // each crossing goes in or comes out
}

/** @param {Circle} c @param {Point[]} corners */
export function circle_polygon_hit(c, corners) {
    for (const [from, to] of edges(corners)) {
        if (circle_line_hit(c, from, to)) {
            return true; // it meets an edge
        }
    }
    return point_polygon_hit({ x: c.x, y: c.y }, corners);
}

/** @param {Rect} r @param {Point[]} corners */
export function rect_polygon_hit(r, corners) {
    for (const [from, to] of edges(corners)) {
        if (rect_line_hit(r, from, to)) {
            return true; // it meets an edge
        }
    }
    return point_polygon_hit({ x: r.x, y: r.y }, corners);
}

/** @param {Point} a1 @param {Point} a2 @param {Point[]} corners */
export function line_polygon_hit(a1, a2, corners) {
    for (const [from, to] of edges(corners)) {
        if (line_line_hit(a1, a2, from, to)) {
            return true; // it meets an edge
        }
    }
    return point_polygon_hit(a1, corners);
}

/** @param {Point[]} a @param {Point[]} b */
export function polygon_polygon_hit(a, b) {
    for (const [a1, a2] of edges(a)) {
        for (const [b1, b2] of edges(b)) {
            if (line_line_hit(a1, a2, b1, b2)) {
                return true; // two edges meet
            }
        }
    }
    return point_polygon_hit(a[0], b) || // a is inside b
           point_polygon_hit(b[0], a);   // b is inside a
}

/** @param {Point} from @param {Point} to */
function edge_axis(from, to) {
    const dx = to.x - from.x, dy = to.y - from.y;
    const length = Math.sqrt(dx * dx + dy * dy);
    return { x: dy / length, y: -dx / length }; // a quarter turn
}

/** @param {Point[]} corners @param {Point} axis */
function polygon_shadow(corners, axis) {
    const along = corners.map((p) => p.x * axis.x + p.y * axis.y);
    return [Math.min(...along), Math.max(...along)];
}

/** @param {Point[]} a @param {Point[]} b */
export function polygon_push(a, b) {
    let depth = Infinity, normal = { x: 0, y: 0 };
    for (const [from, to] of [...edges(a), ...edges(b)]) {
        const axis = edge_axis(from, to);
        const [a_start, a_end] = polygon_shadow(a, axis);
        const [b_start, b_end] = polygon_shadow(b, axis);
        const forward = b_end - a_start, back = a_end - b_start;
        if (Math.min(forward, back) < 0) {
            return [-1, axis]; // a gap: this axis separates them
        }
        if (Math.min(forward, back) < depth) {
            depth = Math.min(forward, back); // the shortest way out so far
            normal = back < forward ? { x: -axis.x, y: -axis.y } : axis;
        }
    }
    return [depth, normal];
}

/** @param {number} low @param {number} high @param {number} speed */
function enter_time(low, high, speed) {
    if (speed === 0) { // from the start, or never
        return low <= 0 && high >= 0 ? 0 : Infinity;
    }
    return Math.max(0, Math.min(low / speed, high / speed));
}

/** @param {number} low @param {number} high @param {number} speed */
function leave_time(low, high, speed) {
    if (speed === 0) {
        return 1;
    }
    return Math.min(1, Math.max(low / speed, high / speed));
}

/** @param {Rect} a @param {Rect} b @param {Point} move */
export function aabb_sweep(a, b, move) {
    // How far a must move to touch each side of b.
    const left = b.x - (a.x + a.w), right = b.x + b.w - a.x;
    const top = b.y - (a.y + a.h), bottom = b.y + b.h - a.y;
    const enter = Math.max(enter_time(left, right, move.x),
                           enter_time(top, bottom, move.y));
    const leave = Math.min(leave_time(left, right, move.x),
                           leave_time(top, bottom, move.y));
    if (enter > leave) {
        return -1; // the two axes never meet at once
    }
    return enter;
}

/** @param {Rect} box @param {Rect} wall @param {Point} move */
export function wall_stick(box, wall, move) {
    if (aabb_overlap(box, wall)) {
        return box; // too late: no move can now be made
    }
    const x = box.x + move.x, y = box.y + move.y;
    return { ...box, x, y }; // perhaps in the wall by now
}

/** @param {Rect} box @param {Rect} wall @param {Point} move */
export function wall_undo(box, wall, move) {
    const moved = { ...box, x: box.x + move.x, y: box.y + move.y };
    if (aabb_overlap(moved, wall)) {
        return box; // back to where it was
    }
    return moved;
}

/** @param {Rect} box @param {Rect} wall @param {number} dx @param {number} gap */
export function wall_snap(box, wall, dx, gap) {
    const x = box.x + dx;
    if (!aabb_overlap({ ...box, x }, wall)) {
        return x; // nothing is in the way
    }
    if (dx > 0) {
        return wall.x - box.w - gap; // against the wall's left side
    }
    return wall.x + wall.w + gap; // against its right side
}

/** @param {Rect} box @param {Rect} wall @param {Point} move */
export function wall_slide(box, wall, move) {
    let x = box.x + move.x; // across first
    if (aabb_overlap({ ...box, x }, wall)) {
        x = move.x > 0 ? wall.x - box.w : wall.x + wall.w;
    }
    let y = box.y + move.y; // then down, even if the wall stopped it across
    if (aabb_overlap({ ...box, x, y }, wall)) {
        y = move.y > 0 ? wall.y - box.h : wall.y + wall.h;
    }
    return { ...box, x, y };
}

/** @param {Rect} box @param {Rect} wall @param {number} dx */
export function wall_bounce(box, wall, dx) {
    // Gives the box's new x, and its dx for the next move.
    const x = box.x + dx;
    if (!aabb_overlap({ ...box, x }, wall)) {
        return [x, dx]; // nothing is in the way
    }
    const flush = dx > 0 ? wall.x - box.w : wall.x + wall.w;
    return [flush - (x - flush), -dx]; // as far out as it went in
}

/** @param {Rect} player @param {Rect[]} rects */
export function brute_hit(player, rects) {
    let hit = false;
    for (const rect of rects) { // every one of them
        hit = aabb_hit(player, rect) || hit;
    }
    return hit;
}

/** @param {Rect} player @param {Region[]} nodes */
export function nodes_hit(player, nodes) {
    let hit = false;
    for (const node of nodes) {
        if (aabb_hit(player, node.area)) { // or skip all that is in it
            hit = brute_hit(player, node.rects) || hit;
        }
    }
    return hit;
}

/** @param {Rect} player @param {Region[]} cells @param {number} columns @param {number} size */
export function grid_hit(player, cells, columns, size) {
    const left = Math.floor(player.x / size);
    const top = Math.floor(player.y / size);
    const right = Math.floor((player.x + player.w) / size);
    const bottom = Math.floor((player.y + player.h) / size);
    let hit = false;
    for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
            const cell = cells[row * columns + column];
            hit = brute_hit(player, cell.rects) || hit;
        }
    }
    return hit;
}

/** @param {Rect} player @param {Region} node @returns {boolean} */
export function quadtree_hit(player, node) {
    if (!aabb_hit(player, node.area)) { // skip all that is in it
        return false;
    }
    if (node.quarters.length === 0) {
        return brute_hit(player, node.rects);
    }
    let hit = false;
    for (const quarter of node.quarters) {
        hit = quadtree_hit(player, quarter) || hit;
    }
    return hit;
}

/** @param {Rect} player @param {Rect[]} cars */
export function first_hit(player, cars) {
    for (let i = 0; i < cars.length; i++) {
        if (aabb_hit(player, cars[i])) {
            return i; // one is enough: stop looking
        }
    }
    return -1; // every car was tested, and missed
}

/** @param {Thing[]} boxes @param {number} index */
export function find_by_index(boxes, index) {
    if (index >= 0 && index < boxes.length) {
        return boxes[index]; // found, with no search at all
    }
    return null; // nothing: it is past the end
}

/** @param {Thing[]} boxes @param {string} name */
export function find_by_name(boxes, name) {
    for (const box of boxes) {
        if (box.name === name) {
            return box; // found: the first with this name
        }
    }
    return null; // nothing: no box has it
}

/** @param {Thing[]} boxes @param {number} id */
export function find_by_id(boxes, id) {
    for (const box of boxes) {
        if (box.id === id) {
            return box; // found: the only one with this id
        }
    }
    return null; // nothing: it has been deleted
}

const TICK = 1 / 60;

/** @param {Flap} flap @param {number} seconds */
function fly(flap, seconds) {
    if (flap.y > 0) {
        return; // it has landed
    }
    flap.speed += flap.gravity * seconds;
    flap.y += flap.speed * seconds;
}

/** @param {Flap} flap */
export function frame_with_one_step(flap) {
    // The clock is ignored,
    fly(flap, TICK); // so more frames make a faster game
}

/** @param {Flap} flap @param {number} seconds */
export function frame_with_scaled_step(flap, seconds) {
    fly(flap, seconds); // a different sum on every screen
}

/** @param {Flap} flap @param {number} seconds */
export function frame_with_fixed_steps(flap, seconds) {
    flap.saved += seconds;
    while (flap.saved >= TICK) { // perhaps twice, perhaps not at all
        fly(flap, TICK);         // the same sum on every screen
        flap.saved -= TICK;
    }
}
