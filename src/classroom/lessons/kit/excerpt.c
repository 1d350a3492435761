#include "classroom/lessons/kit/excerpt.h"

#include "base/array.h"
#include "base/embedded.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

const char *const LANGUAGE_NAMES[] = {"c", "python", "javascript", NULL};

// Where the steps of one of the library's logged functions are in its plain form.
typedef struct {
    const char *logged;
    const char *plain;
    struct {
        const char *step;  // either of its two names; "" for any step
        const char *words; // of the line to mark
    } lines[5];
    const char *plain_overlap; // the form in which touching is a miss, if there is one
    bool lists_misses;         // its comparisons are true when the shapes are apart
    const char *also_logged;   // a step that tells which shape it was, if several share `logged`
    const char *miss_words;    // of the line to mark instead, when the step proves a miss
} PlainForm;

// clang-format off
static const PlainForm PLAIN_FORMS[] = {
    {"collide_rect_rect", "aabb_hit",
     {{"a.right", "a.w"}, {"a.left", "b.w"}, {"a.bottom", "a.h"}, {"a.top", "b.h"}},
     .plain_overlap = "aabb_overlap"},
    {"collide_rect_rect_not_apart", "aabb_hit_not_apart",
     {{"a.right", "a.w"}, {"a.left", "b.w"}, {"a.bottom", "a.h"}, {"a.top", "b.h"}},
     .plain_overlap = "aabb_overlap_not_apart", .lists_misses = true},
    {"collide_point_rect", "point_rect_hit",
     {{"box.left", "p.x >"}, {"box.right", "p.x <"}, {"box.top", "p.y >"}, {"box.bottom", "p.y <"}},
     .plain_overlap = "point_rect_overlap"},
    {"collide_point_point", "point_point_hit", .lines = {{"a.x", "a.x"}, {"a.y", "a.y"}}},
    {"collide_point_near", "point_point_near", .lines = {{"", "return"}}},
    {"collide_point_circle", "point_circle_hit", {{"", "return"}},
     .plain_overlap = "point_circle_overlap"},
    {"collide_circle_circle", "circle_circle_hit", {{"", "return"}},
     .plain_overlap = "circle_circle_overlap"},
    {"collide_circle_rect", "circle_rect_hit", {{"", "return"}},
     .plain_overlap = "circle_rect_overlap"},
    {"collide_point_segment", "point_line_hit",
     .lines = {{"cross", "== 0"}, {"box.left", "p.x >"}, {"box.right", "p.x <"},
               {"box.top", "p.y >"}, {"box.bottom", "p.y <"}}},
    {"circle_reaches_line", "circle_line_hit", .lines = {{"", "side * side"}}},
    {"collide_rect_segment", "rect_line_hit",
     .lines = {{"corners_one_side", "not on one side"}, {"", "line_bounds"}}},
    {"collide_segment_segment", "line_line_hit",
     .lines = {{"a_sides", "a_sides <="}, {"b_sides", "b_sides <="}, {"", "line_bounds"}}},
    {"collide_point_triangle", "point_triangle_hit",
     .lines = {{"side_of(ab, point)", "of ab"}, {"side_of(bc, point)", "of bc"}, {"", "of ca"}}},
    {"collide_point_polygon", "point_polygon_hit",
     .lines = {{"on_outline", "return true"}, {"crossings_odd", "% 2"}}},
    {"shape_hits_polygon", "circle_polygon_hit", {{"", "return true"}}, .also_logged = "nearest"},
    {"shape_hits_polygon", "rect_polygon_hit", {{"", "return true"}},
     .also_logged = "corners_one_side"},
    {"shape_hits_polygon", "line_polygon_hit", .lines = {{"", "return true"}}},
    {"collide_polygon_polygon", "polygon_polygon_hit",
     .lines = {{"edges_meet", "return true"}, {"a_inside_b", "a[0]"}, {"b_inside_a", "b[0]"}}},
    {"try_axis", "circle_circle_push", {{"", "shortest"}}, .miss_words = "a gap",
     .also_logged = "radii"},
    {"try_axis", "circle_polygon_push", {{"", "shortest"}}, .miss_words = "a gap",
     .also_logged = "radius"},
    {"try_axis", "polygon_push", {{"", "shortest"}}, .miss_words = "a gap"},
};
// clang-format on

Phrase excerpt_line(const Excerpt *excerpt, int line) {
    const char *text = excerpt->lines[line];
    return text_format("%.*s", (int)strcspn(text, "\n"), text);
}

char *excerpt_text(const Excerpt *excerpt) {
    if (excerpt->count == 0) {
        return NULL;
    }
    const char *end = strchr(excerpt->lines[excerpt->count - 1], '\n') + 1;
    char *text = NULL;
    SDL_asprintf(&text, "%.*s", (int)(end - excerpt->lines[0]), excerpt->lines[0]);
    return text;
}

// Each function follows a line "@name.extension start".
static Excerpt excerpt_find(Language language, const char *function) {
    static const char *const EXTENSIONS[] = {"c", "py", "mjs"};
    Excerpt excerpt = {.function = function, .marked = -1};
    Phrase heading = text_format("@%s.%s ", function, EXTENSIONS[language]);
    const char *at = strstr(embedded_find("listings/functions.txt")->data, heading.text);
    if (!at) {
        return excerpt;
    }
    excerpt.start = (int)strtol(at + strlen(heading.text), NULL, 10);
    for (at = strchr(at, '\n') + 1; *at && *at != '@' && excerpt.count < EXCERPT_MAX_LINES;) {
        excerpt.lines[excerpt.count++] = at;
        at = strchr(at, '\n') + 1;
    }
    return excerpt;
}

// Letter case is ignored, because Python writes True.
Excerpt excerpt_of(Language language, const char *function, const char *marked_words) {
    Excerpt excerpt = excerpt_find(language, function);
    excerpt.marked_words = marked_words;
    for (int line = excerpt.start + 1; marked_words && line < excerpt.count && excerpt.marked < 0;
         line++) {
        Phrase text = excerpt_line(&excerpt, line);
        if (strstr(text_lower(text.text), marked_words)) {
            excerpt.marked = line;
        }
    }
    return excerpt;
}

static const char *plain_form(const PlainForm *form, const CollideStep *step) {
    if (!form->plain_overlap) {
        return form->plain;
    }
    bool true_when_equal = strchr(step->op, '=') != NULL;
    return true_when_equal == form->lists_misses ? form->plain_overlap : form->plain;
}

static bool is_named(const CollideStep *step, const char *name) {
    return name[0] == '\0' || strcmp(step->name, name) == 0 ||
           (step->other_name && strcmp(step->other_name, name) == 0);
}

Excerpt excerpt_of_step(const CollideLog *log, const CollideStep *step) {
    for (const PlainForm *form = PLAIN_FORMS; form < PLAIN_FORMS + COUNT_OF(PLAIN_FORMS); form++) {
        if (strcmp(form->logged, step->function) != 0 ||
            (form->also_logged && !collide_log_find(log, form->also_logged))) {
            continue;
        }
        if (form->miss_words && step->separates) {
            return excerpt_of(LANGUAGE_C, form->plain, form->miss_words);
        }
        for (int i = 0; i < COUNT_OF(form->lines) && form->lines[i].step; i++) {
            if (is_named(step, form->lines[i].step)) {
                return excerpt_of(LANGUAGE_C, plain_form(form, step), form->lines[i].words);
            }
        }
    }
    return (Excerpt){.function = step->function, .marked = -1};
}
