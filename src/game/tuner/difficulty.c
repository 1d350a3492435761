#include "game/tuner/difficulty.h"

#include "base/array.h"
#include "game/view/style.h"

#include <math.h>

enum { SLICES_A_FRAME = 2, CHART_HEIGHT = 84, CHART_COLUMNS = 100 };
static const Color CURVE_COLOR = COLOR(0xd9a21f);

static void start_estimate(Difficulty *difficulty, int which) {
    static const PlayerLevel LEVELS[ESTIMATES] = {REGULAR, REGULAR, BEGINNER, EXPERT};
    if (which == ESTIMATE_CLASSIC && difficulty->has_classic) {
        which++;
    }
    difficulty->made = which;
    if (which < ESTIMATES) {
        Settings settings = which == ESTIMATE_CLASSIC ? settings_default() : difficulty->settings;
        survival_start(&difficulty->survival, &settings, PLAYER_SKILLS[LEVELS[which]].spread);
    }
}

bool difficulty_update(Difficulty *difficulty, const Settings *settings) {
    if (!settings_equal(&difficulty->settings, settings)) {
        difficulty->settings = *settings;
        start_estimate(difficulty, ESTIMATE_REGULAR);
    }
    for (int i = 0; i < SLICES_A_FRAME && difficulty->made < ESTIMATES; i++) {
        Estimate *estimate = &difficulty->estimates[difficulty->made];
        bool is_complete = survival_work(&difficulty->survival);
        if (difficulty->survival.pipes > 0) {
            survival_curve(&difficulty->survival, estimate->shares);
            estimate->score = survival_median(&difficulty->survival);
        }
        if (is_complete) {
            difficulty->has_classic =
                difficulty->has_classic || difficulty->made == ESTIMATE_CLASSIC;
            start_estimate(difficulty, difficulty->made + 1);
        }
    }
    return difficulty->made < ESTIMATES;
}

static Phrase score_words(const Difficulty *difficulty, int which) {
    int score = difficulty->estimates[which].score;
    return text_format(score == SURVIVAL_MAX_SCORE ? "%d+" : "%d", score);
}

Phrase difficulty_words(const Difficulty *difficulty) {
    return text_format("Most people score %s", score_words(difficulty, ESTIMATE_REGULAR).text);
}

// Faster pipes can mean more points in a shorter run, so the time is told as well.
static Phrase time_words(const Settings *settings, int score) {
    World world = world_start(settings, 0);
    double seconds = 0, flown = BIRD_X;
    for (Pipe pipe = world.first_pipe; pipe.number <= score;
         pipe = world_pipe_after(&world, settings, pipe)) {
        seconds += (pipe.position - flown) / course_speed(settings, (pipe.position + flown) / 2);
        flown = pipe.position;
    }
    return seconds < 120 ? text_format("%.0f seconds", fmax(seconds, 2))
                         : text_format("%.0f minutes", seconds / 60);
}

// The axis changes seldom, so that a curve is seen to move.
static int last_score_shown(const Difficulty *difficulty) {
    static const int ENDS[] = {20, 100};
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        if (2 * difficulty->estimates[ESTIMATE_REGULAR].score <= ENDS[i]) {
            return ENDS[i];
        }
    }
    return SURVIVAL_MAX_SCORE;
}

static void draw_chart(const Difficulty *difficulty, Canvas *canvas, Rect box) {
    int last = last_score_shown(difficulty);
    int columns = (int)fmin(last, CHART_COLUMNS);
    double width = box.w / columns, bottom = box.y + box.h;
    draw_fill(canvas, box, RAISED);
    for (int i = 0; i < columns; i++) {
        int score = i * last / columns;
        double yours = box.h * difficulty->estimates[ESTIMATE_REGULAR].shares[score];
        double classic = (box.h - 2) * difficulty->estimates[ESTIMATE_CLASSIC].shares[score];
        draw_fill(canvas, (Rect){box.x + i * width, bottom - yours, width, yours}, CURVE_COLOR);
        if (difficulty->has_classic) {
            draw_fill(canvas, (Rect){box.x + i * width, bottom - classic - 2, width, 2}, WHITE);
        }
    }
    Rect line = {box.x, bottom, box.w, 17};
    label_draw_in(canvas, style_plain(11, MUTED, ALIGN_LEFT), line, "0");
    label_draw_in(canvas, style_plain(11, MUTED, ALIGN_CENTER), line, "score");
    label_draw_in(canvas, style_plain(11, MUTED, ALIGN_RIGHT), line, text_format("%d", last).text);
}

double difficulty_draw(const Difficulty *difficulty, Canvas *canvas, Rect box) {
    int score = difficulty->estimates[ESTIMATE_REGULAR].score;
    Phrase more = text_format("That takes %s.", time_words(&difficulty->settings, score).text);
    if (difficulty->made == ESTIMATES) {
        text_append(&more, " A beginner scores %s, and an expert %s.",
                    score_words(difficulty, ESTIMATE_BEGINNER).text,
                    score_words(difficulty, ESTIMATE_EXPERT).text);
    }
    label_draw(canvas, style_plain(16, GOLD, ALIGN_LEFT), box.x, box.y - 2,
               difficulty_words(difficulty).text);
    label_draw(canvas, style_wrapped(12.5, WHITE, box.w), box.x, box.y + 21, more.text);
    box.y += 72;
    label_draw(canvas, style_plain(12, MUTED, ALIGN_LEFT), box.x, box.y,
               "How many birds get this far");
    draw_chart(difficulty, canvas, (Rect){box.x, box.y + 18, box.w, CHART_HEIGHT});
    Rect key = {box.x, box.y + CHART_HEIGHT + 34, box.w, 17};
    draw_fill(canvas, (Rect){key.x, key.y + 4, 10, 10}, CURVE_COLOR);
    draw_fill(canvas, (Rect){key.x + 84, key.y + 8, 10, 2}, WHITE);
    label_draw(canvas, style_plain(12, WHITE, ALIGN_LEFT), key.x + 14, key.y + 1, "this game");
    label_draw(canvas, style_plain(12, WHITE, ALIGN_LEFT), key.x + 98, key.y + 1, "classic");
    label_draw(canvas, style_plain(11, MUTED, ALIGN_LEFT), key.x, key.y + 19,
               "A guess, from pretend players");
    return key.y + 46;
}
