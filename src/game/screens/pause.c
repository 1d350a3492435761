// Paused: a short menu, and behind it the tools for practice.
#include "base/array.h"
#include "game/loop.h"
#include "game/screens/screens.h"

enum { ROW_RESUME, ROW_RESTART, ROW_INSPECT, ROW_PRACTISE, ROW_MENU };

static const Button MENU[] = {
    [ROW_RESUME] = {ACTION_PAUSE, .label = "Resume"}, [ROW_RESTART] = {.action = ACTION_RESTART},
    [ROW_INSPECT] = {.action = ACTION_INSPECT},       [ROW_PRACTISE] = {.label = "Practice tools"},
    [ROW_MENU] = {ACTION_BACK, .label = "Main menu"},
};

static const Button BUTTONS[] = {
    {.action = ACTION_TUNE},
    {.action = ACTION_OPTIONS},
    {.action = ACTION_MUTE},
    {.action = ACTION_FULLSCREEN},
    {0},
};

static void draw(PauseScreen *pause, Match *match, Viewport *port, Ui *ui) {
    Aids aids = match->run.aids;
    run_view_draw(port, ui->canvas, match);
    hud_score(port, ui->canvas, match);
    if (pause->shows_tools) {
        hud_heading(port, ui->canvas, 0.17, 22, hud_tick_name(&match->run.now.world).text);
        hud_buttons(port, ui,
                    (Button[]){{.action = ACTION_STEP},
                               {ACTION_FLAP_STEP, .label = "Flap, step"},
                               {ACTION_HITBOXES, .is_lit = aids.hitboxes},
                               {ACTION_SLOW, "Slow", .is_lit = aids.slow},
                               {ACTION_AUTOPILOT, .is_lit = aids.autopilot},
                               {ACTION_PAUSE, .label = "Resume"},
                               {.action = ACTION_BACK},
                               {0}});
        return;
    }
    double top = hud_heading(port, ui->canvas, 0.17, 36, "Paused") + 8;
    hud_buttons(port, ui, BUTTONS);
    if (port->kind != PANEL_TUNER) {
        menu_draw(ui, &pause->menu, hud_menu_box(port, top), MENU);
    }
}

static void take_step(Match *match, bool flap, Viewport *port, Ui *ui) {
    Run *run = &match->run;
    World before = run->now.world;
    run->flap_waiting = flap;
    records_begin_practice(&match->records, run, "single step");
    loop_step(run);
    run_show_last_tick(run);
    match_align_ghost(match);
    announce_run(match, &before, port, ui);
    announce_dispute(match, ui);
    run->tilt = bird_tilt(run->now.world.bird, &run->settings);
}

ScreenName pause_frame(PauseScreen *pause, Match *match, Viewport *port, Ui *ui) {
    bool can_practise = match->kind != MATCH_TWO_PLAYERS;
    bool has_menu = !pause->shows_tools && port->kind != PANEL_TUNER;
    int row = has_menu ? menu_update(ui, &pause->menu, COUNT_OF(MENU)) : -1;
    play_toggle_aids(match, ui);
    if (row == ROW_RESUME || ui_pressed(ui, ACTION_PAUSE) || ui_pressed(ui, ACTION_FLAP) ||
        (port->kind == PANEL_TUNER && ui_tapped(ui, port->area))) {
        return SCREEN_COUNTDOWN;
    }
    if (ui_pressed(ui, ACTION_OPTIONS)) {
        return SCREEN_OPTIONS;
    }
    if (row == ROW_INSPECT || ui_pressed(ui, ACTION_INSPECT)) {
        return SCREEN_INSPECTOR;
    }
    if (row == ROW_RESTART || ui_pressed(ui, ACTION_RESTART)) {
        match_new_run(match);
        return SCREEN_READY;
    }
    if (row == ROW_PRACTISE && !can_practise) {
        notice_tell(&match->news, "Practice is for one player.");
    } else if (row == ROW_PRACTISE || (pause->shows_tools && ui_pressed(ui, ACTION_BACK))) {
        pause->shows_tools = row == ROW_PRACTISE;
        ui_change_screen(ui, true);
    }
    if (row == ROW_MENU || ui_pressed(ui, ACTION_BACK) || ui_pressed(ui, ACTION_QUIT)) {
        return SCREEN_TITLE;
    }
    bool flap = ui_steps(ui, ACTION_NONE, ACTION_FLAP_STEP, 1);
    if (can_practise && (flap || ui_steps(ui, ACTION_NONE, ACTION_STEP, 1))) {
        pause->shows_tools = true;
        take_step(match, flap, port, ui);
    }
    if (match->run.now.world.hit) {
        return SCREEN_GAME_OVER;
    }
    draw(pause, match, port, ui);
    return SCREEN_PAUSE;
}
