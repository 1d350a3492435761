// In flight: hands the players' flaps and the frame's time to the loop.
#include "game/loop.h"
#include "game/screens/screens.h"
#include "game/view/effects.h"
#include "ui/sprite.h"

// A frame this late means that the window was dragged or the machine slept.
static const double STALL_SECONDS = 0.5;
static const double SLOW_MOTION = 0.25;

// Two players each have their own keys, their own controller and their own half of the window.
static bool flap_pressed(const Match *match, int player, const Viewport *port, Ui *ui) {
    Rect area = port->area;
    if (match->kind != MATCH_TWO_PLAYERS) {
        return ui_pressed(ui, ACTION_FLAP) || ui_tapped(ui, area);
    }
    Rect half = {area.x + player * area.w / 2, area.y, area.w / 2, area.h};
    return ui_pressed(ui, player ? ACTION_FLAP_TWO : ACTION_FLAP_ONE) || ui_tapped(ui, half);
}

// The tuner takes the second player's keys, so two players wait until it is closed.
static bool waits_for_tuner(const Match *match, const Viewport *port) {
    return match->kind == MATCH_TWO_PLAYERS && port->kind == PANEL_TUNER;
}

bool play_take_flaps(Match *match, const Viewport *port, Ui *ui) {
    if (waits_for_tuner(match, port)) {
        return false;
    }
    bool first = flap_pressed(match, match->run.player, port, ui);
    bool second = flap_pressed(match, match->rival.player, port, ui);
    match->run.flap_waiting |= first;
    match->rival.flap_waiting |= second;
    return first || second;
}

void play_toggle_aids(Match *match, Ui *ui) {
    Aids *aids = &match->run.aids;
    aids->hitboxes ^= ui_pressed(ui, ACTION_HITBOXES) % 2;
    if (match->kind != MATCH_TWO_PLAYERS) {
        aids->slow ^= ui_pressed(ui, ACTION_SLOW) % 2;
        aids->autopilot ^= ui_pressed(ui, ACTION_AUTOPILOT) % 2;
    }
}

static ScreenName fly(Match *match, Viewport *port, Ui *ui) {
    Run *run = &match->run;
    Run *rival = &match->rival;
    World before = run->now.world;
    World rival_before = rival->now.world;
    double speed = run->aids.slow ? SLOW_MOTION : 1;
    if (run_aid(run)) {
        records_begin_practice(&match->records, run, run_aid(run));
    }
    run->stats.seconds += ui->elapsed;
    play_take_flaps(match, port, ui);

    ScreenName next = loop_frame(run, ui->elapsed, speed);
    announce_run(match, &before, port, ui);
    if (match_has_rival(match)) {
        loop_frame(rival, ui->elapsed, speed);
    }
    if (match->kind == MATCH_TWO_PLAYERS) {
        announce_sounds(&rival->now.world, &rival_before, ui);
        next = next == SCREEN_GAME_OVER && match_follow_survivor(match) ? SCREEN_PLAY : next;
    }
    return next;
}

// In flight a click anywhere must flap, so the only button is a small one in the corner.
static void draw(Match *match, Viewport *port, Ui *ui) {
    Rect corner = {port->area.x, 0, ui_touchable(ui, 40), ui_touchable(ui, 40)};
    run_view_draw(port, ui->canvas, match);
    hud_score(port, ui->canvas, match);
    effects_draw_cheers(port, ui->canvas, &match->run);
    sprite_draw(ui->canvas, (Sprite){.name = "pause"}, (Rect){corner.x + 8, 8, 24, 24});
    ui_add_target(ui, corner, (Target){.action = ACTION_PAUSE});
}

ScreenName play_frame(Match *match, Viewport *port, Ui *ui) {
    play_toggle_aids(match, ui);
    // The autopilot has no run to lose, and flies on while its owner edits a file or a value.
    bool is_away = ui->input->lost_focus || ui->elapsed > STALL_SECONDS || ui->is_typing ||
                   waits_for_tuner(match, port);
    if ((is_away && !match->run.aids.autopilot) || ui_pressed(ui, ACTION_PAUSE) ||
        ui_pressed(ui, ACTION_BACK)) {
        return SCREEN_PAUSE;
    }
    if (ui_pressed(ui, ACTION_INSPECT)) {
        return SCREEN_INSPECTOR;
    }
    ScreenName next = fly(match, port, ui);
    if (announce_dispute(match, ui) && match_opens_inspector(match)) {
        records_finish_run(&match->records, &match->run);
        return SCREEN_INSPECTOR;
    }
    if (next == SCREEN_PLAY) {
        draw(match, port, ui);
        ui->is_moving = true;
    }
    return next;
}
