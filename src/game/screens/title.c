// The title and the main menu.
#include "game/screens/screens.h"
#include "game/view/world_view.h"

#include <inttypes.h>

enum { ROW_PLAY, ROW_MODE, ROW_DAILY, ROW_TWO, ROW_GHOST, ROW_RUNS, ROW_GUEST, ROW_COUNT };

static const MenuEntry ROWS[] = {
    [ROW_PLAY] = {"Play", "Fly through as many gaps as you can"},
    [ROW_MODE] = {"Mode", "Save your own modes in the tuner"},
    [ROW_DAILY] = {"Daily course", "Today, everyone gets the same pipes"},
    [ROW_TWO] = {"Two players", "Race a friend on one course"},
    [ROW_GHOST] = {"Race your best", "Fly beside the ghost of your best run"},
    [ROW_RUNS] = {"Your runs", "Watch or race your last and best runs"},
};

static const Button BUTTONS[] = {
    {.action = ACTION_TUNE},
    {.action = ACTION_CODE},
    {.action = ACTION_OPTIONS},
    {.action = ACTION_QUIT},
    {0},
};

static ScreenName race_the_best(Match *match) {
    const Scores *scores = match->records.scores;
    Error error = {"Score a point in this mode first."};
    bool loaded = scores_best(scores, &match->own_settings) > 0 &&
                  scores_load_best(scores, &match->own_settings, &match->loaded, &error);
    if (!match_check_loaded(match, loaded, &error)) {
        return SCREEN_TITLE;
    }
    match_start(match, MATCH_GHOST);
    return SCREEN_READY;
}

static ScreenName start(Match *match, MatchKind kind) {
    match_start(match, kind);
    return SCREEN_READY;
}

static Phrase removal_question(const Tuning *tuning, const Match *match) {
    return text_format("Do that once more to remove “%s”.",
                       tuning_name_of(tuning, &match->own_settings));
}

static bool is_asking_to_remove(const Tuning *tuning, const Match *match) {
    return SDL_strcmp(match->news.text.message, removal_question(tuning, match).text) == 0;
}

static void change_mode(Tuning *tuning, Match *match, int by) {
    if (is_asking_to_remove(tuning, match)) {
        notice_clear(&match->news);
    }
    tuning_change_mode(tuning, match, by);
}

static ScreenName select_row(int row, Match *match) {
    switch (row) {
    case ROW_PLAY:
        return start(match, MATCH_SOLO);
    case ROW_MODE:
        return SCREEN_MODES;
    case ROW_DAILY:
        return start(match, MATCH_DAILY);
    case ROW_TWO:
        return start(match, MATCH_TWO_PLAYERS);
    case ROW_GHOST:
        return race_the_best(match);
    case ROW_RUNS:
        return SCREEN_RUNS;
    case ROW_GUEST:
        return SCREEN_GUEST;
    default:
        return SCREEN_TITLE;
    }
}

// A saved mode is removed only by a second press, while the question is still on the screen.
static void use_mode_keys(Tuning *tuning, Match *match, Ui *ui) {
    int sideways = ui_steps(ui, ACTION_LEFT, ACTION_RIGHT, 1);
    int mode = tuning_mode_of(tuning, &match->own_settings);
    if (sideways) {
        audio_play(ui->audio, SOUND_CLICK);
        change_mode(tuning, match, sideways);
    } else if (mode >= tuning->modes.built_in_count && ui_pressed(ui, ACTION_REMOVE)) {
        if (is_asking_to_remove(tuning, match)) {
            tuning_remove_mode(tuning, match, tuning->modes.modes[mode]);
        } else {
            notice_warn(&match->news, removal_question(tuning, match).text);
        }
    }
}

static MenuEntry entry_of(const TitleScreen *title, int row) {
    return row == ROW_GUEST ? title->guest : ROWS[row];
}

