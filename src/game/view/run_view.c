#include "game/view/run_view.h"

#include "game/loop.h"
#include "game/view/effects.h"
#include "game/view/scenery.h"
#include "game/view/style.h"
#include "game/view/world_view.h"
#include "sim/hitbox.h"

#include <math.h>

// Settings that put more pipes than this in view make a solid wall anyway.
enum { MOST_PIPES = 600 };

// A long step can end deep in the ground or, with the swept test, beyond the pipe that it hit.
static World at_contact(const Moment *moment) {
    World world = moment->world;
    const double resting_y = GROUND_Y - BIRD_HITBOX / 2;
    CollideSweep sweep =
        hitbox_sweep(world.bird, world.hit_move, world.hit_rect, &moment->settings);
    if (world.hit == HIT_PIPE && moment->settings.method == METHOD_SWEPT && sweep.hit) {
        world = world_blend(world, sweep.time);
    }
    world.bird.y = fmin(world.bird.y, resting_y + BIRD_HITBOX / 4);
    return world;
}

World run_view_world(const Run *run) {
    return run->now.world.hit ? at_contact(&run->now)
                              : world_blend(run->now.world, loop_blend(run));
}

// While the bird flies, a change in the tuner shows at once, even before a step has used it.
static const Settings *settings_to_draw(const Run *run) {
    return run->now.world.hit ? &run->now.settings : &run->settings;
}

// The step forgets a pipe once it is behind x = 0, but a wide window still shows it. So the first
// pipe to draw is found in the history.
static Pipe leftmost_pipe(const History *history, int index, double left) {
    while (index > 0 && history_at(history, index)->world.first_pipe.position > left) {
        index--;
    }
    return history_at(history, index)->world.first_pipe;
}

// A wide window sees the first pipes from the start, so they close in as the bird sets off. They
// are in place long before it reaches them.
static double pipes_parted(const Viewport *port, const World *world, Rect seen) {
    const double longest_lead = 70;
    double lead = fmin(world->first_pipe.position - WORLD_WIDTH, longest_lead);
    bool is_closing = world->first_pipe.number == 0 && world->distance < lead;
    return is_closing && port->kind == PANEL_NONE
               ? effects_ease(port, world->distance, lead) * (GROUND_Y - seen.y)
               : 0;
}

// A sign stands after the pipe that scores `best`, unless that is 0. Leaves the canvas in the
// world's view.
static void draw_course(Viewport *port, Canvas *canvas, const World *world,
                        const Settings *settings, const History *history, int index, bool flashes,
                        int best) {
    Rect seen = viewport_enter_world(port, canvas);
    port->distance = world->distance;
    if (flashes) {
        draw_fill(canvas, seen, CREAM);
    } else {
        scenery_draw(canvas, port->drift + world->distance, port->night);
    }
    canvas_clip(canvas, (Rect){seen.x, seen.y, seen.w, GROUND_Y - seen.y});
    Pipe pipe = leftmost_pipe(history, index, world->distance + seen.x);
    double parted = pipes_parted(port, world, seen);
    double sign_x = HUGE_VAL;
    for (int i = 0; i < MOST_PIPES && pipe.position - world->distance < seen.x + seen.w; i++) {
        world_draw_pipe(canvas, world, settings, pipe, parted);
        Pipe next = pipe.number + 1 == world->first_pipe.number
                        ? world->first_pipe
                        : world_pipe_after(world, settings, pipe);
        if (next.number == best) {
            sign_x = (pipe.position + settings->width + next.position) / 2 - world->distance;
        }
        pipe = next;
    }
    if (sign_x < seen.x + seen.w + WORLD_WIDTH && parted == 0) {
        world_draw_best(canvas, sign_x, best);
    }
    canvas_clip(canvas, seen);
}

// After a crash the bird hangs for a moment, so that the contact can be seen, and then drops.
// It drops at the default gravity: at the run's own, that could take a minute.
static void tumble(const Run *run, double *y, int *tilt) {
    const double degrees_a_second = 360;
    Settings usual = settings_default();
    double falling = fmax(run->seconds_since_crash - CRASH_FREEZE_SECONDS, 0);
    double turn = run->now.world.hit == HIT_PIPE ? fmin(falling * degrees_a_second, 180) : 0;
    *y = fmax(*y, fmin(bird_coast((Bird){.y = *y}, &usual, falling).y, GROUND_Y - BIRD_HITBOX / 2));
    *tilt = SDL_min(*tilt + TILT_STEP * (int)(turn / TILT_STEP), TILT_DOWN);
}

