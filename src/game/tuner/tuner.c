#include "game/tuner/tuner.h"

#include "game/share.h"
#include "game/view/hud.h"

#include <math.h>

static const double MARGIN = 12;
enum { ROW_HEIGHT = 33, HELP_HEIGHT = 36, COARSE_STEPS = 10 };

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

static void put(Tuner *tuner, Settings *settings, int row, double value) {
    Setting setting = row_setting(row);
    double choices = setting.max + 1;
    double tidy = round(value * 1e6) / 1e6 + 0.0;
    row_put(&tuner->change, settings, row,
            setting.words ? fmod(fmod(value, choices) + choices, choices)
                          : fmax(setting.min, fmin(tidy, setting.max)));
}

static void nudge(Tuner *tuner, Settings *settings, int steps) {
    int row = tuner->list.chosen;
    if (steps) {
        put(tuner, settings, row,
            row_get(&tuner->change, settings, row) + steps * row_setting(row).step);
    }
}

// A finger slides a row's slider by moving sideways. The mouse can also click on the track.
static void use_pointer(Tuner *tuner, const Ui *ui, Settings *settings) {
    int pointer = ui_pointer_on(ui, &tuner->list.scroll);
    int row = pointer < 0 ? -1 : ui->grips[pointer].target.item;
    if (row < 0 || row_setting(row).words) {
        return;
    }
    Rect box = ui->grips[pointer].target.pixels;
    Point at = ui->input->pointers[pointer].at;
    Gesture gesture = ui->grips[pointer].gesture;
    bool is_on_track = pointer == MOUSE && gesture == GESTURE_TAP && at.y > box.y + 0.55 * box.h;
    if (is_on_track || gesture == GESTURE_SIDEWAYS) {
        double margin = MARGIN * ui->canvas->view.scale;
        double place = (at.x - box.x - margin) / (box.w - 2 * margin);
        Setting setting = row_setting(row);
        put(tuner, settings, row, value_at(&setting, fmax(0, fmin(place, 1))));
    }
}

// A tap on a row's value, which is in its top right corner.
static bool is_on_value(const Tuner *tuner, const Ui *ui) {
    int pointer = ui_pointer_on(ui, &tuner->list.scroll);
    Rect box = ui->grips[pointer].target.pixels;
    Point at = ui->input->pointers[pointer].at;
    return at.x > box.x + 0.6 * box.w && (pointer != MOUSE || at.y <= box.y + 0.55 * box.h);
}

static void edit(Tuner *tuner, Ui *ui, Settings *settings) {
    List *list = &tuner->list;
    bool is_tapped = list_update(ui, list, TUNER_ROWS);
    if (ui->input->wheel && ui->hovered.owner != &list->scroll.box) {
        list->chosen = list->shown =
            list_hovered(ui, list) < 0 ? list->chosen : list_hovered(ui, list);
        bool is_coarse = ui->input->shift && !row_setting(list->chosen).words;
        nudge(tuner, settings, ui->input->wheel * (is_coarse ? COARSE_STEPS : 1));
        ui->input->wheel = 0;
    }
    Setting setting = row_setting(list->chosen);
    bool is_selected =
        ui_pressed(ui, ACTION_ENTER) || (is_tapped && (setting.words || is_on_value(tuner, ui)));
    nudge(tuner, settings,
          ui_steps(ui, ACTION_LEFT, ACTION_RIGHT, setting.words ? 1 : COARSE_STEPS));
    use_pointer(tuner, ui, settings);
    if (is_selected && setting.words) {
        nudge(tuner, settings, 1);
    } else if (is_selected) {
        prompt_ask_value(&tuner->prompt, list->chosen,
                         row_get(&tuner->change, settings, list->chosen), ui);
    }
    if (ui_pressed(ui, ACTION_RESET_ALL)) {
        *settings = settings_default();
    } else if (ui_pressed(ui, ACTION_RESET)) {
        put(tuner, settings, list->chosen, setting.initial);
    }
}

