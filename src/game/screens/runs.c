// The player's runs: the last one, and the table of the best. Any can be watched or raced.
#include "game/screens/screens.h"
#include "game/share.h"
#include "store/date.h"
#include "store/replay_file.h"

#include <inttypes.h>

// The table's rows come after this one.
enum { ROW_LAST_RUN };

static const Button BUTTONS[] = {
    {.action = ACTION_BACK},
    {.action = ACTION_SHARE},
    {.action = ACTION_WATCH},
    {.action = ACTION_RACE},
    {0},
};

static bool load(int row, Match *match) {
    Error error = {"Play a run first."};
    Path last = records_last_replay(&match->records);
    bool loaded = row == ROW_LAST_RUN
                      ? match->records.folder.text[0] && file_exists(last.text) &&
                            replay_load(&match->loaded, last.text, &error)
                      : scores_load_top_run(match->records.scores, row - 1, &match->loaded, &error);
    return match_check_loaded(match, loaded, &error);
}

static void draw_run(Canvas *canvas, Rect box, int place, const TopRun *run) {
    Rect upper = {box.x + 96, box.y + box.h / 2 - 16, box.w - 104, 17};
    Rect lower = {upper.x, upper.y + 16, upper.w, 15};
    label_draw_in(canvas, style_plain(12, BROWN, ALIGN_RIGHT), (Rect){box.x, box.y, 26, box.h},
                  text_format("%d.", place).text);
    label_draw_in(canvas, style_plain(run->score < 1000 ? 24 : 14, INK, ALIGN_RIGHT),
                  (Rect){box.x + 28, box.y, 54, box.h}, text_format("%d", run->score).text);
    SDL_Rect clip = canvas_clip_further(canvas, (Rect){upper.x, box.y, upper.w, box.h});
    label_draw_in(canvas, style_plain(13.5, INK, ALIGN_LEFT), upper, run->mode.text);
    label_draw_in(canvas, style_plain(11, BROWN, ALIGN_LEFT), lower,
                  text_format("%s%sseed %" PRIu64, date_text(run->date).text, run->date ? ", " : "",
                              run->seed)
                      .text);
    canvas_set_clip(canvas, clip);
}

static void draw(RunsScreen *runs, const TopRuns *top, Viewport *port, Ui *ui) {
    run_view_draw_empty(port, ui->canvas);
    hud_buttons(port, ui, BUTTONS);
    double y = hud_heading(port, ui->canvas, 0.03, 34, "Your runs") + 6;
    Rect box = hud_wide_box(port, y);
    list_begin(ui, &runs->list, box, 44);
    for (int i = 0; i <= top->count; i++) {
        Rect row;
        if (!list_row(ui, &runs->list, i, &row)) {
            continue;
        }
        row = rect_inset(row, 3);
        button_paint(ui, row, (Button){.label = i ? "" : "Your last run", i == runs->list.chosen});
        if (i != ROW_LAST_RUN) {
            draw_run(ui->canvas, row, i, &top->runs[i - 1]);
        }
    }
    list_end(ui, &runs->list);
    if (top->count == 0) {
        Rect hint = {box.x + 3, y + runs->list.row_height + 3, box.w - 6, 34};
        draw_rounded(ui->canvas, hint, 8, (Pen){.fill = PANEL});
        label_draw_in(ui->canvas, style_plain(13, MUTED, ALIGN_CENTER), hint,
                      "Your best runs will be listed here");
    }
}

ScreenName runs_frame(RunsScreen *runs, Match *match, Viewport *port, Ui *ui) {
    const TopRuns *top = &match->records.scores->top;
    list_update(ui, &runs->list, top->count + 1);
    bool races = ui_pressed(ui, ACTION_RACE);
    bool watches = ui_pressed(ui, ACTION_WATCH);
    if ((races || watches) && load(runs->list.chosen, match)) {
        audio_play(ui->audio, SOUND_SELECT);
        match_start(match, races ? MATCH_GHOST : MATCH_REPLAY);
        return races ? SCREEN_READY : SCREEN_VIEWER;
    }
    if (ui_pressed(ui, ACTION_SHARE) && load(runs->list.chosen, match)) {
        share_run(match, &match->loaded);
    }
    if (ui_pressed(ui, ACTION_BACK) || ui_pressed(ui, ACTION_QUIT)) {
        return SCREEN_TITLE;
    }
    draw(runs, top, port, ui);
    return SCREEN_RUNS;
}