static Phrase help_for(const TitleScreen *title, const Tuning *tuning, const Match *match) {
    int row = title->menu.chosen;
    int mode = tuning_mode_of(tuning, &match->own_settings);
    const DailyBests *daily = &match->records.scores->daily;
    int streak = daily_streak(daily, date_today_utc());
    if (row == ROW_MODE && mode >= 0) {
        return modes_summary(&tuning->modes, mode);
    }
    if ((row == ROW_PLAY || row == ROW_MODE) && tuning_is_offered(tuning, &match->own_settings)) {
        Settings defaults = settings_default();
        return mode_differences(&match->own_settings, &defaults);
    }
    if (!tuning_is_saved(tuning, &match->own_settings) && (row == ROW_PLAY || row == ROW_MODE)) {
        return text_format("Mode: %s", tuning_describe(tuning, &match->own_settings).text);
    }
    if (row == ROW_DAILY && streak > 0) {
        return text_format("Today's best %d · %d-day streak", daily_best(daily, date_today_utc()),
                           streak);
    }
    return text_format("%s", entry_of(title, row).help);
}

static Phrase subtitle(const Match *match) {
    int best = match->records.best;
    if (!match->keeps_seed) {
        return best > 0 ? text_format("Best %d", best) : (Phrase){""};
    }
    Phrase words = text_format("Seed %" PRIu64, match->next_seed);
    if (best > 0) {
        text_append(&words, " · Best %d", best);
    }
    return words;
}

static void draw_menu(TitleScreen *title, const char *mode, Rect box, Viewport *port, Ui *ui) {
    Phrase label = hud_shortened(ui->canvas, text_format("Mode: %s", mode), 15.6, box.w - 66);
    Button rows[ROW_COUNT];
    for (int i = 0; i < ROW_COUNT; i++) {
        rows[i] = (Button){.label = i == ROW_MODE ? label.text : entry_of(title, i).label};
    }
    menu_draw(ui, &title->menu, box, rows);
    Rect row;
    canvas_clip(ui->canvas, (Rect){0, box.y, port->area.w, box.h});
    list_row(ui, &title->menu, title->menu.chosen, &row);
    sprite_draw(ui->canvas, bird_sprite(0, port->seconds),
                bird_picture_box(row.x - 17, row.y + row.h / 2 + run_view_bob(port) / 2));
    list_row(ui, &title->menu, ROW_MODE, &row);
    for (int right = 0; right <= 1; right++) {
        Rect arrow = {right ? row.x + row.w - row.h : row.x, row.y, row.h, row.h};
        label_draw_in(ui->canvas, style_code(14, INK, ALIGN_CENTER), arrow, right ? "▶" : "◀");
        ui_add_target(ui, arrow, (Target){.action = right ? ACTION_RIGHT : ACTION_LEFT});
    }
    canvas_unclip(ui->canvas);
}

static void draw(TitleScreen *title, const Tuning *tuning, const Match *match, Viewport *port,
                 Ui *ui) {
    static const Button MODE_BUTTONS[] = {
        {.action = ACTION_TUNE}, {ACTION_REMOVE, .label = "Remove this mode"}, {0}};
    bool is_on_saved_mode =
        title->menu.chosen == ROW_MODE &&
        tuning_mode_of(tuning, &match->own_settings) >= tuning->modes.built_in_count;
    double middle = port->area.w / 2;
    run_view_draw_empty(port, ui->canvas);
    hud_buttons(port, ui, is_on_saved_mode ? MODE_BUTTONS : BUTTONS);
    double top = hud_heading(port, ui->canvas, 0.035, 62, "Flappy");
    label_draw(ui->canvas, style_banner(17, WHITE), middle, top,
               hud_shortened(ui->canvas, subtitle(match), 17, port->area.w - 12).text);
    port->room.h -= 22;
    Phrase help = help_for(title, tuning, match);
    label_draw(ui->canvas, style_banner(13, WHITE), middle, port->room.h + 3,
               hud_shortened(ui->canvas, help, 13, port->area.w - 12).text);
    draw_menu(title, tuning_describe(tuning, &match->own_settings).text,
              hud_menu_box(port, top + 25), port, ui);
}

ScreenName title_frame(TitleScreen *title, Tuning *tuning, Match *match, Viewport *port, Ui *ui) {
    if (ui_pressed(ui, ACTION_QUIT)) {
        return SCREEN_QUIT;
    }
    if (ui_pressed(ui, ACTION_OPTIONS)) {
        return SCREEN_OPTIONS;
    }
    if (ui_pressed(ui, ACTION_CODE)) {
        return SCREEN_CODE;
    }
    use_mode_keys(tuning, match, ui);
    ScreenName next = select_row(menu_update(ui, &title->menu, ROW_COUNT), match);
    if (next == SCREEN_TITLE) {
        draw(title, tuning, match, port, ui);
    }
    return next;
}
