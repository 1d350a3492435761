#include "game/stage.h"

#include "game/field.h"
#include "game/style.h"
#include "sim/hitbox.h"

#include <math.h>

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

World stage_world(const Game *game) {
    const Run *run = &game->run;
    if (game->screen == &SCREEN_INSPECTOR) {
        return history_at(&run->history, game->inspector.index)->world;
    }
    return run->now.world.hit ? at_contact(&run->now) : world_blend(run->now.world, run_blend(run));
}

// While the bird flies, a change in the tuner shows at once, even before a step has used it.
const Settings *stage_settings(const Game *game) {
    if (game->screen == &SCREEN_INSPECTOR) {
        return &history_at(&game->run.history, game->inspector.index)->settings;
    }
    return game->run.now.world.hit ? &game->run.now.settings : &game->settings;
}

static void draw_ghost(const Run *run, Canvas *canvas, double distance) {
    const Playback *ghost = &run->ghost;
    bool has_stopped = ghost->world.seconds < run->now.world.seconds;
    World world = world_blend(ghost->world, has_stopped || run->now.world.hit ? 1 : run_blend(run));
    field_draw_ghost(canvas, &world, &ghost->settings, distance);
}

// After a crash the bird hangs for a moment, so that the contact can be seen, and then drops.
// It drops at the default gravity: at the run's own, that could take a minute.
static void draw_tumble(Canvas *canvas, const World *world, const Settings *settings,
                        double seconds) {
    const double hang_seconds = 0.18;
    const double degrees_a_second = 360;
    Settings usual = settings_default();
    double falling = fmax(seconds - hang_seconds, 0);
    double y = bird_coast((Bird){.y = world->bird.y}, &usual, falling).y;
    double turn = world->hit == HIT_PIPE ? fmin(falling * degrees_a_second, 180) : 0;
    int tilt = bird_tilt(world->bird, settings) + TILT_STEP * (int)(turn / TILT_STEP);
    sprite_draw(canvas, field_bird_sprite(SDL_min(tilt, TILT_DOWN), 0),
                field_bird_box(BIRD_X, fmax(world->bird.y, fmin(y, GROUND_Y - BIRD_HITBOX / 2))));
}

void stage_draw(const Game *game, Canvas *canvas) {
    World world = stage_world(game);
    const Settings *settings = stage_settings(game);
    bool is_inspected = game->screen == &SCREEN_INSPECTOR;
    field_draw_pipes(canvas, &world, settings);
    if (game->run.ghost.replay && !is_inspected) {
        draw_ghost(&game->run, canvas, world.distance);
    }
    if (game->screen == &SCREEN_OVER) {
        draw_tumble(canvas, &world, settings, game->screen_seconds);
    } else {
        field_draw_bird(canvas, &world, settings);
    }
    if (game->shows_hitboxes || is_inspected) {
        field_draw_hitboxes(canvas, &world, settings);
    }
}

const char *stage_aid(const Game *game) {
    if (game->setup.autopilot) {
        return "autopilot";
    }
    if (game->slow) {
        return "slow motion";
    }
    if (game->judge.student) {
        return "your rects_hit";
    }
    return settings_equal(stage_settings(game), &game->run.now.settings) ? NULL : "tuned";
}

static Phrase describe_run(const Game *game) {
    const char *aid = stage_aid(game) ? stage_aid(game) : game->run.practice;
    Settings daily = settings_default();
    if (aid) {
        return text_format("Practice: %s", aid);
    }
    if (game->course == COURSE_GHOST) {
        return text_format("The ghost scored %d", game->loaded.outcome.score);
    }
    if (game->course == COURSE_DAILY) {
        return text_format("Daily course%s",
                           settings_equal(stage_settings(game), &daily) ? "" : ", but tuned");
    }
    return (Phrase){""};
}

void stage_draw_status(const Game *game, Canvas *canvas) {
    Phrase status = describe_run(game);
    label_draw(canvas, style_plain(12, GOLD, ALIGN_CENTER), WORLD_WIDTH / 2, GROUND_Y + 31,
               status.text);
}

Phrase stage_tick_name(const World *world) {
    return world->tick ? text_format("Tick %d", world->tick - 1) : text_format("The start");
}

void stage_play_sounds(const Game *game, const World *before) {
    const World *world = &game->run.now.world;
    const bool happened[SOUND_COUNT] = {
        [SOUND_FLAP] = world->last_flap > before->last_flap,
        [SOUND_POINT] = world->score > before->score,
        [SOUND_HIT] = world->hit && !before->hit,
        [SOUND_FALL] = world->hit == HIT_PIPE && !before->hit,
    };
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (happened[sound]) {
            audio_play(&game->shell->audio, sound);
        }
    }
}

void stage_drift(Game *game, double elapsed) {
    const double fastest = 300; // any faster and the grass would flicker
    game->scroll += fmin(game->settings.speed, fastest) * fmin(elapsed, MAX_CATCH_UP_SECONDS);
}

double stage_bob(const Game *game) {
    return 3.5 * sin(game->screen_seconds * 2 * M_PI / 0.9);
}
