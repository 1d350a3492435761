#include "game/screens/options.h"

#include "base/array.h"
#include "ui/rebinding.h"

#include <string.h>

// After these comes a row for each action that can be bound, which are the first in the table.
enum { ROW_VOLUME, ROW_FULLSCREEN, ROW_SIZE, ROW_MOTION, FIRST_KEY_ROW };
enum { ROW_COUNT = FIRST_KEY_ROW + ACTION_QUIT - ACTION_FLAP + 1, VOLUME_STEP = 10 };

static const SDL_Point SIZES[] = {{288, 512}, {432, 768}, {1024, 640}, {1280, 720}, {1600, 900}};

static const Button BUTTONS[] = {
    {.action = ACTION_BACK},
    {ACTION_SELECT, .label = "Change"},
    {ACTION_RESET_ALL, .label = "Reset keys"},
    {0},
};

static Action action_in(int row) {
    return (Action)(ACTION_FLAP + row - FIRST_KEY_ROW);
}

// The list leaves out the size of a window that cannot be given one.
static int place_count(const Shell *shell) {
    return window_can_resize(&shell->window) ? ROW_COUNT : ROW_COUNT - 1;
}

static int row_at(int place, const Shell *shell) {
    return window_can_resize(&shell->window) || place < ROW_SIZE ? place : place + 1;
}

// To the next size up or down from the window's present one, round and round.
static void change_size(Window *window, int by) {
    int width = window_shape(window).width;
    int smaller = 0;
    int not_larger = 0;
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        if (SIZES[i].x < width) {
            smaller++;
        }
        if (SIZES[i].x <= width) {
            not_larger++;
        }
    }
    SDL_Point size = SIZES[(by > 0 ? not_larger : smaller - 1 + COUNT_OF(SIZES)) % COUNT_OF(SIZES)];
    window_resize(window, size.x, size.y);
}

static void change(int row, int by, bool wraps, Preferences *preferences, Shell *shell) {
    PlayerOptions *options = &preferences->options;
    if (row == ROW_VOLUME) {
        int volume = wraps && options->volume == 100 ? 0 : options->volume + by * VOLUME_STEP;
        options->volume = SDL_clamp(volume, 0, 100);
        shell->audio.muted = false;
        audio_set_volume(&shell->audio, options->volume);
        audio_play(&shell->audio, SOUND_POINT);
    } else if (row == ROW_FULLSCREEN) {
        window_toggle_fullscreen(&shell->window);
    } else if (row == ROW_SIZE) {
        change_size(&shell->window, by);
    } else if (row == ROW_MOTION) {
        options->reduced_motion = !options->reduced_motion;
    }
    preferences->is_unsaved |= row < FIRST_KEY_ROW;
}

// Esc, or a tap, leaves the binding as it was.
static void take_key(Action action, Preferences *preferences, Notice *news, Ui *ui) {
    Key key = ui->caught_key;
    bool is_tapped = false;
    for (int i = 0; i < MAX_POINTERS; i++) {
        is_tapped |= ui->input->pointers[i].pressed;
    }
    if (!key && !is_tapped) {
        return;
    }
    ui->catches_key = false;
    ui_change_screen(ui, true);
    Action loser;
    if (!key || binding_has(&ui->bindings[ACTION_BACK], key)) {
        return;
    }
    if (!rebind(ui->bindings, action, key, &loser)) {
        notice_warn(news, "The menus need that one. Choose another.");
    } else if (loser) {
        notice_warn(news, text_format("That was taken from “%s”.", ui->bindings[loser].label).text);
    }
    preferences_note_bindings(preferences, ui);
}

static Phrase value_of(int row, const PlayerOptions *options, const Shell *shell) {
    WindowShape window = window_shape(&shell->window);
    const Ui *ui = &shell->ui;
    switch (row) {
    case ROW_VOLUME:
        return shell->audio.muted ? text_format("muted") : text_format("%d%%", options->volume);
    case ROW_FULLSCREEN:
        return text_format(window.is_fullscreen ? "on" : "off");
    case ROW_SIZE:
        return text_format("%d × %d", window.width, window.height);
    case ROW_MOTION:
        return text_format(options->reduced_motion ? "on" : "off");
    default:
        return binding_names(&ui->bindings[action_in(row)], ui->input->device == DEVICE_CONTROLLER
                                                                ? DEVICE_CONTROLLER
                                                                : DEVICE_KEYBOARD);
    }
}

