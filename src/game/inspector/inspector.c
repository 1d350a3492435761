#include "game/inspector/inspector.h"

#include "base/array.h"
#include "game/inspector/lens.h"
#include "game/inspector/working.h"

#include <math.h>

static const double ZOOMS[] = {1, 2, 3, 5, 8};
enum { USUAL_ZOOM = 3, COARSE_TICKS = 10 };
static const double MARGIN = 12;

static void go_to(Inspector *inspector, const History *history, int index) {
    inspector->index = SDL_clamp(index, 0, history->count - 1);
    inspector->explanation = explain_moment(history, inspector->index);
}

// Where a student's code last began to disagree with the library; else the latest tick.
static int first_stop(const History *history) {
    int index = history->count - 1;
    while (index > 0 && !(history_at(history, index)->dispute.happened &&
                          !history_at(history, index - 1)->dispute.happened)) {
        index--;
    }
    return index > 0 ? index : history->count - 1;
}

void inspector_open(Inspector *inspector, const History *history, ScreenName from) {
    *inspector = (Inspector){from == SCREEN_PLAY ? SCREEN_PAUSE : from, .zoom = USUAL_ZOOM};
    go_to(inspector, history, first_stop(history));
}

// The crash itself can't be flown on from, so it gives way to a second before.
static void practise(const Inspector *inspector, Match *match) {
    const Moment *moment = history_at(&match->run.history, inspector->index);
    int back = moment->world.hit ? (int)moment->settings.tick_rate : 0;
    records_begin_practice(&match->records, &match->run, "rewound");
    run_rewind(&match->run, SDL_max(inspector->index - back, 0));
    match->run.tilt = bird_tilt(match->run.now.world.bird, &match->run.settings);
    match_align_ghost(match);
}

static void use_controls(Inspector *inspector, const History *history, Ui *ui) {
    int last = history->count - 1;
    int index = inspector->index + ui_steps(ui, ACTION_LEFT, ACTION_RIGHT, COARSE_TICKS);
    double place;
    if (ui_pressed(ui, ACTION_FIRST)) {
        index = 0;
    } else if (ui_pressed(ui, ACTION_LAST)) {
        index = last;
    } else if (slider_held(ui, inspector, &place)) {
        index = (int)round(place * last);
    }
    if (index != inspector->index) {
        go_to(inspector, history, index);
    }
    bool scrolls = inspector->scroll.height > inspector->scroll.box.h;
    int zoom = inspector->zoom + ui_steps(ui, ACTION_DOWN, ACTION_UP, 1) +
               (scrolls ? 0 : ui->input->wheel);
    inspector->zoom = SDL_clamp(zoom, 0, COUNT_OF(ZOOMS) - 1);
}

static void draw_lens(const Inspector *inspector, const Moment *moment, Rect box, Ui *ui) {
    double side = ui_touchable(ui, 30);
    lens_draw(ui->canvas, box, ZOOMS[inspector->zoom], moment, &inspector->explanation);
    for (int i = 0; i < 2; i++) {
        Rect place = {box.x + box.w - side, box.y + 16 + i * side, side, side};
        button_paint(ui, rect_inset(place, 5), (Button){.label = i ? "−" : "+"});
        ui_add_target(ui, place, (Target){.action = i ? ACTION_DOWN : ACTION_UP});
    }
}

// A wide panel has the heading and the opinions beside the lens; a narrow one, above and below.
static void draw_content(Inspector *inspector, const Moment *moment, Rect box, Ui *ui) {
    const Explanation *explanation = &inspector->explanation;
    Canvas *canvas = ui->canvas;
    bool is_wide = box.w >= 480;
    Rect column = {MARGIN + box.x, scroll_begin(ui, &inspector->scroll, box) + MARGIN,
                   box.w - 2 * MARGIN, 0};
    Rect side = {column.x + column.w - 184, column.y, 184, 0};
    Rect *beside = is_wide ? &side : &column;
    working_draw_heading(canvas, beside, &moment->world, explanation);
    Rect lens = {column.x - 4, column.y, column.w - (is_wide ? side.w + 8 : 0),
                 is_wide ? 212 : 160};
    draw_lens(inspector, moment, lens, ui);
    column.y += lens.h + 6;
    working_draw_test(canvas, &column, explanation);
    working_draw_opinions(canvas, beside, explanation);
    scroll_end(ui, &inspector->scroll, column.y);
}

ScreenName inspector_frame(Inspector *inspector, Match *match, Viewport *port, Ui *ui) {
    const History *history = &match->run.history;
    use_controls(inspector, history, ui);
    bool can_practise = match->kind != MATCH_TWO_PLAYERS;
    if (can_practise && ui_pressed(ui, ACTION_ENTER)) {
        practise(inspector, match);
        return SCREEN_PAUSE;
    }
    if (ui_pressed(ui, ACTION_BACK) || ui_pressed(ui, ACTION_INSPECT)) {
        return inspector->opened_from;
    }
    scroll_by_pages(ui, &inspector->scroll);
    if (port->area.h > 0) {
        run_view_draw_moment(port, ui->canvas, history, inspector->index);
    }
    Rect panel = port->panel;
    draw_panel(ui, panel, &inspector->explanation);
    button_bar(ui, &panel,
               (Button[]){{ACTION_BACK, .label = "Close"},
                          {ACTION_LEFT, .label = "Earlier"},
                          {ACTION_RIGHT, .label = "Later"},
                          {can_practise ? ACTION_ENTER : ACTION_NONE, .label = "Practise"},
                          {0}});
    panel.h -= ui_touchable(ui, 24);
    slider_draw(ui, (Rect){panel.x + 16, panel.y + panel.h, panel.w - 32, ui_touchable(ui, 24)},
                inspector->index / fmax(history->count - 1, 1), GOLD, inspector);
    draw_content(inspector, history_at(history, inspector->index), panel, ui);
    port->room = port->area.h > 0 ? port->area : panel;
    return SCREEN_INSPECTOR;
}
