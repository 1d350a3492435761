#include "game/inspector/explain.h"

#include "game/inspector/deciding.h"
#include "sim/hitbox.h"
#include "sim/mask.h"

#include <math.h>
#include <string.h>

// The inset to try when the settings have none.
static const double SAMPLE_INSET = 3;

static const struct {
    const char *bird_side, *other_side;
    const char *inside, *outside;
} WORDS[SIDE_COUNT] = {
    [SIDE_RIGHT] = {"right side", "left", "past", "short of"},
    [SIDE_LEFT] = {"left side", "right", "short of", "past"},
    [SIDE_BOTTOM] = {"bottom", "top", "below", "above"},
    [SIDE_TOP] = {"top", "bottom", "above", "below"},
};

static double gap_between(Rect a, Rect b) {
    double across = fmax(fmax(a.x - (b.x + b.w), b.x - (a.x + a.w)), 0);
    double down = fmax(fmax(a.y - (b.y + b.h), b.y - (a.y + a.h)), 0);
    return hypot(across, down);
}

// A pipe that the bird went through in this step counts as nearest of all.
static Rect nearest_rect(const World *world, const Settings *settings) {
    Rect bird = bird_rect(world->bird, settings);
    Rect nearest = ground_rect(world->bird);
    Pipe pipe = world->first_pipe;
    do {
        for (PipeHalf half = PIPE_UPPER; half <= PIPE_LOWER; half++) {
            Rect rect = world_pipe_rect(world, settings, pipe, half);
            if (hitbox_sweep(world->bird, world_pipe_move(world, settings, pipe), rect, settings)
                    .hit) {
                return rect;
            }
            nearest = gap_between(bird, rect) < gap_between(bird, nearest) ? rect : nearest;
        }
    } while (world_next_pipe(world, settings, &pipe));
    return nearest;
}

// Swaying pipes each move in their own way.
static Point move_against(const World *world, const Settings *settings, Rect other) {
    Pipe pipe = world->first_pipe;
    do {
        if (world_pipe_rect(world, settings, pipe, PIPE_UPPER).x == other.x) {
            return world_pipe_move(world, settings, pipe);
        }
    } while (world_next_pipe(world, settings, &pipe));
    return world_move(world);
}

static void choose_subject(Explanation *explanation, const Moment *moment) {
    const World *world = &moment->world;
    Rect other = world->hit ? world->hit_rect : nearest_rect(world, &moment->settings);
    if (moment->dispute.happened) {
        other = moment->dispute.pipe;
    }
    explanation->bird = bird_rect(world->bird, &moment->settings);
    explanation->other = other;
    explanation->move = move_against(world, &moment->settings, other);
    explanation->is_ground = other.y == GROUND_Y && other.h > 0;
    if (explanation->is_ground) {
        explanation->other_name = "ground";
    } else {
        explanation->other_name = other.y == PIPE_TOP_Y ? "upper pipe" : "lower pipe";
    }
}

static void compare(const Moment *moment, Rect other, CollideStep steps[SIDE_COUNT]) {
    CollideLog log = {0};
    CollideEdges edges =
        moment->dispute.happened ? COLLIDE_TOUCH : (CollideEdges)moment->settings.edges;
    collide_rect_rect(bird_rect(moment->world.bird, &moment->settings), other, edges, &log);
    memcpy(steps, log.steps, SIDE_COUNT * sizeof *steps);
}

static double margin(const CollideStep *step) {
    return fabs(step->value - step->other);
}

// Of the comparisons that a step turned true, the one that it turned latest; -1 if it turned none.
static int latest_to_turn(const CollideStep *before, const CollideStep *after) {
    int latest = -1;
    double latest_time = -1;
    for (int side = 0; side < SIDE_COUNT; side++) {
        double ahead = margin(&before[side]);
        double time = ahead > 0 ? ahead / (ahead + margin(&after[side])) : 0;
        if (!before[side].truth && after[side].truth && time > latest_time) {
            latest = side;
            latest_time = time;
        }
    }
    return latest;
}

static int find_turned_last(const Explanation *explanation, const History *history, int index) {
    double distance = history_at(history, index)->world.distance;
    int side = -1;
    while (side < 0 && index-- > 0) {
        const Moment *earlier = history_at(history, index);
        Rect other = explanation->other;
        other.x += explanation->is_ground ? 0 : distance - earlier->world.distance;
        CollideStep before[SIDE_COUNT];
        compare(earlier, other, before);
        side = latest_to_turn(before, explanation->comparisons);
    }
    return side;
}

// A smaller shape misses a pipe's front on the tick when the box meets it, but that is no escape.
// It would hit anyway if it does so within a moment, with a flap now and without.
static int ticks_to_hit(const World *crashed, const Settings *settings) {
    const double moment_seconds = 0.2;
    int latest = 0;
    for (int flaps = 0; flaps <= 1; flaps++) {
        World world = *crashed;
        world.hit = HIT_NOTHING;
        while (!world.hit && world.seconds - crashed->seconds < moment_seconds) {
            world_step(&world, settings, flaps && world.tick == crashed->tick, NULL);
        }
        if (!world.hit) {
            return 0;
        }
        latest = world.tick - crashed->tick > latest ? world.tick - crashed->tick : latest;
    }
    return latest;
}

