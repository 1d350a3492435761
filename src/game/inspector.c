// The crash inspector: the world frozen at any recent tick, with the test that was made there.
#include "base/array.h"
#include "game/lens.h"
#include "game/saving.h"
#include "game/slider.h"
#include "game/stage.h"
#include "game/style.h"

#include <math.h>
#include <string.h>

static const double ZOOMS[] = {1, 2, 3, 5, 8};
enum { USUAL_ZOOM = 3, COARSE_TICKS = 10 };

static const Hint HINTS[] = {
    {"←", "Back", SDLK_LEFT, false},
    {"→", "Forward", SDLK_RIGHT, false},
    {"Shift", "×10", 0, false},
    {"End", "Latest", SDLK_END, false},
    {"↑", "Zoom in", SDLK_UP, false},
    {"↓", "Out", SDLK_DOWN, false},
    {"Esc", "Close", SDLK_ESCAPE, false},
    {"Enter", "Practise from here", SDLK_RETURN, false},
    {0},
};

// A place in the panel.
static Rect part(const Game *game, double x, double y, double width, double height) {
    return (Rect){game->layout->panel.x + x, game->layout->panel.y + y, width, height};
}

static Rect timeline(const Game *game) {
    return part(game, 16, 466, 487, 20);
}

static void go_to(Game *game, int index) {
    const History *history = &game->run.history;
    game->inspector.index = SDL_clamp(index, 0, history->count - 1);
    game->inspector.explanation = explain_moment(history, game->inspector.index);
}

// Where the latest quarrel between a student's code and the library began; else the latest tick.
static int first_stop(const History *history) {
    int index = history->count - 1;
    while (index > 0 && !(history_at(history, index)->dispute.happened &&
                          !history_at(history, index - 1)->dispute.happened)) {
        index--;
    }
    return index > 0 ? index : history->count - 1;
}

static void enter(Game *game) {
    game->inspector.zoom = USUAL_ZOOM;
    go_to(game, first_stop(&game->run.history));
}

// The crash itself can't be flown on from, so it gives way to a second before.
static void practise(Game *game) {
    const History *history = &game->run.history;
    const Moment *moment = history_at(history, game->inspector.index);
    int back = moment->world.hit ? (int)moment->settings.tick_rate : 0;
    saving_begin_practice(game, "rewound");
    run_rewind(&game->run, SDL_max(game->inspector.index - back, 0));
    game->is_new_best = false;
    if (game->course == COURSE_REPLAY) {
        game->settings = game->run.now.settings;
    }
    game_show(game, &SCREEN_PAUSE);
}

static SceneState update(Game *game, const Input *input, double elapsed) {
    (void)elapsed;
    int last = game->run.history.count - 1;
    int index = game->inspector.index +
                input_axis(input, SDLK_LEFT, SDLK_RIGHT) * (input->shift ? COARSE_TICKS : 1);
    double place;
    if (slider_drag(game->shell, timeline(game), &game->inspector.dragging, &place)) {
        index = (int)round(place * last);
    }
    index = input_pressed(input, SDLK_HOME) ? 0 : input_pressed(input, SDLK_END) ? last : index;
    if (index != game->inspector.index) {
        go_to(game, index);
    }
    int zoom = game->inspector.zoom + input_axis(input, SDLK_DOWN, SDLK_UP) + input->wheel;
    game->inspector.zoom = SDL_clamp(zoom, 0, COUNT_OF(ZOOMS) - 1);

    if (input_pressed(input, SDLK_RETURN)) {
        practise(game);
    } else if (input_pressed(input, SDLK_ESCAPE) || input_pressed(input, SDLK_i)) {
        game_return(game);
    }
    return SCENE_STILL;
}

static void draw_verdict(Canvas *canvas, Rect box, bool hit) {
    draw_rounded(canvas, box, 4, hit ? (Pen){.fill = BAD} : (Pen){.line = GOOD, .width = 1});
    label_draw_in(canvas, style_plain(12, hit ? INK : GOOD, ALIGN_CENTER), box,
                  hit ? "HIT" : "MISS");
}

