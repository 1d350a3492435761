#include "classroom/checker/drawing.h"

#include "classroom/checker/quote.h"
#include "classroom/checker/tasks.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 340, HEIGHT = 240, MARGIN = 30, POINT_RADIUS = 4, MAX_ITEMS = 8, KEY_HEIGHT = 18 };

// A shape, or with `is_line` the line from its x and y that w and h lead along.
typedef struct {
    Figure figure;
    bool is_line;
    const char *style;
    Phrase label; // for the key, unless it is empty
} DrawnItem;

typedef struct {
    DrawnItem items[MAX_ITEMS];
    int count;
    double left, top, right, bottom, scale;
} Drawing;

static void add_item(Drawing *drawing, Figure figure, const char *style, const char *label) {
    drawing->items[drawing->count++] = (DrawnItem){figure, false, style, text_format("%s", label)};
}

// The box where an answer puts it. One that is absurdly far off is left out.
static void add_box_at(Drawing *drawing, const Case *input, double x, const char *style,
                       const char *label) {
    const double farthest = 4 * (fabs(input->dx) + fabs(input->a.x - input->b.x) + input->a.w);
    Figure box = input->a;
    box.x = x;
    if (fabs(x - input->a.x) <= farthest) {
        add_item(drawing, box, style, label);
    }
}

static void add_moves(Drawing *drawing, const Exercise *exercise, const Mark *mark) {
    const Case *input = &mark->input;
    double expected = exercise_answer(exercise, *input, exercise->edges);
    double got = mark->result == RESULT_FAIL ? mark->got : (double)NAN;
    if (exercise->task == &TASK_SWEEP) {
        expected = expected == SWEEP_MISSES ? (double)NAN : input->a.x + expected * input->dx;
        got = got == SWEEP_MISSES ? (double)NAN : input->a.x + got * input->dx;
    }
    add_box_at(drawing, input, expected, "expected", "expected");
    add_box_at(drawing, input, got, "got", "got");
    Figure move = {input->a.x + input->a.w / 2, input->a.y + input->a.h / 2, input->dx, 0, 0};
    drawing->items[drawing->count++] = (DrawnItem){move, true, "move", {"dx"}};
}

// Each shadow lies along the axis, a little to the side of both rects.
static void add_shadows(Drawing *drawing, const Case *input) {
    CollidePoint axis = input->axis;
    CollidePoint side = {-axis.y, axis.x};
    double away = fmax(figure_shadow(input->a, side).to, figure_shadow(input->b, side).to);
    double step = (input->a.w + input->b.w + input->a.h + input->b.h) / 20;
    for (int i = 0; i < 2; i++) {
        AxisShadow shadow = figure_shadow(i == 0 ? input->a : input->b, axis);
        double length = shadow.to - shadow.from;
        away += step;
        Figure line = {shadow.from * axis.x + away * side.x, shadow.from * axis.y + away * side.y,
                       length * axis.x, length * axis.y, 0};
        drawing->items[drawing->count++] = (DrawnItem){line, true, i == 0 ? "a" : "b", {""}};
    }
}

static void fit(Drawing *drawing) {
    drawing->left = drawing->top = INFINITY;
    drawing->right = drawing->bottom = -INFINITY;
    for (int i = 0; i < drawing->count; i++) {
        Figure f = drawing->items[i].figure;
        drawing->left = fmin(drawing->left, f.x + fmin(f.w, 0) - f.r);
        drawing->top = fmin(drawing->top, f.y + fmin(f.h, 0) - f.r);
        drawing->right = fmax(drawing->right, f.x + fmax(f.w, 0) + f.r);
        drawing->bottom = fmax(drawing->bottom, f.y + fmax(f.h, 0) + f.r);
    }
    drawing->scale = fmin((WIDTH - 2 * MARGIN) / (drawing->right - drawing->left),
                          (HEIGHT - 2 * MARGIN) / (drawing->bottom - drawing->top));
}

static double page_x(const Drawing *drawing, double x) {
    return WIDTH / 2.0 + (x - (drawing->left + drawing->right) / 2) * drawing->scale;
}

static double page_y(const Drawing *drawing, double y) {
    return HEIGHT / 2.0 + (y - (drawing->top + drawing->bottom) / 2) * drawing->scale;
}

