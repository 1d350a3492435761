#include "game/screens/announce.h"

void announce_sounds(const World *world, const World *before, Ui *ui) {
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
}

static void cheer(double *seconds_left, Sound sound, Ui *ui) {
    *seconds_left = CHEER_SECONDS;
    audio_play(ui->audio, sound);
}

void announce_run(Match *match, const World *before, Viewport *port, Ui *ui) {
    Run *run = &match->run;
    const World *world = &run->now.world;
    Cheers *cheers = &port->cheers;
    int best = match->records.best;
    announce_sounds(world, before, ui);
    cheers->point = world->score > before->score ? CHEER_SECONDS : cheers->point;
    if (run->latest_near_miss > before->tick && !run->aids.autopilot) {
        cheer(&cheers->near_miss, SOUND_NEAR_MISS, ui);
        cheers->near_miss_y = world->bird.y;
    }
    if (match_counts(match) && medal_for(world->score) != medal_for(before->score)) {
        cheer(&cheers->medal, SOUND_MEDAL, ui);
    }
    if (match_counts(match) && best > 0 && before->score <= best && world->score > best) {
        cheer(&cheers->best, SOUND_BEST, ui);
    }
    if (run->test.failed) {
        run->test.failed = false;
        error_print(&run->test.failure);
        notice_hold(&match->student_problem, run->test.failure.message);
    }
}

bool announce_dispute(Match *match, const Ui *ui) {
    Run *run = &match->run;
    if (!run->new_dispute) {
        return false;
    }
    int ticks_ago = run->now.world.tick - run->new_dispute;
    bool said = history_at(&run->history, run->history.count - 1 - ticks_ago)->dispute.student_said;
    Error text;
    error_set(&text,
              "Tick %d: your rects_hit said %s, but the library says %s. Press %s to see why.",
              run->new_dispute - 1, said ? "hit" : "miss", said ? "miss" : "hit",
              binding_hint(&ui->bindings[ACTION_INSPECT], DEVICE_KEYBOARD).text);
    error_print(&text);
    if (!match_opens_inspector(match)) {
        notice_warn(&match->dispute, text.message);
    }
    run->new_dispute = 0;
    return true;
}
