// Between a pause and the flight: three beats in which to find the bird again.
#include "game/screens/screens.h"

static const double BEAT_SECONDS = 0.45;
enum { BEATS = 3 };

ScreenName countdown_frame(CountdownScreen *countdown, Match *match, Viewport *port, Ui *ui) {
    int beat = (int)(ui->seconds / BEAT_SECONDS);
    if (ui->input->lost_focus || ui->is_typing || ui_pressed(ui, ACTION_PAUSE) ||
        ui_pressed(ui, ACTION_BACK)) {
        return SCREEN_PAUSE;
    }
    if (beat >= BEATS || match->run.aids.autopilot) {
        return SCREEN_PLAY;
    }
    if (beat >= countdown->beats_played) {
        countdown->beats_played = beat + 1;
        audio_play(ui->audio, SOUND_COUNTDOWN);
    }
    // A flap that comes a moment early is kept for the first step.
    if (ui->seconds > BEATS * BEAT_SECONDS - 0.15) {
        play_take_flaps(match, port, ui);
    }
    run_view_draw(port, ui->canvas, match);
    hud_score(port, ui->canvas, match);
    hud_heading(port, ui->canvas, 0.2, 64, text_format("%d", BEATS - beat).text);
    ui->is_moving = true;
    return SCREEN_COUNTDOWN;
}