void tuner_update(Tuner *tuner, Tuning *tuning, Match *match, Ui *ui) {
    if (ui->is_typing) {
        prompt_update(&tuner->prompt, &tuner->change, tuning, match, ui);
        input_clear(ui->input);
    } else if (ui_pressed(ui, ACTION_TUNE) || (tuner->is_open && ui_pressed(ui, ACTION_BACK))) {
        tuner->is_open = !tuner->is_open;
        ui_change_screen(ui, true);
    }
    if (!tuner->is_open) {
        return;
    }
    Settings settings = match->run.settings;
    tuner->shows_figures ^= ui_pressed(ui, ACTION_FIGURES) % 2;
    if (tuner->shows_figures) {
        tuner->figures.offset += ui_steps(ui, ACTION_UP, ACTION_DOWN, 1) * ROW_HEIGHT;
    } else {
        edit(tuner, ui, &settings);
    }
    if (!settings_equal(&settings, &match->run.settings)) {
        match_change_settings(match, &settings);
    }
    if (ui_pressed(ui, ACTION_SAVE)) {
        tuning_save(tuning, match);
    } else if (ui_pressed(ui, ACTION_SAVE_AS)) {
        prompt_ask_name(&tuner->prompt, tuning, ui);
    } else if (ui_pressed(ui, ACTION_SHARE)) {
        share_mode(tuning, match);
    }
    ui->is_moving |= difficulty_update(&tuner->difficulty, &settings);
    ui->is_moving |= readout_update(&tuner->readout, &settings);
}

// A feel is worked out from rounded settings.
static bool is_default(int row, double value) {
    double initial = row_setting(row).initial;
    return row < FEEL_ROWS ? fabs(value / initial - 1) < 1e-3 : value == initial;
}

// A value that is not the default is gold, and one that is not saved has a dot.
static void draw_row(Ui *ui, Rect box, int row, double value, bool is_saved, bool is_chosen) {
    Setting described = row_setting(row);
    const Setting *setting = &described;
    Rect line = {box.x + MARGIN, box.y, box.w - 2 * MARGIN, box.h * (setting->words ? 1 : 0.62)};
    if (is_chosen) {
        draw_fill(ui->canvas, box, RAISED);
    }
    Phrase shown = setting->words
                       ? text_format("%s", setting->words[(int)value])
                       : text_format("%.*g %s", row < FEEL_ROWS ? 3 : 6, value, setting->unit);
    label_draw_in(ui->canvas, style_plain(12.5, is_chosen ? WHITE : MUTED, ALIGN_LEFT), line,
                  setting->name);
    label_draw_in(ui->canvas, style_plain(12.5, is_default(row, value) ? WHITE : GOLD, ALIGN_RIGHT),
                  line, shown.text);
    if (!is_saved) {
        draw_circle(ui->canvas, (Circle){box.x + 6, line.y + line.h / 2, 2.5}, (Pen){.fill = BAD});
    }
    if (!setting->words) {
        slider_draw(
            ui, (Rect){line.x, box.y + 0.75 * box.h, line.w, 0},
            fmin(stretch(setting, fmax(value, setting->min)) / stretch(setting, setting->max), 1),
            is_chosen ? GOLD : MUTED, NULL);
    }
}

static void draw_rows(Tuner *tuner, const Settings *settings, const Settings *saved, Rect box,
                      Ui *ui) {
    TextStyle style = style_wrapped(12, GOLD, box.w - 2 * MARGIN);
    box.h -= HELP_HEIGHT;
    canvas_clip(ui->canvas, (Rect){box.x, box.y + box.h, box.w, HELP_HEIGHT});
    label_draw(ui->canvas, style, box.x + MARGIN, box.y + box.h + 3,
               row_help(&tuner->change, settings, tuner->list.chosen).text);
    canvas_unclip(ui->canvas);
    list_begin(ui, &tuner->list, box, ROW_HEIGHT);
    for (int i = 0; i < TUNER_ROWS; i++) {
        Rect row;
        if (list_row(ui, &tuner->list, i, &row)) {
            double value = row_get(&tuner->change, settings, i);
            bool is_saved = i < FEEL_ROWS || value == settings_get(saved, i - FEEL_ROWS);
            draw_row(ui, row, i, value, is_saved, i == tuner->list.chosen);
        }
    }
    list_end(ui, &tuner->list);
}

