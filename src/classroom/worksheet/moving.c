// A box moves toward a wall: responses, and tunnelling.
#include "base/array.h"
#include "classroom/worksheet/problem.h"

// The box starts `gap` from the wall, on its left if `way` is 1 and on its right if it is -1.
static Problem box_and_wall(Random *random, int way, int gap, int wall_width) {
    Rect box = {0, 0, random_int(random, 2, 3), 2};
    box.y = random_int(random, 1, 4);
    double from_edge = random_int(random, 1, 2);
    box.x = way > 0 ? from_edge : WIDE_GRID_COLUMNS - from_edge - box.w;
    Rect wall = {way > 0 ? box.x + box.w + gap : box.x - gap - wall_width, 0, wall_width,
                 GRID_ROWS};
    return (Problem){.shapes = {{COLLIDE_RECT, .rect = box}, {COLLIDE_RECT, .rect = wall}}};
}

// The move ends 1 or 2 deep in a thick wall.
static Problem move_into_wall(Random *random, int way) {
    int gap = random_int(random, 3, 5);
    Problem problem = box_and_wall(random, way, gap, random_int(random, 3, 5));
    problem.move.x = way * (gap + random_int(random, 1, 2));
    problem.end = problem.shapes[0].rect;
    return problem;
}

static Problem stop_or_bounce(Random *random, int way) {
    Problem problem = move_into_wall(random, way);
    Rect box = problem.shapes[0].rect, wall = problem.shapes[1].rect;
    double dx = problem.move.x, moved = box.x + dx;
    double flush = wall_snap(box, wall, dx, 0), depth = way * (moved - flush);
    problem.question = text_format("A moves %g to the %s. What is its x after each response: "
                                   "undo, snap flush, and bounce?",
                                   way * dx, way > 0 ? "right" : "left");
    problem.working[0] =
        text_format("The move would end at x = %g, which is %g deep in the wall.", moved, depth);
    problem.working[1] = text_format("Undo: back to x = %g.", wall_undo(box, wall, problem.move).x);
    problem.working[2] =
        way > 0 ? text_format("Snap: wall.x − box.w = %g − %g, so x = %g.", wall.x, box.w, flush)
                : text_format("Snap: wall.x + wall.w = %g + %g, so x = %g.", wall.x, wall.w, flush);
    problem.working[3] = text_format("Bounce: %g back out from flush, so x = %g.", depth,
                                     wall_bounce(box, wall, &dx));
    problem.end.x = flush;
    return problem;
}

static Problem slide(Random *random) {
    Problem problem = move_into_wall(random, 1);
    Rect box = problem.shapes[0].rect, wall = problem.shapes[1].rect;
    problem.move.y = random_int(random, 2, 4);
    problem.end = wall_slide(box, wall, problem.move);
    problem.question = text_format("A moves %g to the right and %g down, and slides along the "
                                   "wall. What are its x and y afterwards?",
                                   problem.move.x, problem.move.y);
    problem.working[0] = text_format("Across first: x = %g + %g = %g is in the wall.", box.x,
                                     problem.move.x, box.x + problem.move.x);
    problem.working[1] =
        text_format("Snap: wall.x − box.w = %g − %g, so x = %g.", wall.x, box.w, problem.end.x);
    problem.working[2] = text_format("Then down, where nothing is in the way: %g + %g, so y = %g.",
                                     box.y, problem.move.y, problem.end.y);
    return problem;
}

// Each gap is a simple fraction of its move, which is long enough to clear the wall.
static Problem jump_over_wall(Random *random) {
    static const int GAPS_AND_MOVES[][2] = {{2, 8}, {2, 10}, {3, 10}, {4, 10}, {5, 10}};
    const int *chosen = GAPS_AND_MOVES[random_int(random, 0, COUNT_OF(GAPS_AND_MOVES) - 1)];
    Problem problem = box_and_wall(random, 1, chosen[0], 1);
    Rect box = problem.shapes[0].rect, wall = problem.shapes[1].rect;
    problem.move.x = chosen[1];
    problem.end = (Rect){box.x + problem.move.x, box.y, box.w, box.h};
    problem.question = text_format("A jumps B by moving %g to the right in one tick. At what "
                                   "fraction of the move does it first touch B?",
                                   problem.move.x);
    problem.working[0] = text_format("It ends with its left at %g + %g = %g; B's right is %g.",
                                     box.x, problem.move.x, problem.end.x, wall.x + wall.w);
    problem.working[1] = text_format("So a test there says %s. Sweep instead:",
                                     aabb_hit(problem.end, wall) ? "hit" : "miss");
    problem.working[2] =
        text_format("gap = B's left − A's right = %g − %g = %d", wall.x, box.x + box.w, chosen[0]);
    problem.working[3] = text_format("gap ÷ move = %d ÷ %g = %g", chosen[0], problem.move.x,
                                     aabb_sweep(box, wall, problem.move));
    return problem;
}

static Problem speed_limit(Random *random) {
    int gap = random_int(random, 2, 4);
    Problem problem = box_and_wall(random, 1, gap, random_int(random, 1, 3));
    Rect box = problem.shapes[0].rect, wall = problem.shapes[1].rect;
    int rate = 10 * random_int(random, 2, 6);
    double step = box.w + wall.w;
    problem.end = (Rect){wall.x + wall.w, box.y, box.w, box.h};
    problem.question = text_format("What is the longest step that can never jump B, wherever A "
                                   "starts? At %d ticks a second, what speed is that?",
                                   rate);
    problem.working[0] = text_format("They hit while A's x is from %g − %g = %g to %g + %g = %g.",
                                     wall.x, box.w, wall.x - box.w, wall.x, wall.w, problem.end.x);
    problem.working[1] =
        text_format("That is the two widths together: %g + %g = %g a step.", box.w, wall.w, step);
    problem.working[2] = text_format("%g × %d = %g a second.", step, rate, step * rate);
    return problem;
}

void problems_on_moving(Random *random, Problem problems[PROBLEMS_IN_PART]) {
    problems[0] = stop_or_bounce(random, 1);
    problems[1] = stop_or_bounce(random, -1);
    problems[2] = slide(random);
    problems[3] = jump_over_wall(random);
    problems[4] = speed_limit(random);
}