// Two players wait apart, each on the side of their key, and have joined before the first pipe.
static double distance_apart(const Run *run, const World *world) {
    const double waiting = 22, joined_after = 100;
    double apart = waiting * fmax(1 - world->distance / joined_after, 0);
    return run->player == 0 ? -apart : apart;
}

static void draw_bird(const Viewport *port, Canvas *canvas, const Match *match, const Run *run) {
    World world = run_view_world(run);
    Point at = {BIRD_X + world.distance - port->distance, world.bird.y};
    int tilt = TILT_STEP * (int)round(run->tilt / TILT_STEP);
    double wing_seconds = world.seconds;
    if (match->kind == MATCH_TWO_PLAYERS) {
        at.x += distance_apart(run, &world);
    }
    if (world.hit) {
        tumble(run, &at.y, &tilt);
        wing_seconds = 0;
    } else if (!world.tick) {
        at.y += run_view_bob(port);
        wing_seconds = port->seconds;
    }
    Sprite sprite = bird_sprite(tilt, wing_seconds);
    sprite.faint = match->has_ghost && run == &match->rival;
    sprite_draw(canvas, bird_sprite_of(run->player, sprite), bird_picture_box(at.x, at.y));
}

static void draw_feathers(const Viewport *port, Canvas *canvas, const Run *run) {
    World world = run_view_world(run);
    if (world.hit) {
        effects_draw_feathers(port, canvas, run,
                              (Point){BIRD_X + world.distance - port->distance, world.bird.y});
    }
}

// They fly at the same x. So that neither hides the other, Red is on top to the left of their
// middle, and Blue to the right.
static void draw_two_players(const Viewport *port, Canvas *canvas, const Match *match) {
    const Run *red = match->run.player == 0 ? &match->run : &match->rival;
    const Run *blue = match->run.player == 0 ? &match->rival : &match->run;
    draw_bird(port, canvas, match, blue);
    draw_bird(port, canvas, match, red);
    Rect right = canvas_bounds(canvas);
    right.x = BIRD_X - 2;
    SDL_Rect clip = canvas_clip_further(canvas, right);
    draw_bird(port, canvas, match, blue);
    canvas_set_clip(canvas, clip);
    draw_feathers(port, canvas, &match->rival);
}

void run_view_draw(Viewport *port, Canvas *canvas, const Match *match) {
    const Run *run = &match->run;
    World world = run_view_world(run);
    if (!run->has_begun) {
        port->drift += port->distance; // the ground goes on from the last run
    }
    effects_shake(port, run);
    int best = match_counts(match) && !match->records.is_new_best ? match->records.best : 0;
    draw_course(port, canvas, &world, settings_to_draw(run), &run->history, run->history.count - 1,
                effects_flash(port, run), best);
    world_view_prepare(canvas);
    if (match->has_ghost) {
        draw_bird(port, canvas, match, &match->rival);
    }
    if (match->kind == MATCH_TWO_PLAYERS) {
        draw_two_players(port, canvas, match);
    } else {
        draw_bird(port, canvas, match, run);
    }
    draw_feathers(port, canvas, run);
    if (run->aids.hitboxes && run->has_begun) {
        world_draw_hitboxes(canvas, &world, settings_to_draw(run));
    } else if (run->aids.hitboxes) {
        world_draw_hitbox(canvas, (Bird){.y = world.bird.y + run_view_bob(port)}, &run->settings,
                          1.5);
    }
    viewport_leave_world(port, canvas);
}

void run_view_draw_moment(Viewport *port, Canvas *canvas, const History *history, int index) {
    const Moment *moment = history_at(history, index);
    const World *world = &moment->world;
    draw_course(port, canvas, world, &moment->settings, history, index, false, 0);
    sprite_draw(canvas, bird_sprite(bird_tilt(world->bird, &moment->settings), world->seconds),
                bird_picture_box(BIRD_X, world->bird.y));
    world_draw_hitboxes(canvas, world, &moment->settings);
    viewport_leave_world(port, canvas);
}

void run_view_draw_empty(Viewport *port, Canvas *canvas) {
    viewport_enter_world(port, canvas);
    world_view_prepare(canvas);
    scenery_draw(canvas, port->drift + port->distance, port->night);
    viewport_leave_world(port, canvas);
}

double run_view_bob(const Viewport *port) {
    return port->reduces_motion ? 0 : 3.5 * sin(port->seconds * 2 * M_PI / 0.9);
}
