// Get ready: the bird waits for the first flap.
#include "base/array.h"
#include "game/screens/screens.h"
#include "game/share.h"
#include "game/view/daily_card.h"

#include <inttypes.h>

static const Button BUTTONS[] = {
    {ACTION_BACK, .label = "Menu"},
    {.action = ACTION_TUNE},
    {.action = ACTION_MUTE},
    {.action = ACTION_FULLSCREEN},
    {0},
};

static const Button DAILY_BUTTONS[] = {
    {ACTION_BACK, .label = "Menu"},
    {.action = ACTION_TUNE},
    {.action = ACTION_MUTE},
    {.action = ACTION_SHARE},
    {0},
};

static bool tuner_uses(const Ui *ui, Key key) {
    const Action own[] = {ACTION_UP,    ACTION_DOWN,    ACTION_LEFT, ACTION_RIGHT,   ACTION_ENTER,
                          ACTION_RESET, ACTION_FIGURES, ACTION_SAVE, ACTION_SAVE_AS, ACTION_SHARE};
    bool is_used = false;
    for (int i = 0; i < COUNT_OF(own); i++) {
        is_used |= binding_has(&ui->bindings[own[i]], key);
    }
    return is_used;
}

static Phrase how_to_flap(const Match *match, const Viewport *port, const Ui *ui) {
    if (port->kind == PANEL_TUNER &&
        (match->kind == MATCH_TWO_PLAYERS ||
         tuner_uses(ui, binding_key(&ui->bindings[ACTION_FLAP], ui->input->device)))) {
        return text_format("Close the tuner to fly");
    }
    Phrase key = ui_key_name(ui, ACTION_FLAP);
    if (match->kind != MATCH_TWO_PLAYERS) {
        return text_format("%s%s to flap", key.text[0] ? "Press " : "Tap", key.text);
    }
    if (ui->input->device == DEVICE_FINGER) {
        return text_format("Red taps left, Blue taps right");
    }
    if (ui->input->device == DEVICE_CONTROLLER) {
        return text_format("Press %s on your own controller",
                           ui_key_name(ui, ACTION_FLAP_ONE).text);
    }
    return text_format("Red flaps with %s, Blue with %s",
                       key_words(ui->bindings[ACTION_FLAP_ONE].keys[0]).text,
                       key_words(ui->bindings[ACTION_FLAP_TWO].keys[0]).text);
}

// The tuner shows its own verdict.
static void warn_if_unflyable(Readout *readout, const Run *run, Viewport *port, Ui *ui) {
    if (port->kind == PANEL_TUNER || readout_update(readout, &run->settings) ||
        readout->analyzer.result.passable) {
        return;
    }
    Color color;
    Notice warning;
    Error text;
    error_set(&text, "%s. %s", readout_verdict(readout, &color),
              readout->analyzer.result.reason.text);
    notice_hold(&warning, text.message);
    notice_draw(&warning, ui->canvas, &port->room);
}

static void draw_heading(const Match *match, const Viewport *port, Canvas *canvas) {
    hud_score(port, canvas, match);
    double foot = hud_heading(port, canvas, 0.24, 36, "Get ready");
    if (match->keeps_seed && match_uses_own_settings(match) && port->kind != PANEL_TUNER) {
        label_draw(canvas, style_banner(15, WHITE), port->area.x + port->area.w / 2, foot,
                   text_format("Seed %" PRIu64, match->next_seed).text);
    }
}

ScreenName ready_frame(Readout *readout, Match *match, Viewport *port, Ui *ui) {
    Run *run = &match->run;
    play_toggle_aids(match, ui);
    if (ui_pressed(ui, ACTION_BACK) || ui_pressed(ui, ACTION_QUIT)) {
        return SCREEN_TITLE;
    }
    if (mistake_update(match, ui) || run->aids.autopilot || play_take_flaps(match, port, ui)) {
        match_take_off(match);
        return SCREEN_PLAY;
    }
    bool is_daily = match->kind == MATCH_DAILY && match->records.is_daily;
    if (is_daily && ui_pressed(ui, ACTION_SHARE)) {
        share_daily(match);
    }
    run_view_draw(port, ui->canvas, match);
    if (is_daily && port->kind != PANEL_TUNER && !run_aid(run)) {
        daily_card_draw(&match->records.scores->daily, (int)run->replay.seed, port, ui->canvas);
    } else {
        draw_heading(match, port, ui->canvas);
    }
    label_draw(ui->canvas, style_banner(15, WHITE), port->area.x + port->area.w / 2,
               viewport_point(port, (Point){0, 296}).y, how_to_flap(match, port, ui).text);
    hud_buttons(port, ui, is_daily ? DAILY_BUTTONS : BUTTONS);
    mistake_draw(match, port, ui);
    warn_if_unflyable(readout, run, port, ui);
    return SCREEN_READY;
}
