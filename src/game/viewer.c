// Watching a replay. Its input is fed to the ordinary run, so the inspector works here as anywhere.
#include "base/array.h"
#include "game/field.h"
#include "game/slider.h"
#include "game/stage.h"
#include "game/style.h"

#include <math.h>

static const double SPEEDS[] = {0.1, 0.25, 0.5, 1, 2, 4, 8};
enum { USUAL_SPEED = 3 };
static const double SEEK_SECONDS = 2;
static const Rect TIMELINE = {24, 428, 240, 20};

static const Hint HINTS[] = {
    {"Space", "Pause", SDLK_SPACE, false}, {"←", "Back", SDLK_LEFT, false},
    {"→", "Forward", SDLK_RIGHT, false},   {"N", "Step", SDLK_n, false},
    {"↑", "Faster", SDLK_UP, false},       {"↓", "Slower", SDLK_DOWN, false},
    {"I", "Inspect", SDLK_i, false},       {"H", "Hitboxes", SDLK_h, false},
    {"Esc", "Menu", SDLK_ESCAPE, false},   {0},
};

static void restart(Game *game) {
    game->viewer.playback = playback_start(&game->loaded);
    game->settings = game->loaded.settings;
    game->best = 0;
    run_start(&game->run, &game->settings, game->loaded.seed, NULL);
    game->run.practice = "replay";
}

static void enter(Game *game) {
    game->viewer.speed = USUAL_SPEED;
    game->viewer.paused = false;
    restart(game);
}

static void step(Game *game) {
    Playback *playback = &game->viewer.playback;
    Judge library = {0};
    playback_step(playback, NULL);
    game->settings = playback->settings;
    game->run.flap_waiting = playback->world.last_flap == game->run.now.world.tick;
    run_step(&game->run, &game->settings, &library);
}

// A run can only go forward, so going back means starting again: a minute takes a millisecond.
static void seek(Game *game, double tick) {
    if (tick < game->run.now.world.tick) {
        restart(game);
    }
    while (game->run.now.world.tick < tick && !playback_ended(&game->viewer.playback)) {
        step(game);
    }
    run_show_last_tick(&game->run);
}

static void use_seek_controls(Game *game, const Input *input) {
    int tick = game->run.now.world.tick;
    int presses = input_axis(input, SDLK_LEFT, SDLK_RIGHT);
    double place;
    if (slider_drag(game->shell, TIMELINE, &game->viewer.dragging, &place)) {
        seek(game, place * game->loaded.outcome.ticks);
    } else if (presses) {
        seek(game, tick + presses * SEEK_SECONDS * game->settings.tick_rate);
    } else if (input_pressed(input, SDLK_HOME) || input_pressed(input, SDLK_END)) {
        seek(game, input_pressed(input, SDLK_HOME) ? 0 : game->loaded.outcome.ticks);
    } else if (input_axis(input, SDLK_UNKNOWN, SDLK_n) > 0) {
        game->viewer.paused = true;
        seek(game, tick + 1);
    }
}

static void play(Game *game, double elapsed) {
    Run *run = &game->run;
    World before = run->now.world;
    run_add_time(run, fmin(elapsed, MAX_CATCH_UP_SECONDS) * SPEEDS[game->viewer.speed]);
    while (!playback_ended(&game->viewer.playback) && run_take_tick(run)) {
        step(game);
    }
    stage_play_sounds(game, &before);
}

static SceneState update(Game *game, const Input *input, double elapsed) {
    const Playback *playback = &game->viewer.playback;
    int speed = game->viewer.speed + input_axis(input, SDLK_DOWN, SDLK_UP);
    game->viewer.speed = SDL_clamp(speed, 0, COUNT_OF(SPEEDS) - 1);
    game->shows_hitboxes ^= input_pressed(input, SDLK_h);
    if (input_pressed(input, SDLK_SPACE) || input_pressed(input, SDLK_p)) {
        game->viewer.paused = !game->viewer.paused && !playback_ended(playback);
        if (playback_ended(playback)) {
            restart(game);
        }
    }
    use_seek_controls(game, input);
    bool is_playing = !game->viewer.paused && !game->viewer.dragging && !playback_ended(playback);
    if (is_playing) {
        play(game, elapsed);
    }
    if (input_pressed(input, SDLK_i)) {
        game->viewer.paused = true;
        game_show(game, &SCREEN_INSPECTOR);
    } else if (input_pressed(input, SDLK_ESCAPE) || input_pressed(input, SDLK_q)) {
        game_show(game, &SCREEN_TITLE);
    }
    return is_playing ? SCENE_MOVING : SCENE_STILL;
}

static void draw(Game *game, Canvas *canvas) {
    const World *world = &game->run.now.world;
    Phrase state = playback_ended(&game->viewer.playback) ? text_format("Replay ended")
                   : game->viewer.paused                  ? stage_tick_name(world)
                                         : text_format("Replay ×%g", SPEEDS[game->viewer.speed]);
    stage_draw(game, canvas);
    field_draw_score(canvas, world->score);
    label_draw(canvas, style_banner(15, GOLD), WORLD_WIDTH / 2, 10, state.text);
    draw_rounded(canvas, (Rect){TIMELINE.x - 12, TIMELINE.y, TIMELINE.w + 24, TIMELINE.h},
                 TIMELINE.h / 2, (Pen){.fill = PANEL});
    slider_draw(canvas, TIMELINE, world->tick / fmax(game->loaded.outcome.ticks, 1), GOLD);
    hints_draw_on_ground(canvas, &game->buttons, HINTS);
}

const Screen SCREEN_VIEWER = {
    .caption = "Flappy - Replay", .enter = enter, .update = update, .draw = draw};
