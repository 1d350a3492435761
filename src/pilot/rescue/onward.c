#include "pilot/rescue/onward.h"

#include "sim/extent.h"
#include "sim/hitbox.h"
#include "store/replay.h"

#include <math.h>

// Ways keep a hair clear of everything, so that the far smaller rounding errors cannot matter.
static const double HAIR = 1e-7;
static const double ROUNDING = 1e-10;

// The pixels of room that are worth flapping a second sooner than the bird must.
static const double LATENESS_PRICE = 6;

// The work of following a bird for one tick, and of measuring it against a pipe.
static const double TICK_WORK = 0.5;
static const double PIPE_WORK = 1;
static const double MASK_WORK = 50;

static const Bird AT_CEILING = {.y = CEILING_Y};

static bool never_hits(void *context, Rect bird, Rect pipe, bool hit) {
    (void)context, (void)bird, (void)pipe, (void)hit;
    return false;
}

World onward_scout_step(World world, const Settings *settings) {
    world.bird.y = -INFINITY; // the ceiling brings it back, and it cannot reach the ground
    world_step(&world, settings, false, &(CrashTestHook){never_hits, NULL});
    world.dropped = 0;
    return world;
}

static void find_near_pipes(OnwardTick *tick, const Settings *settings) {
    World *world = &tick->world;
    double reach = hitbox_size(settings) / 2 + 1;
    double centre = world->distance + BIRD_X;
    while (world->first_pipe.position + settings->width < centre - world->scrolled - reach) {
        world->first_pipe = world_pipe_after(world, settings, world->first_pipe);
    }
    tick->pipe_count = 0;
    for (Pipe pipe = world->first_pipe; pipe.position <= centre + reach; tick->pipe_count++) {
        pipe = world_pipe_after(world, settings, pipe);
    }
}

static void scout_tick(Onward *onward) {
    const Settings *settings = &onward->settings;
    onward->scout = onward_scout_step(onward->scout, settings);
    OnwardTick *tick = &onward->ticks[onward->search.steps++];
    *tick = (OnwardTick){.world = onward->scout};
    find_near_pipes(tick, settings);
    if (onward->scout.score > onward->score) {
        double further =
            onward->demands.is_tidy ? (settings->width + hitbox_size(settings)) / 2 : 0;
        onward->end = fmin(onward->end, onward->scout.distance + further);
    }
    onward->reaches_point = onward->scout.distance >= onward->end ||
                            (onward->search.steps == ONWARD_MAX_TICKS && onward->end < INFINITY);
    onward->work += 2 * replay_step_work(settings);
}

// The shifts down, with up below 0, that keep `bird` inside `gap` with the clearance that is asked
// for.
static Span shifts_inside(const Onward *onward, Span bird, Span gap) {
    double clearance = onward->demands.clearance + HAIR;
    return (Span){gap.top - bird.top + clearance, gap.bottom - bird.bottom - clearance};
}

static Span shifts_past_pipe(Onward *onward, const World *world, Pipe pipe, Bird from, Bird to,
                             Span shifts) {
    const Settings *settings = &onward->settings;
    Rect upper = world_pipe_rect(world, settings, pipe, PIPE_UPPER);
    Rect lower = world_pipe_rect(world, settings, pipe, PIPE_LOWER);
    Span gap = {upper.y + upper.h, lower.y};
    Point move = world_pipe_move(world, settings, pipe);
    move.y += to.y - from.y;
    onward->work += PIPE_WORK;

    // Measuring a pixel mask is slow, and needless when the bird is well inside the gap.
    double reach = hitbox_size(settings) / 2 + fabs(move.y);
    Span surely = shifts_inside(onward, (Span){to.y - reach, to.y + reach}, gap);
    if (surely.top <= shifts.top && surely.bottom >= shifts.bottom) {
        return shifts;
    }
    onward->work += settings->shape == SHAPE_PIXEL ? MASK_WORK : 0;
    return span_shared(shifts,
                       shifts_inside(onward, extent_at_pipe(to, move, lower, settings), gap));
}

