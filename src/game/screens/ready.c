// Get ready: the bird waits for the first flap.
#include "base/array.h"
#include "game/screens/screens.h"

static const Button BUTTONS[] = {
    {ACTION_BACK, .label = "Menu"},
    {.action = ACTION_TUNE},
    {.action = ACTION_MUTE},
    {.action = ACTION_FULLSCREEN},
    {0},
};

static bool tuner_uses(const Ui *ui, Key key) {
    const Action own[] = {ACTION_UP,    ACTION_DOWN,    ACTION_LEFT, ACTION_RIGHT,  ACTION_ENTER,
                          ACTION_RESET, ACTION_FIGURES, ACTION_SAVE, ACTION_SAVE_AS};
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
    run_view_draw(port, ui->canvas, match);
    hud_score(port, ui->canvas, match);
    hud_heading(port, ui->canvas, 0.24, 36, "Get ready");
    label_draw(ui->canvas, style_banner(15, WHITE), port->area.x + port->area.w / 2,
               viewport_point(port, (Point){0, 296}).y, how_to_flap(match, port, ui).text);
    hud_buttons(port, ui, BUTTONS);
    mistake_draw(match, port, ui);
    warn_if_unflyable(readout, run, port, ui);
    return SCREEN_READY;
}
