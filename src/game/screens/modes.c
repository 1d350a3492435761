// Every mode, with its best and its medals. Choosing one leads back to the title.
#include "game/screens/screens.h"
#include "game/view/score_card.h"

static const Button BUTTONS[] = {
    {.action = ACTION_BACK},
    {ACTION_SELECT, .label = "Choose"},
    {0},
};

static void draw_mode(Canvas *canvas, Rect box, const Tuning *tuning, const Match *match,
                      int mode) {
    Settings settings = tuning_settings_of(tuning, mode);
    int best = scores_best(match->records.scores, &settings);
    Rect medals = {box.x + box.w - MEDAL_ROW_WIDTH - 8, box.y + 3, MEDAL_ROW_WIDTH, 18};
    Rect figure = label_draw(canvas, style_plain(13.5, INK, ALIGN_RIGHT), medals.x - 6, box.y + 3,
                             best > 0 ? text_format("Best %d", best).text : "");
    score_card_draw_medals(canvas, (Point){medals.x, medals.y}, best);

    double left = box.x + 10;
    Phrase name = mode < 0 ? text_format("%s", tuning_name_of(tuning, &settings))
                           : tuning->modes.modes[mode].name;
    Phrase summary =
        mode < 0 ? text_format("Your settings file") : modes_summary(&tuning->modes, mode);
    label_draw(canvas, style_plain(13.5, INK, ALIGN_LEFT), left, box.y + 3,
               hud_shortened(canvas, name, 13.5, figure.x - left - 6).text);
    label_draw(canvas, style_plain(11, BROWN, ALIGN_LEFT), left, box.y + 22,
               hud_shortened(canvas, summary, 11, box.w - 18).text);
}

ScreenName modes_frame(ModesScreen *screen, Tuning *tuning, Match *match, Viewport *port, Ui *ui) {
    ModeMenu menu = tuning_mode_menu(tuning, match);
    if (screen->list.count == 0) {
        screen->list.chosen = SDL_max(menu.current, 0);
    }
    int row = menu_update(ui, &screen->list, menu.count);
    if (row >= 0) {
        tuning_pick_mode(tuning, match, menu.modes[row]);
        return SCREEN_TITLE;
    }
    if (ui_pressed(ui, ACTION_BACK) || ui_pressed(ui, ACTION_QUIT)) {
        return SCREEN_TITLE;
    }
    run_view_draw_empty(port, ui->canvas);
    hud_buttons(port, ui, BUTTONS);
    double top = hud_heading(port, ui->canvas, 0.03, 34, "Modes") + 6;
    list_begin(ui, &screen->list, hud_wide_box(port, top), 46);
    for (int i = 0; i < menu.count; i++) {
        Rect box;
        if (list_row(ui, &screen->list, i, &box)) {
            box = rect_inset(box, 3);
            button_paint(ui, box, (Button){.label = "", .is_lit = i == screen->list.chosen});
            box.y += (box.h - 40) / 2;
            draw_mode(ui->canvas, box, tuning, match, menu.modes[i]);
        }
    }
    list_end(ui, &screen->list);
    return SCREEN_MODES;
}
