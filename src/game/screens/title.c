// The title and the main menu.
#include "base/array.h"
#include "game/screens/screens.h"
#include "game/view/world_view.h"
#include "store/presets.h"
#include "store/scores.h"

enum { ROW_PLAY, ROW_PRESET, ROW_DAILY, ROW_GHOST, ROW_LAST_RUN, ROW_LESSONS };

static const struct {
    const char *label, *help;
} ROWS[] = {
    [ROW_PLAY] = {"Play", "Fly through as many gaps as you can"},
    [ROW_PRESET] = {"Preset", "Choose another feel"},
    [ROW_DAILY] = {"Daily course", "Today, everyone gets the same pipes"},
    [ROW_GHOST] = {"Race your best", "Fly beside the ghost of your best run"},
    [ROW_LAST_RUN] = {"Watch last run", "Pause it, seek, and inspect the crash"},
    [ROW_LESSONS] = {"Lessons", "How collision detection works"},
};

const Button MAIN_BUTTONS[] = {
    {.action = ACTION_TUNE},
    {.action = ACTION_MUTE},
    {.action = ACTION_FULLSCREEN},
    {.action = ACTION_QUIT},
    {0},
};

static ScreenName select_row(int row, Tuning *tuning, Match *match) {
    Path best = scores_replay_path(match->records.folder.text, &match->own_settings);
    if (row == ROW_PRESET) {
        tuning_change_preset(tuning, match, 1);
    } else if (row == ROW_PLAY || row == ROW_DAILY) {
        match_start(match, row == ROW_PLAY ? MATCH_SOLO : MATCH_DAILY);
        return SCREEN_READY;
    } else if (row == ROW_GHOST &&
               match_load(match, best, "Score a point with these settings first.")) {
        match_start(match, MATCH_GHOST);
        return SCREEN_READY;
    } else if (row == ROW_LAST_RUN &&
               match_load(match, records_last_replay(&match->records), "Play a run first.")) {
        match_start(match, MATCH_REPLAY);
        return SCREEN_VIEWER;
    }
    return row == ROW_LESSONS ? SCREEN_LESSONS : SCREEN_TITLE;
}

static Phrase preset_label(const Tuning *tuning, const Settings *settings) {
    Settings defaults = settings_default();
    Settings chosen = config_settings(&tuning->config);
    if (tuning->preset > 0 && settings_equal(settings, &chosen)) {
        return text_format("Preset: %s", preset_name(tuning->preset - 1).text);
    }
    return text_format(settings_equal(settings, &defaults) ? "Preset: none" : "Your settings");
}

static void draw_menu(TitleScreen *title, const char *preset, Rect box, Viewport *port, Ui *ui) {
    Button rows[COUNT_OF(ROWS)];
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        rows[i] = (Button){.label = i == ROW_PRESET ? preset : ROWS[i].label};
    }
    menu_draw(ui, &title->menu, box, rows);
    Rect row;
    canvas_clip(ui->canvas, (Rect){0, box.y, port->area.w, box.h});
    list_row(ui, &title->menu, title->menu.chosen, &row);
    sprite_draw(ui->canvas, bird_sprite(0, port->seconds),
                bird_picture_box(row.x - 17, row.y + row.h / 2 + run_view_bob(port) / 2));
    list_row(ui, &title->menu, ROW_PRESET, &row);
    for (int right = 0; right <= 1; right++) {
        Rect arrow = {row.x + right * (row.w - row.h), row.y, row.h, row.h};
        label_draw_in(ui->canvas, style_code(14, INK, ALIGN_CENTER), arrow, right ? "▶" : "◀");
        ui_add_target(ui, arrow, (Target){.action = right ? ACTION_RIGHT : ACTION_LEFT});
    }
    canvas_unclip(ui->canvas);
}

ScreenName title_frame(TitleScreen *title, Tuning *tuning, Match *match, Viewport *port, Ui *ui) {
    int sideways = ui_steps(ui, ACTION_LEFT, ACTION_RIGHT, 1);
    if (sideways) {
        tuning_change_preset(tuning, match, sideways);
    }
    int row = menu_update(ui, &title->menu, COUNT_OF(ROWS));
    ScreenName next = ui_pressed(ui, ACTION_QUIT) ? SCREEN_QUIT
                      : row < 0                   ? SCREEN_TITLE
                                                  : select_row(row, tuning, match);
    if (next != SCREEN_TITLE) {
        return next;
    }
    double middle = port->area.w / 2;
    int best = match->records.best;
    run_view_draw_empty(port, ui->canvas);
    hud_buttons(port, ui, MAIN_BUTTONS);
    double top = hud_heading(port, ui->canvas, 0.05, 62, "Flappy");
    label_draw(ui->canvas, style_banner(17, WHITE), middle, top,
               best > 0 ? text_format("Best %d", best).text : "");
    port->room.h -= 24;
    label_draw(ui->canvas, style_banner(13, WHITE), middle, port->room.h + 4,
               title->menu.chosen == ROW_PRESET && tuning->preset > 0
                   ? preset_summary(tuning->preset - 1).text
                   : ROWS[title->menu.chosen].help);
    draw_menu(title, preset_label(tuning, &match->own_settings).text, hud_menu_box(port, top + 26),
              port, ui);
    return SCREEN_TITLE;
}
