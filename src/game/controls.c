#include "game/controls.h"

bool controls_flap(const Game *game, const Input *input) {
    bool is_tuning = game->tuner.is_open;
    return input_pressed(input, SDLK_SPACE) || input_pressed(input, SDLK_w) ||
           (input_pressed(input, SDLK_UP) && !is_tuning) ||
           (input->clicked && !(is_tuning && tuner_has_mouse(game)));
}

bool controls_pause(const Input *input) {
    return input_pressed(input, SDLK_p) || input_pressed(input, SDLK_ESCAPE);
}

void controls_toggle_aids(Game *game, const Input *input) {
    game->shows_hitboxes ^= input_pressed(input, SDLK_h);
    game->slow ^= input_pressed(input, SDLK_s) && !input->ctrl;
    game->setup.autopilot ^= input_pressed(input, SDLK_a);
}
