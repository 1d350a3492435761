#include "game/tuner.h"

#include "game/game.h"
#include "game/readout.h"
#include "game/slider.h"
#include "game/style.h"

#include <math.h>

static const double MARGIN = 12;
static const double ROWS_TOP = 8;
static const double NUMBER_HEIGHT = 33;
static const double CHOICE_HEIGHT = 24;
static const double COARSE_STEPS = 10;

static const Hint HINTS[] = {
    {"↑↓", "Choose", SDLK_DOWN, false},
    {"←→", "Change", 0, false},
    {"Shift", "×10", 0, false},
    {"R", "Reset", SDLK_r, false},
    {"Shift+R", "Reset all", SDLK_r, true},
    {"F2", "Save", SDLK_F2, false},
    {"A", "Autopilot", SDLK_a, false},
    {"Tab", "Close", SDLK_TAB, false},
    {0},
};

static Rect row_box(const Game *game, int row) {
    Rect panel = game->layout->panel;
    Rect box = {panel.x + MARGIN, panel.y + ROWS_TOP, panel.w - 2 * MARGIN, 0};
    for (int i = 0; i <= row; i++) {
        box.y += box.h;
        box.h = SETTINGS[i].words ? CHOICE_HEIGHT : NUMBER_HEIGHT;
    }
    return box;
}

static Rect track_box(const Game *game, int row) {
    Rect box = row_box(game, row);
    return (Rect){box.x + 2, box.y + 16, box.w - 4, box.h - 17};
}

// The ranges are wide, so most sliders are logarithmic: the same drag doubles any value.
static double stretch(const Setting *setting, double value) {
    return setting->min < 0 ? value - setting->min
                            : log1p((value - setting->min) / setting->step / 4);
}

static double unstretch(const Setting *setting, double amount) {
    return setting->min + (setting->min < 0 ? amount : expm1(amount) * setting->step * 4);
}

static double value_at(const Setting *setting, double place) {
    double value = unstretch(setting, place * stretch(setting, setting->max));
    return place == 0 ? setting->min : round(value / setting->step) * setting->step;
}

static void put(Settings *settings, int row, double value) {
    const Setting *setting = &SETTINGS[row];
    double choices = setting->max + 1;
    double tidy = round(value * 1e6) / 1e6 + 0.0;
    settings_put(settings, row,
                 setting->words ? fmod(fmod(value, choices) + choices, choices)
                                : fmax(setting->min, fmin(tidy, setting->max)));
}

static void use_keys(Tuner *tuner, const Input *input, Settings *settings) {
    int moved = input_axis(input, SDLK_UP, SDLK_DOWN) % SETTING_COUNT;
    tuner->row = (tuner->row + moved + SETTING_COUNT) % SETTING_COUNT;
    const Setting *setting = &SETTINGS[tuner->row];
    int presses = input_axis(input, SDLK_LEFT, SDLK_RIGHT) + input->wheel;
    if (presses) {
        double step = setting->step * (input->shift && !setting->words ? COARSE_STEPS : 1);
        put(settings, tuner->row, settings_get(settings, tuner->row) + presses * step);
    }
    if (input_pressed(input, SDLK_r) && input->shift) {
        *settings = settings_default();
    } else if (input_pressed(input, SDLK_r)) {
        put(settings, tuner->row, setting->initial);
    }
}

static void use_mouse(Game *game, const Input *input, Settings *settings) {
    Tuner *tuner = &game->tuner;
    for (int row = 0; row < SETTING_COUNT; row++) {
        bool is_clicked = input->clicked && rect_has(row_box(game, row), shell_mouse(game->shell));
        double place;
        tuner->row = is_clicked ? row : tuner->row;
        if (SETTINGS[row].words && is_clicked) {
            put(settings, row, settings_get(settings, row) + 1);
        } else if (!SETTINGS[row].words &&
                   slider_drag(game->shell, track_box(game, row), &tuner->dragging[row], &place)) {
            put(settings, row, value_at(&SETTINGS[row], place));
        }
    }
}