// Of the `shifts` down of the bird's move in this tick, those with which it hits nothing.
static Span shifts_allowed(Onward *onward, int index, Bird from, Bird to, Span shifts) {
    const Settings *settings = &onward->settings;
    const OnwardTick *tick = &onward->ticks[index];
    Span bird = {to.y, to.y + leg_between(from, to, 1, &onward->outline, settings).below};
    shifts = span_shared(shifts, shifts_inside(onward, bird, (Span){-INFINITY, GROUND_Y}));
    Pipe pipe = tick->world.first_pipe;
    for (int i = 0; i < tick->pipe_count && !span_is_empty(shifts); i++) {
        pipe = i > 0 ? world_pipe_after(&tick->world, settings, pipe) : pipe;
        shifts = shifts_past_pipe(onward, &tick->world, pipe, from, to, shifts);
    }
    onward->work += TICK_WORK;
    return shifts;
}

static bool is_clear(Onward *onward, int index, Bird from, Bird to) {
    return !span_is_empty(shifts_allowed(onward, index, from, to, (Span){-ROUNDING, ROUNDING}));
}

static bool glide(void *user, int index, Bird *bird) {
    Onward *onward = user;
    Bird from = *bird;
    *bird = bird_fly(from, &onward->settings, 1 / onward->settings.tick_rate);
    return is_clear(onward, index, from, *bird);
}

static bool has_way(const Onward *onward, Bird bird, int index) {
    return search_choose_flap(&onward->search, bird, index, index) != SEARCH_NO_WAY;
}

void onward_start(Onward *onward, const World *world, const Settings *settings, int score,
                  Demands demands) {
    onward->settings = *settings;
    onward->outline = outline_of(settings);
    onward->demands = demands;
    onward->score = score;
    onward->end = INFINITY;
    onward->scout = *world;
    onward->first_tick = world->tick;
    onward->search =
        (FlapSearch){onward->safe, .rest = demands.rest_ticks, .glide = glide, .user = onward,
                     .step_price = LATENESS_PRICE / settings->tick_rate};
    onward->unfilled = 0;
    onward->reaches_point = world->score > score;
}

// Adds the flaps from `heights` that the ceiling stops in tick `index`. `from` and `to` are that
// tick's part of the arc, for a flap at y = 0.
static void add_bumps(Onward *onward, Spans *safe, Span heights, int index, Bird from, Bird to) {
    Span bumping = span_shared(heights, (Span){-INFINITY, CEILING_Y - to.y});
    if (onward->demands.is_tidy || span_is_empty(bumping)) {
        return;
    }
    Bird stopped = {CEILING_Y, fmax(to.speed, 0)};
    int next = index + 1;
    bool goes_on = stopped.speed == 0 && next < onward->search.steps
                       ? onward->ticks[next].is_safe_at_ceiling
                       : has_way(onward, stopped, next);
    if (goes_on && is_clear(onward, index, (Bird){bumping.top + from.y, from.speed}, stopped) &&
        is_clear(onward, index, (Bird){bumping.bottom + from.y, from.speed}, stopped)) {
        spans_add(safe, bumping);
    }
}

static void start_arc(Onward *onward, int unfilled) {
    onward->unfilled = unfilled;
    if (unfilled > 0) {
        onward->arc = search_start_arc(&onward->search, unfilled - 1);
        onward->arc_bird = (Bird){.speed = -onward->settings.flap_speed};
    }
}

static void follow_arc(Onward *onward) {
    FlapArc *arc = &onward->arc;
    Bird from = onward->arc_bird;
    Bird to = bird_coast(from, &onward->settings, 1 / onward->settings.tick_rate);
    onward->arc_bird = to;
    add_bumps(onward, &onward->safe[arc->flap], arc->heights, arc->step, from, to);
    Span under_ceiling = span_shared(arc->heights, (Span){CEILING_Y - to.y, INFINITY});
    Span heights = shifts_allowed(onward, arc->step, from, to, under_ceiling);
    if (!search_follow_arc(&onward->search, arc, to.y, heights)) {
        onward->ticks[arc->flap].is_safe_at_ceiling =
            !onward->demands.is_tidy && has_way(onward, AT_CEILING, arc->flap);
        start_arc(onward, arc->flap);
    }
}

bool onward_fill(Onward *onward) {
    if (!onward->reaches_point && onward->search.steps < ONWARD_MAX_TICKS) {
        scout_tick(onward);
        start_arc(onward, onward->search.steps);
        return false;
    }
    if (onward->unfilled == 0) {
        return true;
    }
    follow_arc(onward);
    return false;
}

int onward_next_flap(Onward *onward, const World *world) {
    int rested = world->last_flap + onward->demands.rest_ticks - onward->first_tick;
    int index =
        search_choose_flap(&onward->search, world->bird, world->tick - onward->first_tick, rested);
    return index == SEARCH_NO_WAY ? index : onward->first_tick + index;
}
