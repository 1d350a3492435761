// What a moving box does about one wall, from the simplest answer, which
// is wrong, to the ones that games use. These test only where a move ends,
// so a long move can jump a thin wall; those in move/ test the whole path.
#include "collide/plain.h"

Rect wall_stick(Rect box, Rect wall, Point move) {
    if (aabb_overlap(box, wall)) {
        return box; // too late: no move can now be made
    }
    box.x += move.x;
    box.y += move.y;
    return box; // perhaps in the wall by now
}

Rect wall_undo(Rect box, Rect wall, Point move) {
    Rect moved = {box.x + move.x, box.y + move.y, box.w, box.h};
    if (aabb_overlap(moved, wall)) {
        return box; // back to where it was
    }
    return moved;
}

// The box's x after a move across. A gap of 0 leaves it flush.
double wall_snap(Rect box, Rect wall, double dx, double gap) {
    box.x += dx;
    if (!aabb_overlap(box, wall)) {
        return box.x; // nothing is in the way
    }
    if (dx > 0) {
        return wall.x - box.w - gap; // against the wall's left side
    }
    return wall.x + wall.w + gap; // against its right side
}

Rect wall_slide(Rect box, Rect wall, Point move) {
    box.x += move.x; // across first
    if (aabb_overlap(box, wall)) {
        box.x = move.x > 0 ? wall.x - box.w : wall.x + wall.w;
    }
    box.y += move.y; // then down, even if the wall stopped it across
    if (aabb_overlap(box, wall)) {
        box.y = move.y > 0 ? wall.y - box.h : wall.y + wall.h;
    }
    return box;
}

// The box's x after a move across. A bounce turns *dx round.
double wall_bounce(Rect box, Rect wall, double *dx) {
    box.x += *dx;
    if (!aabb_overlap(box, wall)) {
        return box.x; // nothing is in the way
    }
    double flush = *dx > 0 ? wall.x - box.w : wall.x + wall.w;
    *dx = -*dx;
    return flush - (box.x - flush); // as far out as it went in
}