static void draw_opinions(const Game *game, Canvas *canvas) {
    Rect heading = part(game, 330, 108, 177, 20);
    label_draw_in(canvas, style_plain(12, MUTED, ALIGN_LEFT), heading, "What each shape would say");
    for (int i = 0; i < OPINION_COUNT; i++) {
        const Opinion *opinion = &game->inspector.explanation.opinions[i];
        Rect row = part(game, 330, 132 + i * 33, 177, 32);
        draw_fill(canvas, (Rect){row.x, row.y, row.w, 1}, RAISED);
        Rect name =
            label_draw_in(canvas, style_plain(13, WHITE, ALIGN_LEFT), row, opinion->name.text);
        if (opinion->in_use) {
            label_draw_in(canvas, style_plain(10, GOLD, ALIGN_LEFT),
                          (Rect){name.x + name.w + 6, row.y + 1, 0, row.h}, "in use");
        }
        draw_verdict(canvas, (Rect){row.x + row.w - 42, row.y + 7, 42, 19}, opinion->hit);
    }
}

// The library calls the rects a and b; here they are the bird and the pipe.
static Phrase side_text(const char *owner, const char *name, double value, int decimals,
                        int width) {
    Phrase text = text_format("%s%s ", owner, strchr(name, '.'));
    text_append(&text, "%*.*f", width - (int)strlen(text.text), decimals, value);
    return text;
}

static void draw_comparison(const Game *game, Canvas *canvas, Side side) {
    const Explanation *explanation = &game->inspector.explanation;
    const CollideStep *step = &explanation->comparisons[side];
    int decimals = explain_decimals(step->value, step->other);
    double size = decimals > 4 ? 8.5 : 13;
    Rect row = part(game, 12, 340 + (int)side * 26.0, 495, 24);
    bool turned_last = (int)side == explanation->turned_last;
    if (turned_last) {
        draw_fill(canvas, row, RAISED);
        label_draw_in(canvas, style_plain(11, GOLD, ALIGN_RIGHT), rect_inset(row, 6),
                      "turned true last");
    }
    Phrase left = side_text("bird", step->name, step->value, decimals, 18);
    Phrase right = side_text(explanation->is_ground ? "ground" : "pipe", step->other_name,
                             step->other, decimals, 20);
    const struct {
        double x;
        Color color;
        const char *text;
    } cells[] = {
        {6, BIRD_COLOR, left.text},
        {158, WHITE, step->op},
        {184, PIPE_COLOR, right.text},
        {360, step->truth ? BAD : GOOD, step->truth ? "true" : "false"},
    };
    for (int i = 0; i < COUNT_OF(cells); i++) {
        label_draw_in(canvas, style_code(i % 2 ? 13 : size, cells[i].color, ALIGN_LEFT),
                      (Rect){row.x + cells[i].x, row.y, 0, row.h}, cells[i].text);
    }
}

static void draw_heading(const Game *game, Canvas *canvas, const World *world) {
    Rect box = part(game, 330, 12, 177, 0);
    Phrase tick = stage_tick_name(world);
    label_draw(canvas, style_plain(24, WHITE, ALIGN_LEFT), box.x, box.y, tick.text);
    label_draw(canvas, style_plain(12, MUTED, ALIGN_LEFT), box.x, box.y + 33,
               text_format("%.3f s into the run", world->seconds).text);
    label_draw(canvas, style_plain(15, world->hit ? BAD : GOOD, ALIGN_LEFT), box.x, box.y + 56,
               world->hit ? text_format("Hit the %s", game->inspector.explanation.other_name).text
                          : "Still flying");
}

static void draw(Game *game, Canvas *canvas) {
    const History *history = &game->run.history;
    const Moment *moment = history_at(history, game->inspector.index);
    const Explanation *explanation = &game->inspector.explanation;
    stage_draw(game, canvas);
    hints_draw_on_ground(canvas, &game->buttons, HINTS);
    canvas_unclip(canvas);

    draw_panel(canvas, game->layout->panel);
    lens_draw(canvas, part(game, 8, 12, 308, 262), ZOOMS[game->inspector.zoom], moment,
              explanation);
    draw_heading(game, canvas, &moment->world);
    draw_opinions(game, canvas);
    label_draw_in(canvas, style_wrapped(14.5, WHITE, 487), part(game, 18, 278, 487, 58),
                  explanation->sentence.text);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        draw_comparison(game, canvas, side);
    }
    label_draw_in(canvas, style_plain(11, MUTED, ALIGN_LEFT), part(game, 18, 444, 487, 18),
                  "The rects hit only when all four are true. One false is a gap between them.");
    slider_draw(canvas, timeline(game), game->inspector.index / fmax(history->count - 1, 1), GOLD);
}

const Screen SCREEN_INSPECTOR = {
    .caption = "Flappy - Inspector", .enter = enter, .update = update, .draw = draw};
