#include "base/array.h"
#include "game/controls.h"
#include "game/saving.h"
#include "game/stage.h"
#include "game/style.h"
#include "ui/sprite.h"

#include <inttypes.h>
#include <math.h>

// A flap restarts only after LOCK seconds, and only once the panicked ones have stopped for CALM.
static const double LOCK_SECONDS = 0.45;
static const double CALM_SECONDS = 0.25;
static const double LONGEST_LOCK_SECONDS = 1.5;

static const double SLIDE_SECONDS = 0.25;
static const double SETTLED_SECONDS = 1.6; // by then the bird has landed

static const struct {
    int score;
    const char *sprite, *name;
} MEDALS[] = {
    {10, "medal-bronze", "Bronze"},
    {20, "medal-silver", "Silver"},
    {30, "medal-gold", "Gold"},
    {40, "medal-platinum", "Platinum"},
};

static const Hint HINTS[] = {
    {"Space", "Play again", SDLK_SPACE, false}, {"I", "Why did I crash?", SDLK_i, false},
    {"Tab", "Tune", SDLK_TAB, false},           {"A", "Autopilot", SDLK_a, false},
    {"Esc", "Menu", SDLK_ESCAPE, false},        {0},
};

static void enter(Game *game) {
    game->over.locked_until = LOCK_SECONDS;
    saving_finish_run(game);
}

static SceneState update(Game *game, const Input *input, double elapsed) {
    (void)elapsed;
    double now = game->screen_seconds;
    bool flap = controls_flap(game, input);
    bool is_demo = game->setup.autopilot && game->tuner.is_open;
    controls_toggle_aids(game, input);
    if (flap && now < game->over.locked_until) {
        game->over.locked_until =
            fmin(fmax(game->over.locked_until, now + CALM_SECONDS), LONGEST_LOCK_SECONDS);
    } else if (flap || input_pressed(input, SDLK_RETURN) || (is_demo && now > SETTLED_SECONDS)) {
        game_show(game, &SCREEN_READY);
    } else if (input_pressed(input, SDLK_i)) {
        game_show(game, &SCREEN_INSPECTOR);
    } else if (input_pressed(input, SDLK_ESCAPE) || input_pressed(input, SDLK_q)) {
        game_show(game, &SCREEN_TITLE);
    }
    return now > SETTLED_SECONDS ? SCENE_STILL : SCENE_MOVING;
}

static void draw_medal(Canvas *canvas, double x, double y, int score) {
    int medal = -1;
    while (medal + 1 < COUNT_OF(MEDALS) && score >= MEDALS[medal + 1].score) {
        medal++;
    }
    if (medal >= 0) {
        sprite_draw(canvas, (Sprite){.name = MEDALS[medal].sprite}, (Rect){x - 24, y, 48, 54});
    } else {
        draw_circle(canvas, (Circle){x, y + 29, 21},
                    (Pen){.fill = COLOR(0xf2e0bb), .line = COLOR(0xd9bf94), .width = 1.5});
    }
    label_draw(canvas, style_plain(12, BROWN, ALIGN_CENTER), x, y + 57,
               medal >= 0 ? MEDALS[medal].name : text_format("Medal at %d", MEDALS[0].score).text);
}

static void draw_figure(Canvas *canvas, double x, double y, const char *name, int value) {
    label_draw(canvas, style_plain(13, BROWN, ALIGN_CENTER), x, y, name);
    label_draw(canvas, style_plain(value < 1000 ? 32 : 15, INK, ALIGN_CENTER), x, y + 15,
               text_format("%d", value).text);
}

static void draw_card(const Game *game, Canvas *canvas, double top) {
    const World *world = &game->run.now.world;
    Rect card = {24, top, 240, 116};
    draw_rounded(canvas, card, 12, (Pen){.fill = CREAM, .line = INK, .width = 2.5});
    draw_medal(canvas, card.x + 48, top + 11, world->score);
    draw_figure(canvas, card.x + 124, top + 14, "Score", world->score);
    draw_figure(canvas, card.x + 194, top + 14, "Best", game->best);
    if (game->is_new_best) {
        Rect badge = {card.x + 162, top + 68, 64, 17};
        draw_rounded(canvas, badge, 8, (Pen){.fill = CORAL});
        label_draw_in(canvas, style_plain(12, WHITE, ALIGN_CENTER), badge, "New best!");
    }
    label_draw(canvas, style_plain(12, BROWN, ALIGN_CENTER), WORLD_WIDTH / 2, top + 93,
               text_format("Seed %" PRIu64, world->seed).text);
}

static void draw(Game *game, Canvas *canvas) {
    double remaining = 1 - fmin(game->screen_seconds / SLIDE_SECONDS, 1);
    double top = 84 - 210 * remaining * remaining;
    stage_draw(game, canvas);
    label_draw(canvas, style_banner(38, GOLD), WORLD_WIDTH / 2, top - 56, "Game over");
    draw_card(game, canvas, top);
    stage_draw_status(game, canvas);
    bool is_unlocked = game->screen_seconds >= game->over.locked_until;
    hints_draw_on_ground(canvas, is_unlocked ? &game->buttons : NULL, HINTS);
}

const Screen SCREEN_OVER = {"Flappy - Game over", enter, update, draw, .has_tuner = true};
