#include "classroom/checker/drawing.h"

#include "classroom/checker/tasks.h"
#include "classroom/svg.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 340, HEIGHT = 240, MARGIN = 30, MAX_ITEMS = 8, KEY_HEIGHT = 18 };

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

// Scales and centres the drawing in the picture.
static Svg fit(const Drawing *drawing, Buffer *out) {
    double left = INFINITY, top = INFINITY, right = -INFINITY, bottom = -INFINITY;
    for (int i = 0; i < drawing->count; i++) {
        Figure f = drawing->items[i].figure;
        left = fmin(left, f.x + fmin(f.w, 0) - f.r);
        top = fmin(top, f.y + fmin(f.h, 0) - f.r);
        right = fmax(right, f.x + fmax(f.w, 0) + f.r);
        bottom = fmax(bottom, f.y + fmax(f.h, 0) + f.r);
    }
    double scale =
        fmin((WIDTH - 2 * MARGIN) / (right - left), (HEIGHT - 2 * MARGIN) / (bottom - top));
    CollidePoint origin = {(WIDTH - (left + right) * scale) / 2,
                           (HEIGHT - (top + bottom) * scale) / 2};
    return (Svg){out, origin, scale};
}

// It fills the picture, but for room for its numbers.
static void draw_grid(const Svg *svg) {
    const double left = MARGIN - 2, top = 16, closest = 30;
    CollideRect area = {(left - svg->origin.x) / svg->scale, (top - svg->origin.y) / svg->scale,
                        (WIDTH - left - 10) / svg->scale, (HEIGHT - top - 4) / svg->scale};
    svg_grid(svg, area, pow(2, ceil(log2(closest / svg->scale))));
}

static void draw_item(const Svg *svg, const DrawnItem *item) {
    Figure f = item->figure;
    CollidePoint end = {f.x + f.w, f.y + f.h};
    if (item->is_line) {
        svg_line(svg, (CollidePoint){f.x, f.y}, end, item->style);
    } else if (f.w > 0) {
        svg_shape(svg, (CollideShape){COLLIDE_RECT, .rect = {f.x, f.y, f.w, f.h}}, item->style);
    } else if (f.r > 0) {
        svg_shape(svg, (CollideShape){COLLIDE_CIRCLE, .circle = {f.x, f.y, f.r}}, item->style);
    } else {
        svg_shape(svg, (CollideShape){COLLIDE_POINT, .point = {f.x, f.y}}, item->style);
    }
    if (strcmp(item->style, "move") == 0 && f.w != 0) {
        double barb = 5 / svg->scale, back = end.x - copysign(barb, f.w);
        svg_line(svg, (CollidePoint){back, end.y - barb}, end, item->style);
        svg_line(svg, (CollidePoint){back, end.y + barb}, end, item->style);
    }
}

static void draw_key(Buffer *out, const Drawing *drawing) {
    enum { SWATCH = 12, LETTER = 6, SPACE = 28 };
    Svg key = {out, {2, HEIGHT + 4}, 1};
    for (int i = 0; i < drawing->count; i++) {
        DrawnItem swatch = drawing->items[i];
        swatch.figure = swatch.is_line ? (Figure){.y = SWATCH / 2.0, .w = SWATCH}
                                       : (Figure){.w = SWATCH, .h = SWATCH};
        if (swatch.label.text[0]) {
            draw_item(&key, &swatch);
            svg_text(&key, (CollidePoint){SWATCH + 4, 10}, swatch.label.text, "");
            key.origin.x += SPACE + LETTER * (int)strlen(swatch.label.text);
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

    Svg svg = fit(&drawing, out);
    svg_begin(&svg, WIDTH, HEIGHT + KEY_HEIGHT, exercise_input_text(exercise, *input).text);
    draw_grid(&svg);
    for (int i = 0; i < drawing.count; i++) {
        draw_item(&svg, &drawing.items[i]);
    }
    for (int i = 0; takes == TAKES_WALLS && i < walls; i++) {
        Figure wall = case_wall(input, i);
        CollidePoint inside = {wall.x + (4 + 7 * i) / svg.scale, wall.y + 13 / svg.scale};
        svg_text(&svg, inside, text_format("%d", i).text, "");
    }
    draw_key(out, &drawing);
    svg_end(&svg);
}