static void save(Game *game) {
    Config *config = &game->setup.config;
    Error error;
    if (game->course != COURSE_OWN) {
        notice_warn(&game->news,
                    "Not saved: these settings came with this course, and would replace "
                    "yours. Choose Play from the menu, and tune there.");
    } else if (config_save(config, &game->settings, &error)) {
        game->title.preset = 0;
        notice_tell(&game->news, text_format("Saved %s", path_name(config->path.text)).text);
    } else {
        error_prefix(&error, "Not saved. ");
        notice_warn(&game->news, error.message);
    }
}

// The analysis is done a slice at a time, so that it never costs a frame.
static bool analyze(Tuner *tuner, const Settings *settings) {
    if (!settings_equal(&tuner->analyzed, settings)) {
        tuner->analyzed = *settings;
        tuner->has_verdict = false;
        analyzer_start(&tuner->analyzer, settings);
    }
    tuner->has_verdict = tuner->has_verdict || analyzer_work(&tuner->analyzer);
    return !tuner->has_verdict;
}

bool tuner_update(Game *game, const Input *input) {
    Tuner *tuner = &game->tuner;
    bool was_open = tuner->is_open;
    tuner->is_open ^= input_pressed(input, SDLK_TAB);
    if (was_open) {
        Settings settings = game->settings;
        use_keys(tuner, input, &settings);
        use_mouse(game, input, &settings);
        if (!settings_equal(&settings, &game->settings)) {
            game_change_settings(game, &settings);
        }
        if (input_pressed(input, SDLK_F2) || (input->ctrl && input_pressed(input, SDLK_s))) {
            save(game);
        }
    }
    return tuner->is_open && analyze(tuner, &game->settings);
}

bool tuner_has_mouse(const Game *game) {
    Point mouse = shell_mouse(game->shell);
    return !rect_has((Rect){0, 0, WORLD_WIDTH, WORLD_HEIGHT}, mouse);
}

static void draw_row(const Game *game, Canvas *canvas, int row) {
    const Setting *setting = &SETTINGS[row];
    double value = settings_get(&game->settings, row);
    bool is_chosen = row == game->tuner.row;
    Rect box = row_box(game, row);
    Rect line = {box.x, box.y + 1, box.w, setting->words ? box.h - 2 : 17};
    if (is_chosen) {
        draw_fill(canvas, (Rect){box.x - 8, box.y, box.w + 16, box.h}, RAISED);
    }
    Phrase shown =
        setting->words ? setting_format(row, value) : text_format("%.6g %s", value, setting->unit);
    label_draw_in(canvas, style_plain(12, is_chosen ? WHITE : MUTED, ALIGN_LEFT), line,
                  setting->name);
    label_draw_in(canvas, style_plain(12, value == setting->initial ? WHITE : GOLD, ALIGN_RIGHT),
                  line, shown.text);
    if (!setting->words) {
        slider_draw(canvas, track_box(game, row),
                    stretch(setting, value) / stretch(setting, setting->max),
                    is_chosen ? GOLD : MUTED);
    }
}

void tuner_draw(Game *game, Canvas *canvas) {
    Rect panel = game->layout->panel;
    Rect last = row_box(game, SETTING_COUNT - 1);
    Rect help = {last.x, last.y + last.h + 4, last.w, 22};
    draw_panel(canvas, panel);
    for (int row = 0; row < SETTING_COUNT; row++) {
        draw_row(game, canvas, row);
    }
    label_draw_in(canvas, style_plain(11.5, GOLD, ALIGN_CENTER), help,
                  SETTINGS[game->tuner.row].help);
    hints_draw(canvas, &game->buttons, (Rect){panel.x + 4, help.y + help.h + 4, panel.w - 8, 0},
               HINTS);
    readout_draw(game, canvas);
}
