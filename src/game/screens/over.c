// Game over: the crash stays in view with its reason, and the score comes in beside it.
#include "game/screens/screens.h"
#include "game/share.h"
#include "game/view/effects.h"
#include "game/view/score_card.h"
#include "game/view/why_view.h"

#include <math.h>

// A flap restarts only after the `least` seconds, and only once the panicked ones have stopped for
// `calm`. Of two players, one may well flap on while the other is reading the result.
typedef struct {
    double least, calm, longest;
} FlapLock;

static const FlapLock ONE_PLAYER_LOCK = {0.45, 0.25, 1.5};
static const FlapLock TWO_PLAYER_LOCK = {2, 0.7, 5};

// After the crash: when the card starts to slide in, and when the score starts to count up.
static const double CARD_AT = 0.3;
static const double COUNT_AT = 0.55;
static const double LONGEST_COUNT_SECONDS = 0.7;
static const double SETTLED_SECONDS = 1.6; // by then the bird has landed

// A thumb that taps to play again lands on the right, so that is where Again is.
static const Button BUTTONS[] = {
    {ACTION_BACK, .label = "Menu"}, {.action = ACTION_TUNE},         {.action = ACTION_INSPECT},
    {.action = ACTION_SHARE},       {ACTION_FLAP, .label = "Again"}, {0},
};

static FlapLock lock_of(const Match *match) {
    return match->kind == MATCH_TWO_PLAYERS ? TWO_PLAYER_LOCK : ONE_PLAYER_LOCK;
}

static bool is_locked(const GameOverScreen *over, const Match *match) {
    return match->run.seconds_since_crash < fmax(over->locked_until, lock_of(match).least);
}

static bool wants_another_run(GameOverScreen *over, Match *match, const Viewport *port, Ui *ui) {
    double now = match->run.seconds_since_crash;
    bool flap = play_take_flaps(match, port, ui) || ui_pressed(ui, ACTION_FLAP);
    if (flap && is_locked(over, match)) {
        over->locked_until = fmin(now + lock_of(match).calm, lock_of(match).longest);
        return false;
    }
    bool is_demo = match->run.aids.autopilot && port->kind == PANEL_TUNER;
    return flap || ui_pressed(ui, ACTION_ENTER) || (is_demo && now > SETTLED_SECONDS);
}

static void count_up(GameOverScreen *over, const Match *match, Ui *ui) {
    int score = match->run.now.world.score;
    double seconds = match->run.seconds_since_crash;
    double length = fmin(0.07 * score, LONGEST_COUNT_SECONDS);
    int counted =
        seconds >= COUNT_AT + length ? score : (int)fmax(score * (seconds - COUNT_AT) / length, 0);
    if (counted > over->counted) {
        bool has_prize = match_cheers_new_best(match) || (match_counts(match) && medal_for(score));
        Sound last = match_cheers_new_best(match) ? SOUND_BEST : SOUND_MEDAL;
        audio_play(ui->audio, counted == score && has_prize ? last : SOUND_TICK);
    }
    if (seconds >= CARD_AT && seconds - ui->elapsed < CARD_AT) {
        audio_play(ui->audio, SOUND_SWOOSH);
    }
    over->counted = counted;
}

// Beside the crash in a wide area; otherwise above it or below it.
static Rect card_column(const Viewport *port, const Run *run) {
    const double height = SCORE_CARD_HEIGHT + 46;
    Point crash = viewport_point(port, (Point){BIRD_X, run_view_world(run).bird.y});
    double clear = viewport_point(port, (Point){BIRD_X + 110, 0}).x;
    double right = port->area.x + port->area.w;
    if (right - clear > SCORE_CARD_WIDTH + 24) {
        clear += fmax(0, fmin(right - clear - 270, 80)); // the rescue's path may go on a little
        return (Rect){clear, 0.16 * port->area.h, fmin(right - clear, 330), height};
    }
    double ground = viewport_point(port, (Point){0, GROUND_Y}).y;
    return (Rect){port->area.x, crash.y > height + 70 ? 6 : ground - height - 4, port->area.w,
                  height};
}