static void draw_row(Ui *ui, Rect box, int row, bool is_chosen, const char *value) {
    static const char *const LABELS[] = {"Volume", "Fullscreen", "Window", "Reduced motion"};
    Rect line = {box.x + 14, box.y, box.w - 28, box.h};
    button_paint(ui, rect_inset(box, 3), (Button){.label = "", .is_lit = is_chosen});
    label_draw_in(ui->canvas, style_plain(14, INK, ALIGN_LEFT), line,
                  row < FIRST_KEY_ROW ? LABELS[row] : ui->bindings[action_in(row)].label);
    if (!is_chosen || (row != ROW_VOLUME && row != ROW_SIZE)) {
        label_draw_in(ui->canvas, style_code(12.5, INK, ALIGN_RIGHT), line, value);
        return;
    }
    const double width = 84;
    Rect place = {box.x + box.w - box.h - width, box.y, width, box.h};
    label_draw_in(ui->canvas, style_code(12.5, INK, ALIGN_CENTER), place, value);
    for (int right = 0; right <= 1; right++) {
        Rect arrow = {right ? place.x + width : place.x - box.h, box.y, box.h, box.h};
        label_draw_in(ui->canvas, style_code(14, INK, ALIGN_CENTER), arrow, right ? "▶" : "◀");
        ui_add_target(ui, arrow, (Target){.action = right ? ACTION_RIGHT : ACTION_LEFT});
    }
}

static void draw(OptionsScreen *screen, const PlayerOptions *options, Viewport *port,
                 Shell *shell) {
    Ui *ui = &shell->ui;
    run_view_draw_empty(port, ui->canvas);
    hud_buttons(port, ui, BUTTONS);
    double top = hud_heading(port, ui->canvas, 0.03, 34, "Options") + 6;
    list_begin(ui, &screen->list, hud_wide_box(port, top), 34);
    for (int i = 0; i < place_count(shell); i++) {
        Rect row;
        bool is_chosen = i == screen->list.chosen;
        if (list_row(ui, &screen->list, i, &row)) {
            draw_row(ui, row, row_at(i, shell), is_chosen,
                     is_chosen && ui->catches_key
                         ? "press a key…"
                         : value_of(row_at(i, shell), options, shell).text);
        }
    }
    list_end(ui, &screen->list);
}

ScreenName options_frame(OptionsScreen *screen, Preferences *preferences, Notice *news,
                         Viewport *port, Shell *shell) {
    Ui *ui = &shell->ui;
    if (ui->catches_key) {
        take_key(action_in(row_at(screen->list.chosen, shell)), preferences, news, ui);
    } else {
        int before = row_at(screen->list.chosen, shell);
        int row = row_at(menu_update(ui, &screen->list, place_count(shell)), shell);
        int sideways = ui_steps(ui, ACTION_LEFT, ACTION_RIGHT, 1);
        // A first tap on a row with arrows only brings them out.
        bool only_chooses = row != before && (row == ROW_VOLUME || row == ROW_SIZE);
        ui->catches_key = row >= FIRST_KEY_ROW;
        if (sideways || (row >= 0 && !only_chooses)) {
            change(row_at(screen->list.chosen, shell), sideways ? sideways : 1, !sideways,
                   preferences, shell);
        }
    }
    if (ui_pressed(ui, ACTION_RESET_ALL)) {
        memcpy(ui->bindings, DEFAULT_BINDINGS, sizeof ui->bindings);
        preferences_note_bindings(preferences, ui);
        notice_tell(news, "The keys and buttons are as they came.");
    }
    if (ui_pressed(ui, ACTION_BACK) || ui_pressed(ui, ACTION_OPTIONS)) {
        ui->catches_key = false; // a row may have been chosen in this same frame
        return screen->opened_from;
    }
    draw(screen, &preferences->options, port, shell);
    return SCREEN_OPTIONS;
}