// Lines at round numbers, which are written along the top and down the left.
static void draw_grid(Buffer *out, const Drawing *drawing) {
    const double closest = 30;
    double step = pow(2, ceil(log2(closest / drawing->scale)));
    double first_x = ceil((MARGIN - 4 - page_x(drawing, 0)) / drawing->scale / step) * step;
    double first_y = ceil((MARGIN - 8 - page_y(drawing, 0)) / drawing->scale / step) * step;
    for (int i = 0; page_x(drawing, first_x + i * step) < WIDTH - 10; i++) {
        double x = page_x(drawing, first_x + i * step);
        buffer_format(out,
                      "<path class=grid d='M%.1f 16V%d'/><text x=%.1f y=11 class=across>%g</text>",
                      x, HEIGHT, x, first_x + i * step + 0.0);
    }
    for (int i = 0; page_y(drawing, first_y + i * step) < HEIGHT - 4; i++) {
        double y = page_y(drawing, first_y + i * step);
        buffer_format(out, "<path class=grid d='M22 %.1fH%d'/><text x=1 y=%.1f>%g</text>", y, WIDTH,
                      y + 4, first_y + i * step + 0.0);
    }
}

static void draw_item(Buffer *out, const Drawing *drawing, const DrawnItem *item) {
    Figure f = item->figure;
    double x = page_x(drawing, f.x);
    double y = page_y(drawing, f.y);
    double w = f.w * drawing->scale;
    double h = f.h * drawing->scale;
    if (item->is_line) {
        bool is_arrow = strcmp(item->style, "move") == 0 && w != 0;
        double back = w > 0 ? -7 : 7;
        buffer_format(out, "<path class='%s line' d='M%.1f %.1fl%.1f %.1f%s'/>", item->style, x, y,
                      w, h,
                      is_arrow ? text_format("m%g -5l%g 5l%g 5", back, -back, back).text : "");
    } else if (f.w > 0) {
        buffer_format(out, "<path class=%s d='M%.1f %.1fh%.1fv%.1fh%.1fz'/>", item->style, x, y, w,
                      h, -w);
    } else {
        buffer_format(out, "<circle class='%s dot' cx=%.1f cy=%.1f r='%d'/>", item->style, x, y,
                      f.r > 0 ? POINT_RADIUS / 2 : POINT_RADIUS);
        buffer_format(out, "<circle class=%s cx=%.1f cy=%.1f r='%.1f'/>", item->style, x, y,
                      f.r * drawing->scale);
    }
}

static void draw_key(Buffer *out, const Drawing *drawing) {
    enum { SWATCH = 12, LETTER = 6, SPACE = 28 };
    int x = 2;
    for (const DrawnItem *item = drawing->items; item < drawing->items + drawing->count; item++) {
        if (item->label.text[0]) {
            buffer_format(out,
                          item->is_line ? "<path class='%s line' d='M%d %dm0 6h%d'/>"
                                        : "<path class=%s d='M%d %dh%dv12h-12z'/>",
                          item->style, x, HEIGHT + 4, SWATCH);
            buffer_format(out, "<text x=%d y=%d>%s</text>", x + SWATCH + 4, HEIGHT + 14,
                          item->label.text);
            x += SPACE + LETTER * (int)strlen(item->label.text);
        }
    }
}

void drawing_add(Buffer *out, const Exercise *exercise, const Mark *mark) {
    const Case *input = &mark->input;
    Takes takes = exercise->task->takes;
    int walls = takes == TAKES_WALLS ? case_wall_count(input) : 1;
    Drawing drawing = {0};
    add_item(&drawing, input->a, "a", exercise->name_a);
    for (int i = 0; i < walls; i++) {
        add_item(&drawing, case_wall(input, i), "b", i == 0 ? exercise->name_b : "");
    }
    if (takes == TAKES_DX) {
        add_moves(&drawing, exercise, mark);
    } else if (takes == TAKES_AXIS) {
        add_shadows(&drawing, input);
    }
    fit(&drawing);

    buffer_format(out, "<svg role=img viewBox='0 0 %d %d' aria-label=\"", WIDTH,
                  HEIGHT + KEY_HEIGHT);
    quote_html(out, exercise_input_text(exercise, *input).text);
    buffer_add(out, "\">");
    draw_grid(out, &drawing);
    for (int i = 0; i < drawing.count; i++) {
        draw_item(out, &drawing, &drawing.items[i]);
    }
    for (int i = 0; takes == TAKES_WALLS && i < walls; i++) {
        Figure wall = case_wall(input, i);
        buffer_format(out, "<text x=%.1f y=%.1f>%d</text>", page_x(&drawing, wall.x) + 4 + 7 * i,
                      page_y(&drawing, wall.y) + 13, i);
    }
    draw_key(out, &drawing);
    buffer_add(out, "</svg>");
}
