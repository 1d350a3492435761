#include "game/dispute.h"

#include "base/array.h"
#include "sim/sizes.h"

#include <math.h>

static bool has_corner_in(Rect a, Rect b) {
    for (int corner = 0; corner < 4; corner++) {
        Rect point = {corner % 2 ? a.x + a.w : a.x, corner / 2 ? a.y + a.h : a.y, 0, 0};
        if (aabb_hit(point, b)) {
            return true;
        }
    }
    return false;
}

// What a function that tests only these corners would say.
static bool corners_say(DisputeCause corners, Rect bird, Rect pipe) {
    return (corners != DISPUTE_PIPES_CORNERS && has_corner_in(bird, pipe)) ||
           (corners != DISPUTE_BIRDS_CORNERS && has_corner_in(pipe, bird));
}

static bool student_says(const StudentCode *code, Rect bird, Rect pipe, bool answer) {
    bool hit;
    Error ignored;
    return code->rects_hit(code->student, bird, pipe, &hit, &ignored) && hit == answer;
}

// Whether those corners account for all its answers around the pipe's lip.
static bool tests_only(const StudentCode *code, DisputeCause corners, Rect bird, Rect pipe) {
    const double lip = pipe.y == PIPE_TOP_Y ? pipe.y + pipe.h : pipe.y;
    const double middle = pipe.x + pipe.w / 2;
    const double lefts[] = {pipe.x - bird.w - 3, pipe.x - bird.w + 0.25, middle - bird.w / 2,
                            pipe.x + pipe.w - 0.25, pipe.x + pipe.w + 3};
    const double tops[] = {lip - bird.h - 3, lip - bird.h + 0.25, lip - 0.25, lip + 3};
    bool fits = !corners_say(corners, bird, pipe);
    for (int i = 0; i < COUNT_OF(lefts); i++) {
        for (int j = 0; fits && j < COUNT_OF(tops); j++) {
            Rect moved = {lefts[i], tops[j], bird.w, bird.h};
            fits = student_says(code, moved, pipe, corners_say(corners, moved, pipe));
        }
    }
    return fits;
}

static bool only_touch(Rect a, Rect b) {
    return a.x + a.w == b.x || b.x + b.w == a.x || a.y + a.h == b.y || b.y + b.h == a.y;
}

static DisputeCause cause_of_miss(const StudentCode *code, Rect bird, Rect pipe) {
    for (DisputeCause corners = DISPUTE_BIRDS_CORNERS; corners <= DISPUTE_ALL_CORNERS; corners++) {
        if (tests_only(code, corners, bird, pipe)) {
            return corners;
        }
    }
    const double nudge = 1.0 / 64;
    Rect further_in = bird;
    further_in.x += copysign(nudge, (pipe.x + pipe.w / 2) - (bird.x + bird.w / 2));
    further_in.y += copysign(nudge, (pipe.y + pipe.h / 2) - (bird.y + bird.h / 2));
    if (only_touch(bird, pipe) && student_says(code, further_in, pipe, false)) {
        return DISPUTE_NOT_TOUCHING;
    }
    return DISPUTE_UNEXPLAINED;
}

Dispute dispute_look_into(const StudentCode *code, Rect bird, Rect pipe, bool said) {
    return (Dispute){true, said, pipe,
                     said ? DISPUTE_UNEXPLAINED : cause_of_miss(code, bird, pipe)};
}

const char *dispute_cause_words(const Dispute *dispute) {
    static const char *const WORDS[] = {
        [DISPUTE_UNEXPLAINED] = NULL,
        [DISPUTE_NOT_TOUCHING] = "The rects have just met, and it still says miss with the bird "
                                 "further in.",
        [DISPUTE_BIRDS_CORNERS] = "They meet with no corner of the bird in the pipe, and yours "
                                  "says hit here only when there is one.",
        [DISPUTE_PIPES_CORNERS] = "They meet with no corner of the pipe in the bird, and yours "
                                  "says hit here only when there is one.",
        [DISPUTE_ALL_CORNERS] = "They cross with no corner of either in the other, and yours says "
                                "hit here only when there is one.",
    };
    return WORDS[dispute->cause];
}
