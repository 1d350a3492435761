#include "pilot/rescue/onward.h"

#include "sim/extent.h"
#include "sim/hitbox.h"
#include "store/replay.h"

#include <math.h>

// Ways keep a hair clear of everything, so that the far smaller rounding errors cannot matter.
static const double HAIR = 1e-7;
static const double ROUNDING = 1e-10;

// More room than this, in pixels, makes a flap no better.
static const double COMFORT = 12;

// The work of following a bird for one tick, and of measuring it against a pipe.
static const double TICK_WORK = 0.5;
static const double PIPE_WORK = 1;
static const double MASK_WORK = 50;

static const Bird AT_CEILING = {.y = CEILING_Y};

void onward_start(Onward *onward, const World *world, const Settings *settings, int score,
                  Demands demands) {
    onward->settings = *settings;
    onward->outline = outline_of(settings);
    onward->demands = demands;
    onward->score = score;
    onward->end = INFINITY;
    onward->scout = *world;
    onward->first_tick = world->tick;
    onward->count = onward->unfilled = 0;
    onward->reaches_point = world->score > score;
}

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
    OnwardTick *tick = &onward->ticks[onward->count++];
    *tick = (OnwardTick){.world = onward->scout};
    find_near_pipes(tick, settings);
    if (onward->scout.score > onward->score) {
        double further =
            onward->demands.is_tidy ? (settings->width + hitbox_size(settings)) / 2 : 0;
        onward->end = fmin(onward->end, onward->scout.distance + further);
    }
    onward->reaches_point = onward->scout.distance >= onward->end ||
                            (onward->count == ONWARD_MAX_TICKS && onward->end < INFINITY);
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

// Lets the bird glide from the start of tick `index`, and picks the last of the flaps with most
// room, from tick `rested` on. All three are counted from first_tick.
static int choose_flap(Onward *onward, Bird bird, int index, int rested) {
    int best = ONWARD_NO_WAY;
    double most_room = -ROUNDING;
    for (; index < onward->count; index++) {
        double room = fmin(spans_depth(&onward->ticks[index].safe, bird.y), COMFORT);
        if (index >= rested && room >= most_room) {
            best = index;
            most_room = room;
        }
        Bird next = bird_fly(bird, &onward->settings, 1 / onward->settings.tick_rate);
        if (!is_clear(onward, index, bird, next)) {
            return best;
        }
        bird = next;
    }
    return onward->count;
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
    bool goes_on = stopped.speed == 0 && next < onward->count
                       ? onward->ticks[next].is_safe_at_ceiling
                       : choose_flap(onward, stopped, next, next) != ONWARD_NO_WAY;
    if (goes_on && is_clear(onward, index, (Bird){bumping.top + from.y, from.speed}, stopped) &&
        is_clear(onward, index, (Bird){bumping.bottom + from.y, from.speed}, stopped)) {
        spans_add(safe, bumping);
    }
}

static FlapArc arc_from(const Onward *onward, int index) {
    return (FlapArc){index, {.speed = -onward->settings.flap_speed}, {CEILING_Y, GROUND_Y}};
}

static void follow_arc(Onward *onward, int flap_index) {
    FlapArc *arc = &onward->arc;
    Spans *safe = &onward->ticks[flap_index].safe;
    const Spans *later = &onward->ticks[arc->index].safe;
    bool has_rested = arc->index >= flap_index + onward->demands.rest_ticks;
    for (int i = 0; has_rested && i < later->count; i++) {
        Span moved = {later->items[i].top - arc->bird.y, later->items[i].bottom - arc->bird.y};
        spans_add(safe, span_shared(arc->heights, moved));
    }
    Bird to = bird_coast(arc->bird, &onward->settings, 1 / onward->settings.tick_rate);
    add_bumps(onward, safe, arc->heights, arc->index, arc->bird, to);
    Span under_ceiling = span_shared(arc->heights, (Span){CEILING_Y - to.y, INFINITY});
    *arc = (FlapArc){arc->index + 1, to,
                     shifts_allowed(onward, arc->index, arc->bird, to, under_ceiling)};
}

static void finish_tick(Onward *onward, int index) {
    spans_add(&onward->ticks[index].safe, onward->arc.heights);
    onward->ticks[index].is_safe_at_ceiling =
        !onward->demands.is_tidy && choose_flap(onward, AT_CEILING, index, index) != ONWARD_NO_WAY;
    onward->unfilled = index;
    onward->arc = arc_from(onward, index - 1);
}

bool onward_fill(Onward *onward) {
    if (!onward->reaches_point && onward->count < ONWARD_MAX_TICKS) {
        scout_tick(onward);
        onward->unfilled = onward->count;
        onward->arc = arc_from(onward, onward->count - 1);
        return false;
    }
    if (onward->unfilled == 0) {
        return true;
    }
    if (onward->arc.index < onward->count && !span_is_empty(onward->arc.heights)) {
        follow_arc(onward, onward->unfilled - 1);
    } else {
        finish_tick(onward, onward->unfilled - 1);
    }
    return false;
}

int onward_next_flap(Onward *onward, const World *world) {
    int rested = world->last_flap + onward->demands.rest_ticks - onward->first_tick;
    int index = choose_flap(onward, world->bird, world->tick - onward->first_tick, rested);
    return index == ONWARD_NO_WAY ? index : onward->first_tick + index;
}
