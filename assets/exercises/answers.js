// One way to solve each exercise.
//
// Each function stands alone, because the checker puts it in the place of
// a student's wrong one while the functions that call it are tried.

function point_in_rect(p, r) {
    return p.x >= r.x && p.x <= r.x + r.w && p.y >= r.y && p.y <= r.y + r.h;
}

function rects_hit(a, b) {
    const across = a.x <= b.x + b.w && b.x <= a.x + a.w;
    const down = a.y <= b.y + b.h && b.y <= a.y + a.h;
    return across && down;
}

function rects_overlap(a, b) {
    const across = a.x < b.x + b.w && b.x < a.x + a.w;
    const down = a.y < b.y + b.h && b.y < a.y + a.h;
    return across && down;
}

function point_in_circle(p, c) {
    return (p.x - c.x) ** 2 + (p.y - c.y) ** 2 <= c.r ** 2;
}

function circles_hit(a, b) {
    return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (a.r + b.r) ** 2;
}

function circle_hits_rect(c, r) {
    const nearestX = Math.min(Math.max(c.x, r.x), r.x + r.w);
    const nearestY = Math.min(Math.max(c.y, r.y), r.y + r.h);
    return (c.x - nearestX) ** 2 + (c.y - nearestY) ** 2 <= c.r ** 2;
}

function snap_x(box, wall, dx) {
    const x = box.x + dx;
    const across = x < wall.x + wall.w && wall.x < x + box.w;
    const down = box.y < wall.y + wall.h && wall.y < box.y + box.h;
    if (!across || !down) {
        return x;
    }
    return dx > 0 ? wall.x - box.w : wall.x + wall.w;
}

function sweep_x(box, wall, dx) {
    if (box.y > wall.y + wall.h || wall.y > box.y + box.h) {
        return -1;
    }
    if (box.x <= wall.x + wall.w && wall.x <= box.x + box.w) {
        return 0;
    }
    const gap = dx > 0 ? wall.x - (box.x + box.w) : wall.x + wall.w - box.x;
    return dx !== 0 && gap / dx >= 0 && gap / dx <= 1 ? gap / dx : -1;
}

function first_hit(box, walls) {
    return walls.findIndex((wall) => {
        const across = box.x <= wall.x + wall.w && wall.x <= box.x + box.w;
        const down = box.y <= wall.y + wall.h && wall.y <= box.y + box.h;
        return across && down;
    });
}

function bounce_x(box, wall, dx) {
    const x = box.x + dx;
    const across = x < wall.x + wall.w && wall.x < x + box.w;
    const down = box.y < wall.y + wall.h && wall.y < box.y + box.h;
    if (!across || !down) {
        return x;
    }
    const flush = dx > 0 ? wall.x - box.w : wall.x + wall.w;
    return flush - (x - flush);
}

function shadow_overlap(a, b, axis) {
    const shadow = (r) =>
        [r.x, r.x + r.w].flatMap((x) => [r.y, r.y + r.h].map((y) => x * axis.x + y * axis.y));
    const end = Math.min(Math.max(...shadow(a)), Math.max(...shadow(b)));
    const start = Math.max(Math.min(...shadow(a)), Math.min(...shadow(b)));
    return end - start;
}