static Opinion ask(const Moment *moment, const Explanation *explanation, Phrase name, Shape shape,
                   double inset) {
    Opinion opinion = {.name = name, .settings = moment->settings};
    opinion.in_use = (int)shape == moment->settings.shape && inset == moment->settings.inset;
    opinion.settings.shape = (int)shape;
    opinion.settings.inset = inset;
    const World *world = &moment->world;
    Point move = explanation->is_ground ? (Point){0, 0} : explanation->move;
    opinion.hit = hitbox_hits(world->bird, move, explanation->other, &opinion.settings);
    opinion.ticks_to_hit = world->hit && !opinion.hit ? ticks_to_hit(world, &opinion.settings) : 0;
    return opinion;
}

static void gather_opinions(Explanation *explanation, const Moment *moment) {
    double inset = moment->settings.inset;
    double tried = inset != 0 ? inset : SAMPLE_INSET;
    Opinion *opinions = explanation->opinions;
    opinions[0] = ask(moment, explanation, text_format("Box"), SHAPE_BOX, 0);
    opinions[1] = ask(moment, explanation, text_format("Box, inset %.3g", tried), SHAPE_BOX, tried);
    opinions[2] = ask(moment, explanation, text_format("Circle"), SHAPE_CIRCLE, inset);
    opinions[3] = ask(moment, explanation, text_format("Pixel mask"), SHAPE_PIXEL, inset);
}

static Phrase amount(double pixels) {
    return pixels < 0.1 ? text_format("%.2g", pixels) : text_rounded(pixels, 1);
}

// The comparison that failed by most; if none failed, the one that turned last or holds by least.
static Side deciding_side(const Explanation *explanation) {
    const CollideStep *steps = explanation->comparisons;
    Side weakest = SIDE_RIGHT;
    double least = HUGE_VAL;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        double depth = steps[side].truth ? margin(&steps[side]) : -1 - margin(&steps[side]);
        weakest = depth < least ? side : weakest;
        least = fmin(depth, least);
    }
    return steps[weakest].truth && explanation->turned_last >= 0 ? (Side)explanation->turned_last
                                                                 : weakest;
}

static Phrase describe_box(const Explanation *explanation) {
    Side side = deciding_side(explanation);
    const CollideStep *step = &explanation->comparisons[side];
    Phrase edge = explanation->is_ground ? text_format("the ground")
                                         : text_format("the %s's %s edge", explanation->other_name,
                                                       WORDS[side].other_side);
    if (margin(step) == 0) {
        return text_format("The bird's %s was exactly on %s, and touching is %s.",
                           WORDS[side].bird_side, edge.text, step->truth ? "a hit" : "no hit");
    }
    return text_format("The bird's %s was %s px %s %s.", WORDS[side].bird_side,
                       amount(margin(step)).text,
                       step->truth ? WORDS[side].inside : WORDS[side].outside, edge.text);
}

static Phrase describe_circle(const Explanation *explanation, const Moment *moment) {
    Circle circle = hitbox_circle(moment->world.bird, &moment->settings);
    double distance = gap_between((Rect){circle.x, circle.y, 0, 0}, explanation->other);
    return text_format("The circle's centre was %s px from the %s, and its radius is %s px.",
                       text_rounded(distance, explain_decimals(distance, circle.r)).text,
                       explanation->other_name, text_rounded(circle.r, 2).text);
}

static Phrase describe_mask(const Explanation *explanation, const Moment *moment) {
    Rect pixels[MASK_MAX_PIXELS];
    CollideEdges edges = (CollideEdges)moment->settings.edges;
    int count = mask_pixels(moment->world.bird, &moment->settings, pixels);
    int hits = 0;
    for (int i = 0; i < count; i++) {
        hits += collide_rect_rect(pixels[i], explanation->other, edges, NULL);
    }
    return text_format("%d of the bird's %d solid pixels hit the %s.", hits, count,
                       explanation->other_name);
}

static Phrase describe(const Explanation *explanation, const Moment *moment) {
    if (moment->dispute.happened) {
        bool said = moment->dispute.student_said;
        const char *cause = dispute_cause_words(&moment->dispute);
        return text_format("Your rects_hit said %s, but the library says %s. %s",
                           said ? "hit" : "miss", said ? "miss" : "hit",
                           cause ? cause : describe_box(explanation).text);
    }
    if (explanation->passage.hit) {
        return text_format("The bird met the %s %.0f%% of the way through this step, and was clear "
                           "again by its end. %s",
                           explanation->other_name, 100 * explanation->passage.time,
                           moment->world.hit ? "The swept test caught it."
                                             : "Only the swept method would catch that.");
    }
    switch (moment->settings.shape) {
    case SHAPE_CIRCLE:
        return describe_circle(explanation, moment);
    case SHAPE_PIXEL:
        return describe_mask(explanation, moment);
    default:
        return describe_box(explanation);
    }
}

Explanation explain_moment(const History *history, int index) {
    const Moment *moment = history_at(history, index);
    const World *world = &moment->world;
    Explanation explanation = {0};
    choose_subject(&explanation, moment);
    compare(moment, explanation.other, explanation.comparisons);
    explanation.turned_last = find_turned_last(&explanation, history, index);
    if (!hitbox_overlaps(world->bird, explanation.other, &moment->settings)) {
        explanation.passage =
            hitbox_sweep(world->bird, explanation.move, explanation.other, &moment->settings);
    }
    gather_opinions(&explanation, moment);
    explanation.sentence = describe(&explanation, moment);
    explanation.test = deciding_test(&explanation, moment, deciding_side(&explanation));
    explanation.crash = crash_of(world, &moment->settings);
    return explanation;
}

int explain_decimals(double a, double b) {
    enum { USUAL = 2, MOST = 14 };
    int decimals = USUAL;
    while (a != b && decimals < MOST &&
           strcmp(text_rounded(a, decimals).text, text_rounded(b, decimals).text) == 0) {
        decimals++;
    }
    return decimals;
}
