// Get ready: the bird waits for the first flap.
#include "game/screens/screens.h"

static const Button BUTTONS[] = {
    {ACTION_BACK, .label = "Menu"},
    {.action = ACTION_TUNE},
    {.action = ACTION_MUTE},
    {.action = ACTION_FULLSCREEN},
    {0},
};

ScreenName ready_frame(Match *match, Viewport *port, Ui *ui) {
    Run *run = &match->run;
    play_toggle_aids(&run->aids, ui);
    if (ui_pressed(ui, ACTION_BACK) || ui_pressed(ui, ACTION_QUIT)) {
        return SCREEN_TITLE;
    }
    if (run->aids.autopilot || play_flap_pressed(port, ui)) {
        run->stats.runs++;
        run->has_begun = run->flap_waiting = true;
        run_show_last_tick(run);
        match_align_ghost(match);
        return SCREEN_PLAY;
    }
    Phrase key = ui_key_name(ui, ACTION_FLAP);
    run_view_draw(port, ui->canvas, match);
    hud_score(port, ui->canvas, match);
    hud_heading(port, ui->canvas, 0.22, 36, "Get ready");
    label_draw(ui->canvas, style_banner(15, WHITE), port->area.x + port->area.w / 2,
               viewport_point(port, (Point){0, 296}).y,
               text_format("%s%s to flap", key.text[0] ? "Press " : "Tap", key.text).text);
    hud_buttons(port, ui, BUTTONS);
    return SCREEN_READY;
}
