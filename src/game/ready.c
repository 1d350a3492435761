#include "game/controls.h"
#include "game/field.h"
#include "game/stage.h"
#include "game/style.h"

static const Hint HINTS[] = {
    {"Space", "Flap", 0, false},
    {"Esc", "Menu", SDLK_ESCAPE, false},
    {"Tab", "Tune", SDLK_TAB, false},
    {"H", "Hitboxes", SDLK_h, false},
    {"S", "Slow", SDLK_s, false},
    {"A", "Autopilot", SDLK_a, false},
    {"M", "Mute", SDLK_m, false},
    {"F11", "Fullscreen", SDLK_F11, false},
    {0},
};

static void take_off(Game *game, bool flap) {
    game->stats.runs++;
    game->run.flap_waiting = flap;
    run_show_last_tick(&game->run); // so that the very next frame takes a step
    game_show(game, &SCREEN_PLAY);
}

static void enter(Game *game) {
    game_new_run(game);
    if (game->setup.autopilot) {
        take_off(game, false);
    }
}

static SceneState update(Game *game, const Input *input, double elapsed) {
    stage_drift(game, elapsed);
    controls_toggle_aids(game, input);
    if (input_pressed(input, SDLK_ESCAPE) || input_pressed(input, SDLK_q)) {
        game_show(game, &SCREEN_TITLE);
    } else if (game->setup.autopilot || controls_flap(game, input)) {
        take_off(game, !game->setup.autopilot);
    }
    return SCENE_MOVING;
}

static void draw(Game *game, Canvas *canvas) {
    const double middle = WORLD_WIDTH / 2;
    Bird bird = {.y = BIRD_START_Y + stage_bob(game)};
    sprite_draw(canvas, field_bird_sprite(0, game->screen_seconds), field_bird_box(BIRD_X, bird.y));
    if (game->shows_hitboxes) {
        field_draw_hitbox(canvas, bird, &game->settings, 1.5);
    }
    field_draw_score(canvas, 0);
    label_draw(canvas, style_banner(36, GOLD), middle, 112, "Get ready");
    label_draw(canvas, style_banner(14, WHITE), middle, 296, "Space, Up, W or a click flaps");
    stage_draw_status(game, canvas);
    hints_draw_on_ground(canvas, &game->buttons, HINTS);
}

const Screen SCREEN_READY = {"Flappy - Get ready", enter, update, draw, .has_tuner = true};