static void draw_figures(Tuner *tuner, Rect box, Ui *ui) {
    double top = scroll_begin(ui, &tuner->figures, box) + MARGIN;
    Rect column = {box.x + MARGIN, top, box.w - 2 * MARGIN, 0};
    column.y = difficulty_draw(&tuner->difficulty, ui->canvas, column);
    scroll_end(ui, &tuner->figures, readout_draw(&tuner->readout, ui->canvas, column));
}

// What the settings in force were before any tuning.
static Settings saved_settings(const Tuning *tuning, const Match *match) {
    if (tuning_mode_of(tuning, &match->run.settings) >= 0) {
        return match->run.settings;
    }
    if (match_uses_own_settings(match)) {
        return config_settings(&tuning->config);
    }
    return match_first_settings(match);
}

// The mode's name and, unless the cards have it, how hard it is.
static void draw_heading(const Tuner *tuner, const char *mode, bool has_cards, Rect *panel,
                         Ui *ui) {
    Rect line = {panel->x + MARGIN, panel->y + 2, panel->w - 2 * MARGIN, 22};
    Color color;
    Phrase verdict = text_format("%s", readout_verdict(&tuner->readout, &color));
    if (!tuner->readout.has_verdict || tuner->readout.analyzer.result.passable) {
        verdict = difficulty_words(&tuner->difficulty);
        color = GOLD;
    }
    Rect words = label_draw_in(ui->canvas, style_plain(12.5, color, ALIGN_RIGHT), line,
                               has_cards ? "" : verdict.text);
    label_draw_in(
        ui->canvas, style_plain(12.5, SDL_strcmp(mode, "unsaved") ? WHITE : BAD, ALIGN_LEFT), line,
        hud_shortened(ui->canvas, text_format("Mode: %s", mode), 12.5, line.w - words.w - 8).text);
    *panel = (Rect){panel->x, panel->y + 24, panel->w, panel->h - 24};
}

void tuner_draw(Tuner *tuner, const Tuning *tuning, const Match *match, const Viewport *port,
                Ui *ui) {
    const Run *run = &match->run;
    Rect panel = port->panel;
    bool has_cards = port->cards.w > 0;
    if (!run->now.world.hit) {
        readout_draw_arc(&tuner->readout, ui->canvas, port, run);
    }
    draw_panel(ui, panel, tuner);
    if (has_cards) {
        tuner->shows_figures = false;
        draw_panel(ui, port->cards, tuner);
        draw_figures(tuner, port->cards, ui);
    }
    if (ui->is_typing) {
        prompt_draw(&tuner->prompt, panel, ui);
        return;
    }
    button_bar(
        ui, &panel,
        (Button[]){{.action = ACTION_RESET},
                   {.action = ACTION_RESET_ALL},
                   {.action = ACTION_SAVE},
                   {.action = ACTION_SAVE_AS},
                   {.action = ACTION_SHARE},
                   {ACTION_AUTOPILOT, .is_lit = run->aids.autopilot},
                   {ACTION_TUNE, .label = "Close"},
                   {has_cards ? ACTION_NONE : ACTION_FIGURES, .is_lit = tuner->shows_figures},
                   {0}});
    draw_heading(tuner, tuning_name_of(tuning, &run->settings), has_cards, &panel, ui);
    Settings saved = saved_settings(tuning, match);
    if (tuner->shows_figures) {
        draw_figures(tuner, panel, ui);
    } else {
        draw_rows(tuner, &run->settings, &saved, panel, ui);
    }
}
