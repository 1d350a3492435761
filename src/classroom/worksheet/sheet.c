#include "classroom/worksheet/sheet.h"

#include "base/array.h"
#include "base/embedded.h"
#include "classroom/svg.h"
#include "classroom/worksheet/problem.h"
#include "notation/notation.h"

#include <inttypes.h>

static const struct {
    const char *title, *reminder;
    void (*make)(Random *random, Problem problems[PROBLEMS_IN_PART]);
} PARTS[] = {
    {"A. Boxes",
     "A box's x and y are its top left corner, and <b>y grows downward</b>. <b>Touching is a "
     "hit.</b> Sketch each pair, work out the edges, and write the comparisons that decide it.",
     problems_on_boxes},
    {"B. Circles",
     "A circle's x and y are its centre, and r is its radius. <b>Touching is a hit.</b> Sketch "
     "each pair, then decide with dx² + dy²: most are too close to judge by eye.",
     problems_on_circles},
    {"C. Responses and tunnelling",
     "The box A moves and the wall B stands still. Draw where A ends, and show your working. A "
     "box's x and y are its top left corner.",
     problems_on_moving},
};

static Phrase describe(CollideShape shape) {
    Rect r = shape.rect;
    Circle c = shape.circle;
    switch (shape.kind) {
    case COLLIDE_POINT:
        return text_format("point x = %g, y = %g", shape.point.x, shape.point.y);
    case COLLIDE_CIRCLE:
        return text_format("circle x = %g, y = %g, r = %g", c.x, c.y, c.r);
    default:
        return text_format("box x = %g, y = %g, w = %g, h = %g", r.x, r.y, r.w, r.h);
    }
}

// The letter stands inside a box's corner, or beside a point or a centre.
static void draw_shape(const Svg *svg, CollideShape shape, const char *style, const char *letter) {
    Point at = {shape.point.x + 0.5, shape.point.y - 0.2};
    Rect r = shape.rect;
    if (shape.kind == COLLIDE_CIRCLE) {
        at = (Point){shape.circle.x + 0.5, shape.circle.y - 0.2};
    } else if (shape.kind == COLLIDE_RECT) {
        at = letter[0] == 'A' ? (Point){r.x + 0.5, r.y + 0.8}
                              : (Point){r.x + r.w - 0.5, r.y + r.h - 0.2};
    }
    svg_shape(svg, shape, style);
    svg_text(svg, at, letter, "name");
}

static void draw_grid(FILE *out, const Problem *problem, bool is_key) {
    enum { SQUARE = 20 };
    int columns = problem->is_hit_or_miss ? GRID_COLUMNS : WIDE_GRID_COLUMNS;
    Buffer picture = {0};
    Svg svg = {&picture, {SQUARE, SQUARE}, SQUARE};
    svg_begin(&svg, (columns + 2) * SQUARE, (GRID_ROWS + 2) * SQUARE, "A grid");
    svg_grid(&svg, (Rect){0, 0, columns, GRID_ROWS}, 1);
    svg_line(&svg, (Point){0, 0}, (Point){columns + 0.3, 0}, "axis");
    svg_line(&svg, (Point){0, 0}, (Point){0, GRID_ROWS + 0.4}, "axis");
    svg_text(&svg, (Point){columns + 0.6, 0.4}, "x", "name");
    svg_text(&svg, (Point){0.4, GRID_ROWS + 0.7}, "y", "name");
    if (is_key || !problem->is_hit_or_miss) {
        draw_shape(&svg, problem->shapes[1], "b", "B");
        draw_shape(&svg, problem->shapes[0], "a", "A");
    }
    if (is_key && !problem->is_hit_or_miss) {
        svg_shape(&svg, (CollideShape){COLLIDE_RECT, .rect = problem->end}, "end");
    }
    svg_end(&svg);
    fprintf(out, "%s\n", buffer_text(&picture));
    buffer_free(&picture);
}

static void print_problem(FILE *out, const Problem *problem, int number, bool is_key) {
    CollideShape a = problem->shapes[0], b = problem->shapes[1];
    bool hit = collide_shapes(a, b, COLLIDE_TOUCH, NULL);
    fputs("<article", out);
    if (problem->is_hit_or_miss) {
        fprintf(out, " data-shapes=\"%s %s\"", notation_shape(a).text, notation_shape(b).text);
    }
    if (problem->is_hit_or_miss && is_key) {
        fprintf(out, " data-answer=\"%s\"", hit ? "hit" : "miss");
    }
    fputs(">\n", out);
    draw_grid(out, problem, is_key);
    fprintf(out, "<div><div class=\"given\"><h3>%d</h3><p><b>A</b> %s<br><b>B</b> %s</p>", number,
            describe(a).text, describe(b).text);
    if (!problem->is_hit_or_miss) {
        fprintf(out, "</div>\n<p>%s</p>\n", problem->question.text);
    } else if (is_key) {
        fprintf(out, "<strong>%s</strong></div>\n", hit ? "Hit" : "Miss");
    } else {
        fputs("<span><i></i>hit <i></i>miss</span></div>\n", out);
    }
    int lines = WORKING_LINES - (!is_key && !problem->is_hit_or_miss); // the question takes one
    for (int i = 0; i < lines; i++) {
        fprintf(out, "<p class=\"line\">%s</p>\n", is_key ? problem->working[i].text : "");
    }
    fputs("</div></article>\n", out);
}

void sheet_print(FILE *out, uint64_t seed, bool is_key) {
    Phrase name = text_format("%s %" PRIu64, is_key ? "Key to sheet" : "Sheet", seed);
    fprintf(out,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=760\">\n"
            "<title>Do they hit? %s</title>\n<style>\n%s</style>\n</head>\n<body%s>\n",
            name.text, embedded_find("worksheet/sheet.css")->data, is_key ? " class=\"key\"" : "");
    Random random = {seed};
    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        Problem problems[PROBLEMS_IN_PART];
        PARTS[part].make(&random, problems);
        fprintf(out, "<section>\n<header><h2>%s</h2>%s<span>%s</span></header>\n<p>%s</p>\n",
                PARTS[part].title, is_key ? "" : "<span class=\"pupil\">Name</span>", name.text,
                PARTS[part].reminder);
        for (int i = 0; i < PROBLEMS_IN_PART; i++) {
            print_problem(out, &problems[i], part * PROBLEMS_IN_PART + i + 1, is_key);
        }
        fputs("</section>\n", out);
    }
    fputs("</body>\n</html>\n", out);
}
