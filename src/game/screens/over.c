// Game over: the score, the medal and the way to play again.
#include "base/array.h"
#include "game/screens/screens.h"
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

static const Button BUTTONS[] = {
    {ACTION_BACK, .label = "Menu"},
    {.action = ACTION_TUNE},
    {ACTION_INSPECT, .label = "Why?"},
    {ACTION_FLAP, .label = "Again"},
    {0},
};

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

static void draw_card(const Match *match, Canvas *canvas, Rect card) {
    const World *world = &match->run.now.world;
    draw_rounded(canvas, card, 12, (Pen){.fill = CREAM, .line = INK, .width = 2.5});
    draw_medal(canvas, card.x + 48, card.y + 11, world->score);
    draw_figure(canvas, card.x + 124, card.y + 14, "Score", world->score);
    draw_figure(canvas, card.x + 194, card.y + 14, "Best", match->records.best);
    if (match->records.is_new_best) {
        Rect badge = {card.x + 162, card.y + 68, 64, 17};
        draw_rounded(canvas, badge, 8, (Pen){.fill = CORAL});
        label_draw_in(canvas, style_plain(12, WHITE, ALIGN_CENTER), badge, "New best!");
    }
    label_draw(canvas, style_plain(12, BROWN, ALIGN_CENTER), card.x + card.w / 2, card.y + 93,
               text_format("Seed %" PRIu64, world->seed).text);
}

static bool wants_another_run(GameOverScreen *over, const Run *run, const Viewport *port, Ui *ui) {
    double now = run->seconds_since_crash;
    bool flap = play_flap_pressed(port, ui);
    if (flap && now < fmax(over->locked_until, LOCK_SECONDS)) {
        over->locked_until = fmin(now + CALM_SECONDS, LONGEST_LOCK_SECONDS);
        return false;
    }
    bool is_demo = run->aids.autopilot && port->kind == PANEL_TUNER;
    return flap || ui_pressed(ui, ACTION_ENTER) || (is_demo && now > SETTLED_SECONDS);
}

ScreenName game_over_frame(GameOverScreen *over, Match *match, Viewport *port, Ui *ui) {
    Run *run = &match->run;
    records_finish_run(&match->records, run);
    run->seconds_since_crash += ui->elapsed;
    ui->is_moving |= run->seconds_since_crash <= SETTLED_SECONDS;
    play_toggle_aids(&run->aids, ui);
    if (wants_another_run(over, run, port, ui)) {
        match_new_run(match);
        return SCREEN_READY;
    }
    if (ui_pressed(ui, ACTION_INSPECT)) {
        return SCREEN_INSPECTOR;
    }
    if (ui_pressed(ui, ACTION_BACK) || ui_pressed(ui, ACTION_QUIT)) {
        return SCREEN_TITLE;
    }
    double remaining = 1 - fmin(run->seconds_since_crash / SLIDE_SECONDS, 1);
    run_view_draw(port, ui->canvas, match);
    double top = hud_heading(port, ui->canvas, 0.05 - 0.4 * remaining * remaining, 38, "Game over");
    draw_card(match, ui->canvas, (Rect){port->area.x + port->area.w / 2 - 120, top + 8, 240, 116});
    if (run->seconds_since_crash >= fmax(over->locked_until, LOCK_SECONDS)) {
        hud_buttons(port, ui, BUTTONS);
    }
    return SCREEN_GAME_OVER;
}
