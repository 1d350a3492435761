// Watching a replay. It flies the ordinary run, so the inspector works here as anywhere.
#include "base/array.h"
#include "game/loop.h"
#include "game/screens/screens.h"
#include "game/view/why_view.h"

#include <math.h>

static const double SPEEDS[] = {0.1, 0.25, 0.5, 1, 2, 4, 8};
enum { USUAL_SPEED = 3 };
static const double SEEK_SECONDS = 2;

// A run can only go forward, so going back means starting again: a minute takes a millisecond.
static void seek(Match *match, double tick) {
    Run *run = &match->run;
    if (tick < run->now.world.tick) {
        run_start_replay(run, &match->loaded);
    }
    while (run->now.world.tick < tick && !run_has_ended(run)) {
        loop_step(run);
    }
    run_show_last_tick(run);
    run->tilt = bird_tilt(run->now.world.bird, &run->settings);
}

// Returns whether the timeline is being held.
static bool use_seek_controls(ViewerScreen *viewer, Match *match, Ui *ui) {
    int tick = match->run.now.world.tick;
    int presses = ui_steps(ui, ACTION_LEFT, ACTION_RIGHT, 1);
    double place;
    bool is_held = slider_held(ui, viewer, &place);
    if (is_held) {
        seek(match, round(place * match->loaded.outcome.ticks));
    } else if (presses) {
        seek(match, tick + presses * SEEK_SECONDS * match->run.settings.tick_rate);
    } else if (ui_pressed(ui, ACTION_FIRST)) {
        seek(match, 0);
    } else if (ui_pressed(ui, ACTION_LAST)) {
        seek(match, match->loaded.outcome.ticks);
    } else if (ui_steps(ui, ACTION_NONE, ACTION_STEP, 1)) {
        viewer->paused = true;
        seek(match, tick + 1);
    }
    return is_held;
}

static Phrase state_of(const ViewerScreen *viewer, const Run *run) {
    if (run_has_ended(run)) {
        return text_format("Replay ended");
    }
    if (viewer->paused) {
        return hud_tick_name(&run->now.world);
    }
    return text_format("Replay ×%g", SPEEDS[USUAL_SPEED + viewer->speed]);
}

static const char *run_button_label(const ViewerScreen *viewer, const Run *run) {
    if (run_has_ended(run)) {
        return "Again";
    }
    return viewer->paused ? "Play" : "Pause";
}

static void draw(ViewerScreen *viewer, Match *match, Viewport *port, Ui *ui) {
    const Run *run = &match->run;
    run_view_draw(port, ui->canvas, match);
    if (run->now.world.hit) {
        ui->is_moving |= why_update(&match->why, run) || run->seconds_since_crash < 2;
        why_view_draw_paths(&match->why, run, port, ui->canvas);
    }
    hud_score(port, ui->canvas, match);
    label_draw(ui->canvas, style_banner(14, GOLD), port->area.w / 2, 6, state_of(viewer, run).text);
    hud_buttons(port, ui,
                (Button[]){{.action = ACTION_BACK},
                           {ACTION_DOWN, .label = "Slower"},
                           {ACTION_RUN, .label = run_button_label(viewer, run)},
                           {ACTION_UP, .label = "Faster"},
                           {.action = ACTION_INSPECT},
                           {0}});
    port->room.h -= ui_touchable(ui, 30);
    Rect timeline = {24, port->room.h, port->area.w - 48, ui_touchable(ui, 30)};
    draw_rounded(ui->canvas, (Rect){12, timeline.y + timeline.h / 2 - 10, timeline.w + 24, 20}, 10,
                 (Pen){.fill = PANEL});
    ui->look = DARK_LOOK;
    slider_draw(ui, timeline, run->now.world.tick / fmax(match->loaded.outcome.ticks, 1), GOLD,
                viewer);
    if (run->now.world.hit) {
        why_view_draw_words(match, (Rect){.y = 84, .w = port->area.w}, port, ui->canvas);
    }
}

ScreenName viewer_frame(ViewerScreen *viewer, Match *match, Viewport *port, Ui *ui) {
    Run *run = &match->run;
    int speed = USUAL_SPEED + viewer->speed + ui_steps(ui, ACTION_DOWN, ACTION_UP, 1);
    speed = SDL_clamp(speed, 0, COUNT_OF(SPEEDS) - 1);
    viewer->speed = speed - USUAL_SPEED;
    run->aids.hitboxes ^= ui_pressed(ui, ACTION_HITBOXES) % 2;
    if (ui_pressed(ui, ACTION_RUN) || ui_pressed(ui, ACTION_PAUSE)) {
        viewer->paused = !viewer->paused && !run_has_ended(run);
        seek(match, run_has_ended(run) ? 0 : run->now.world.tick);
    }
    if (!use_seek_controls(viewer, match, ui) && !viewer->paused && !run_has_ended(run)) {
        World before = run->now.world;
        loop_frame(run, ui->elapsed, SPEEDS[speed]);
        announce_run(match, &before, port, ui);
        ui->is_moving = true;
    }
    if (ui_pressed(ui, ACTION_INSPECT)) {
        viewer->paused = true;
        return SCREEN_INSPECTOR;
    }
    if (ui_pressed(ui, ACTION_BACK) || ui_pressed(ui, ACTION_QUIT)) {
        return SCREEN_RUNS;
    }
    draw(viewer, match, port, ui);
    return SCREEN_VIEWER;
}
