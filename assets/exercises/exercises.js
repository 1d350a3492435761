// Eight exercises in collision detection, easiest first.
//
// Replace each `return TODO;` with your own code, and press Check. You
// may add functions of your own, call one exercise from another, and
// use console.log: the lab shows what you printed for the input that
// went wrong.
//
// A Point has x and y, a Circle x, y and r, and a Rect x, y, w and h,
// as in `r.x + r.w`. Remember that y grows downward, so a rect's bottom
// edge is at y + h. For a square root there is `Math.sqrt`.

// 1. Is the point in the rect? A point exactly on an edge is in.
//
//     x       x + w
//     +-------+  y
//     |   p   |
//     +-------+  y + h
function point_in_rect(p, r) {
    return TODO;
}

// 2. Do the rects hit? Touching, along an edge or at a corner, is a
// hit.
//
//     +-----+
//     | a +-|---+        Think of their shadows on the x axis,
//     +---|-+ b |        and then on the y axis.
//         +-----+
function rects_hit(a, b) {
    return TODO;
}

// 3. Do the rects overlap? This time touching is NOT enough: a box that
// stands on the floor touches it, but is not stuck in it.
function rects_overlap(a, b) {
    return TODO;
}

// 4. Is the point in the circle? A point exactly on the rim is in.
// Pythagoras can tell you how far it is from the centre.
function point_in_circle(p, c) {
    return TODO;
}

// 5. Do the circles hit? Touching is a hit, and so is one lying inside
// the other.
function circles_hit(a, b) {
    return TODO;
}

// 6. Does the circle hit the rect? Touching is a hit, and so is one
// lying inside the other. Which point of the rect is nearest to the
// circle's centre?
function circle_hits_rect(c, r) {
    return TODO;
}

// 7. The box tries to move sideways by dx, which is negative for a move
// to the left. Return its new x. If the move would leave it overlapping
// the wall (as in exercise 3), it stops flush against the side that it
// came from. Otherwise it makes the whole move.
//
//     +-----+      +------+             +-----+------+
//     | box | ---> | wall |   becomes   | box | wall |
//     +-----+      +------+             +-----+------+
//
// The box never starts out overlapping the wall, and dx is neither 0
// nor enough to jump over it.
function snap_x(box, wall, dx) {
    return TODO;
}

// 8. Now the box may be fast enough to jump over the wall, so look at
// its whole path. It moves sideways by dx, which may be negative or 0.
// Return the fraction of the move that it has made when it first
// touches the wall: 0.5 for halfway, 1 for the very end. Return 0 if
// they hit (as in exercise 2) before it moves, and -1 if they never
// touch.
//
//     +-----+         +-+
//     | box | --------|-|------->
//     +-----+         +-+
function sweep_x(box, wall, dx) {
    return TODO;
}
