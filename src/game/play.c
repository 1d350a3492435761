// The play and pause screens: the fixed-timestep loop, running and held.
#include "game/controls.h"
#include "game/field.h"
#include "game/saving.h"
#include "game/stage.h"
#include "game/style.h"

// A frame this late means that the window was dragged or the machine slept.
static const double STALL_SECONDS = 0.5;
static const double SLOW_MOTION = 0.25;

static const Rect PAUSE_BUTTON = {8, 8, 24, 24};

static const Hint PLAY_HINTS[] = {
    {.key = "Space", "Flap"},
    {.key = "P", "Pause"},
    {.key = "Tab", "Tune"},
    {0},
};

static const Hint PAUSE_HINTS[] = {
    {"P", "Resume", SDLK_p, false},
    {"I", "Inspect", SDLK_i, false},
    {"Tab", "Tune", SDLK_TAB, false},
    {"Q", "Menu", SDLK_q, false},
    {"N", "Step", SDLK_n, false},
    {"Shift+N", "Flap and step", SDLK_n, true},
    {"S", "Slow", SDLK_s, false},
    {"H", "Hitboxes", SDLK_h, false},
    {"A", "Autopilot", SDLK_a, false},
    {"M", "Mute", SDLK_m, false},
    {0},
};

static void report_dispute(Game *game) {
    bool said = game->run.now.dispute.student_said;
    Error text;
    error_set(&text,
              "Tick %d: your rects_hit said %s, but the library says %s. Press I to see why.",
              game->run.now.world.tick - 1, said ? "hit" : "miss", said ? "miss" : "hit");
    error_print(&text);
    notice_warn(&game->news, text.message);
}

static void react_to_step(Game *game, const Moment *before) {
    const Moment *now = &game->run.now;
    game->is_unsaved = true;
    game->stats.ticks++;
    game->stats.flaps += now->world.last_flap == before->world.tick;
    game->stats.score = now->world.score;
    stage_play_sounds(game, &before->world);
    if (now->dispute.happened && !before->dispute.happened) {
        report_dispute(game);
    }
    if (now->world.hit) {
        game_show(game, &SCREEN_OVER);
    }
}

static void step(Game *game) {
    Run *run = &game->run;
    Moment before = run->now;
    const char *aid = stage_aid(game);
    if (aid) {
        saving_begin_practice(game, aid);
    }
    if (game->setup.autopilot) {
        run->flap_waiting = autopilot_flap(&run->pilot, &run->now.world, &game->settings);
    }
    if (run_step(run, &game->settings, &game->judge)) {
        react_to_step(game, &before);
    } else {
        error_print(&game->judge.failure);
        notice_hold(&game->student_problem, game->judge.failure.message);
        run_show_last_tick(run);
        game_show(game, &SCREEN_PAUSE);
    }
}

static SceneState update_play(Game *game, const Input *input, double elapsed) {
    controls_toggle_aids(game, input);
    // The autopilot has no run to lose, and flies on while its owner edits a file.
    bool is_away = !game->setup.autopilot && (input->lost_focus || elapsed > STALL_SECONDS);
    if (is_away || controls_pause(input) || input_pressed(input, SDLK_n)) {
        game_show(game, &SCREEN_PAUSE);
        return SCENE_STILL;
    }
    if (input_pressed(input, SDLK_i)) {
        game_show(game, &SCREEN_PAUSE);
        game_show(game, &SCREEN_INSPECTOR);
        return SCENE_STILL;
    }
    game->stats.seconds += elapsed;
    game->run.flap_waiting |= controls_flap(game, input);
    run_add_time(&game->run,
                 SDL_min(elapsed, MAX_CATCH_UP_SECONDS) * (game->slow ? SLOW_MOTION : 1));
    while (game->screen == &SCREEN_PLAY && run_take_tick(&game->run)) {
        step(game);
    }
    return SCENE_MOVING;
}

static SceneState update_pause(Game *game, const Input *input, double elapsed) {
    (void)elapsed;
    controls_toggle_aids(game, input);
    if (controls_pause(input) || controls_flap(game, input)) {
        game->run.flap_waiting |= controls_flap(game, input);
        game_show(game, &SCREEN_PLAY);
    } else if (input_axis(input, SDLK_UNKNOWN, SDLK_n) > 0) {
        game->run.flap_waiting |= input->shift;
        saving_begin_practice(game, "single step");
        step(game);
        run_show_last_tick(&game->run);
    } else if (input_pressed(input, SDLK_i)) {
        game_show(game, &SCREEN_INSPECTOR);
    } else if (input_pressed(input, SDLK_q)) {
        game_show(game, &SCREEN_TITLE);
    }
    return SCENE_STILL;
}

static void draw_run(Game *game, Canvas *canvas) {
    stage_draw(game, canvas);
    field_draw_score(canvas, game->run.now.world.score);
    stage_draw_status(game, canvas);
}

// In flight a click anywhere must flap, so the only button is a small one in the corner.
static void draw_play(Game *game, Canvas *canvas) {
    draw_run(game, canvas);
    hints_draw_on_ground(canvas, NULL, PLAY_HINTS);
    sprite_draw(canvas, (Sprite){.name = "pause"}, PAUSE_BUTTON);
    buttons_add(&game->buttons, canvas, rect_inset(PAUSE_BUTTON, -8), (Hint){.code = SDLK_p});
}

static void draw_pause(Game *game, Canvas *canvas) {
    draw_run(game, canvas);
    label_draw(canvas, style_banner(36, GOLD), WORLD_WIDTH / 2, 96, "Paused");
    label_draw(canvas, style_banner(13, WHITE), WORLD_WIDTH / 2, 142,
               stage_tick_name(&game->run.now.world).text);
    hints_draw_on_ground(canvas, &game->buttons, PAUSE_HINTS);
}

const Screen SCREEN_PLAY = {"Flappy - Playing", NULL, update_play, draw_play, .has_tuner = true};
const Screen SCREEN_PAUSE = {"Flappy - Paused", NULL, update_pause, draw_pause, .has_tuner = true};
