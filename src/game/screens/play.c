// In flight: hands the player's flaps and the frame's time to the loop.
#include "game/loop.h"
#include "game/screens/screens.h"
#include "ui/sprite.h"

// A frame this late means that the window was dragged or the machine slept.
static const double STALL_SECONDS = 0.5;
static const double SLOW_MOTION = 0.25;

bool play_flap_pressed(const Viewport *port, Ui *ui) {
    return ui_pressed(ui, ACTION_FLAP) || ui_tapped(ui, port->area);
}

void play_toggle_aids(Aids *aids, Ui *ui) {
    aids->hitboxes ^= ui_pressed(ui, ACTION_HITBOXES) % 2;
    aids->slow ^= ui_pressed(ui, ACTION_SLOW) % 2;
    aids->autopilot ^= ui_pressed(ui, ACTION_AUTOPILOT) % 2;
}

static void report_dispute(Match *match, const Ui *ui) {
    Run *run = &match->run;
    int ticks_ago = run->now.world.tick - run->new_dispute;
    bool said = history_at(&run->history, run->history.count - 1 - ticks_ago)->dispute.student_said;
    Error text;
    error_set(&text,
              "Tick %d: your rects_hit said %s, but the library says %s. Press %s to see why.",
              run->new_dispute - 1, said ? "hit" : "miss", said ? "miss" : "hit",
              binding_hint(&ui->bindings[ACTION_INSPECT], DEVICE_KEYBOARD).text);
    error_print(&text);
    notice_warn(&match->news, text.message);
    run->new_dispute = 0;
}

void play_announce(Match *match, const World *before, Ui *ui) {
    Run *run = &match->run;
    const World *world = &run->now.world;
    const bool happened[SOUND_COUNT] = {
        [SOUND_FLAP] = world->last_flap > before->last_flap,
        [SOUND_POINT] = world->score > before->score,
        [SOUND_HIT] = world->hit && !before->hit,
        [SOUND_FALL] = world->hit == HIT_PIPE && !before->hit,
    };
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (happened[sound]) {
            audio_play(ui->audio, sound);
        }
    }
    if (run->new_dispute) {
        report_dispute(match, ui);
    }
    if (run->test.failed) {
        run->test.failed = false;
        error_print(&run->test.failure);
        notice_hold(&match->student_problem, run->test.failure.message);
    }
}

static ScreenName fly(Match *match, const Viewport *port, Ui *ui) {
    Run *run = &match->run;
    World before = run->now.world;
    double speed = run->aids.slow ? SLOW_MOTION : 1;
    if (run_aid(run)) {
        records_begin_practice(&match->records, run, run_aid(run));
    }
    run->stats.seconds += ui->elapsed;
    run->flap_waiting |= play_flap_pressed(port, ui);
    ScreenName next = loop_frame(run, ui->elapsed, speed);
    if (match_has_rival(match)) {
        loop_frame(&match->rival, ui->elapsed, speed);
        match->rival.seconds_since_crash += match->rival.now.world.hit ? ui->elapsed : 0;
    }
    play_announce(match, &before, ui);
    return next;
}

// In flight a click anywhere must flap, so the only button is a small one in the corner.
static void draw(Match *match, Viewport *port, Ui *ui) {
    Rect corner = {port->area.x, 0, ui_touchable(ui, 40), ui_touchable(ui, 40)};
    run_view_draw(port, ui->canvas, match);
    hud_score(port, ui->canvas, match);
    sprite_draw(ui->canvas, (Sprite){.name = "pause"}, (Rect){corner.x + 8, 8, 24, 24});
    ui_add_target(ui, corner, (Target){.action = ACTION_PAUSE});
}

ScreenName play_frame(Match *match, Viewport *port, Ui *ui) {
    play_toggle_aids(&match->run.aids, ui);
    // The autopilot has no run to lose, and flies on while its owner edits a file.
    bool is_away =
        !match->run.aids.autopilot && (ui->input->lost_focus || ui->elapsed > STALL_SECONDS);
    if (is_away || ui_pressed(ui, ACTION_PAUSE) || ui_pressed(ui, ACTION_BACK) ||
        ui_pressed(ui, ACTION_STEP)) {
        return SCREEN_PAUSE;
    }
    if (ui_pressed(ui, ACTION_INSPECT)) {
        return SCREEN_INSPECTOR;
    }
    ScreenName next = fly(match, port, ui);
    if (next == SCREEN_PLAY) {
        draw(match, port, ui);
        ui->is_moving = true;
    }
    return next;
}