// For the crash's reason: under the card, or at the top if the card is below the crash.
static Rect next_to_card(const Viewport *port, const Run *run) {
    Rect column = card_column(port, run);
    column.y = column.y > port->area.h / 3 ? 6 : column.y + column.h + 6;
    return column;
}

static void draw_card(const GameOverScreen *over, const Match *match, const Viewport *port, Ui *ui,
                      double seconds) {
    Rect column = card_column(port, &match->run);
    double middle = column.x + column.w / 2;
    double away = effects_ease(port, seconds - CARD_AT, 0.3);
    column.y += away * (column.y > port->area.h / 3 ? port->area.h : -column.y - column.h);
    label_draw(ui->canvas, style_banner(34, GOLD), middle, column.y, score_card_heading(match));
    score_card_draw(match, ui->canvas, (Point){middle - SCORE_CARD_WIDTH / 2.0, column.y + 46},
                    over->counted);
}

// Not so above the tuner in a narrow window.
static bool has_room(const Viewport *port) {
    return port->area.h >= 300;
}

// As it looks this long after the crash.
static void draw_result(const GameOverScreen *over, const Match *match, Viewport *port, Ui *ui,
                        double seconds) {
    why_view_draw_paths(&match->why, &match->run, port, ui->canvas);
    if (has_room(port)) {
        draw_card(over, match, port, ui, seconds);
    }
    hud_buttons(port, ui, BUTTONS);
    if (is_locked(over, match)) {
        ui->target_count = 0; // a panicked tap must not press a button
    }
    if (has_room(port)) {
        why_view_draw_words(match, next_to_card(port, &match->run), port, ui->canvas);
    }
}

static void draw(const GameOverScreen *over, Match *match, Viewport *port, Ui *ui) {
    double seconds = match->run.seconds_since_crash;
    why_view_make_room(port,
                       seconds < CARD_AT ? 0 : 1 - effects_ease(port, seconds - CARD_AT, 0.4));
    run_view_draw(port, ui->canvas, match);
    if (seconds < CARD_AT || !has_room(port)) {
        hud_score(port, ui->canvas, match);
    }
    if (seconds >= CARD_AT) {
        draw_result(over, match, port, ui, seconds);
    } else if (seconds > 0) { // the crash's own frame has the run to save
        Viewport spare = *port;
        canvas_begin_rehearsal(ui->canvas);
        draw_result(over, match, &spare, ui, SETTLED_SECONDS);
        canvas_end_rehearsal(ui->canvas);
    }
}

ScreenName game_over_frame(GameOverScreen *over, Match *match, Viewport *port, Ui *ui) {
    Run *run = &match->run;
    records_finish_run(&match->records, run);
    Aids aids = run->aids;
    play_toggle_aids(match, ui);
    if ((run->aids.autopilot && !aids.autopilot) || (run->aids.slow && !aids.slow)) {
        notice_warn(&match->news, text_format("The next run will have %s.",
                                              run->aids.autopilot ? "the autopilot" : "slow motion")
                                      .text);
    }
    if (wants_another_run(over, match, port, ui)) {
        match_new_run(match);
        return SCREEN_READY;
    }
    if (ui_pressed(ui, ACTION_INSPECT)) {
        return SCREEN_INSPECTOR;
    }
    if (ui_pressed(ui, ACTION_SHARE)) {
        share_result(match);
    }
    if (ui_pressed(ui, ACTION_BACK) || ui_pressed(ui, ACTION_QUIT)) {
        return SCREEN_TITLE;
    }
    ui->is_moving |= why_update(&match->why, run) || run->seconds_since_crash <= SETTLED_SECONDS ||
                     is_locked(over, match);
    count_up(over, match, ui);
    draw(over, match, port, ui);
    return SCREEN_GAME_OVER;
}
