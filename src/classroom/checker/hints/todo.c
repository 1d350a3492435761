#include "classroom/checker/hints/todo.h"

#include "base/array.h"

#include <ctype.h>
#include <string.h>

// What the lessons call the functions that do an exercise's job.
static const struct {
    const char *in_lesson, *exercise;
} LESSON_NAMES[] = {
    {"point_rect_hit", "point_in_rect"},
    {"aabb_hit", "rects_hit"},
    {"aabb_hit_not_apart", "rects_hit"},
    {"aabb_overlap", "rects_overlap"},
    {"aabb_overlap_not_apart", "rects_overlap"},
    {"point_circle_hit", "point_in_circle"},
    {"circle_circle_hit", "circles_hit"},
    {"circle_rect_hit", "circle_hits_rect"},
    {"wall_snap", "snap_x"},
    {"aabb_sweep", "sweep_x"},
    {"wall_bounce", "bounce_x"},
};

// Lower case, with no underscores: rectsHit and rects_hit come out the same.
static Phrase bare_name(const char *name) {
    Phrase bare = {""};
    for (; *name; name++) {
        if (*name != '_') {
            text_append(&bare, "%c", tolower((unsigned char)*name));
        }
    }
    return bare;
}

static int slips_between(const char *a, const char *b) {
    return text_distance(bare_name(a).text, bare_name(b).text);
}

// It must be nearer to this exercise's name than to any other's.
static bool is_misspelt(const Exercise *exercise, const char *name) {
    enum { MOST_SLIPS = 3 };
    int slips = slips_between(name, exercise->name);
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (slips_between(name, EXERCISES[i].name) < slips) {
            return false;
        }
    }
    return slips <= MOST_SLIPS && 3 * slips < (int)strlen(exercise->name);
}

// NULL if no lesson has that name.
static const char *exercise_for_lesson(const char *name) {
    for (int i = 0; i < COUNT_OF(LESSON_NAMES); i++) {
        if (slips_between(name, LESSON_NAMES[i].in_lesson) == 0) {
            return LESSON_NAMES[i].exercise;
        }
    }
    return NULL;
}

// `name` is of a function that no exercise calls. False if it does not look meant as this exercise.
static bool explain_name(Diagnosis *diagnosis, const Exercise *exercise, const char *name) {
    const char *meant = exercise_for_lesson(name);
    if (meant && strcmp(meant, exercise->name) == 0) {
        diagnosis->mistake = "lesson-name";
        paragraph_add(
            &diagnosis->hint,
            "%s is the lesson's name, and the checker looks for %s. Put the code in %s as "
            "the handout has it, or call yours from there.",
            name, meant, meant);
    } else if (!meant && is_misspelt(exercise, name)) {
        diagnosis->mistake = "misspelt-name";
        paragraph_add(&diagnosis->hint, "The name %s looks misspelt: it must be exactly %s.", name,
                      exercise->name);
    } else {
        return false;
    }
    return true;
}

// Each of these gives the place that it has spoken of, or NULL.

static const char *find_misnamed(Diagnosis *diagnosis, Outline *outline, const Exercise *exercise) {
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        outline_need(outline, EXERCISES[i].name);
    }
    for (const Function *next = outline->functions; next < outline->functions + outline->count;
         next++) {
        if (!next->needed && explain_name(diagnosis, exercise, token_text(next->name).text)) {
            return next->name.start;
        }
    }
    return NULL;
}

// In Python and JavaScript a function can be written twice, or inside another, with no error.
static const char *find_unreached(Diagnosis *diagnosis, const Outline *outline, Token start,
                                  const Exercise *exercise) {
    const char *earlier = NULL;
    for (Token before = start, token = start; token_next(&token); before = token) {
        if (!token_is_any(before, "def function") || !token_is(token, exercise->name)) {
            continue;
        }
        const Function *owner = outline_function_at(outline, token.start);
        if (!owner || owner->name.start != token.start) {
            paragraph_add(&diagnosis->hint,
                          "%s is inside other code, where nothing outside can call it. Move it out "
                          "to the margin.",
                          exercise->name);
            return token.start;
        }
        if (earlier) {
            paragraph_add(&diagnosis->hint,
                          "There are two functions called %s, and only this last one counts.",
                          exercise->name);
            return token.start;
        }
        earlier = token.start;
    }
    return NULL;
}

static const char *find_left_over(Diagnosis *diagnosis, const Function *function) {
    const char *todo = NULL;
    int answers = 0;
    for (Token token = function->name; token_next(&token) && token.start < function->end;) {
        todo = !todo && token_is(token, "TODO") ? token.start : todo;
        answers += token_is_any(token, "return printf puts print console");
    }
    if (!todo || answers < 2) {
        return NULL;
    }
    diagnosis->mistake = "unfinished";
    paragraph_add(&diagnosis->hint, "The handout's `TODO` is still here, and ends the function.");
    return todo;
}

void todo_explain(Diagnosis *diagnosis, Language language, const char *source,
                  const Attempt *attempt) {
    const Exercise *exercise = attempt->exercise;
    const char *unwritten = attempt->accident.detail.text;
    if (strcmp(unwritten, exercise->name) != 0) {
        paragraph_add(&diagnosis->hint, "It calls %s, which is not written yet.", unwritten);
        return;
    }
    Outline outline = language_outline(language, source);
    const Function *own = outline_find(&outline, exercise->name);
    const char *place =
        find_unreached(diagnosis, &outline, (Token){source, .language = language}, exercise);
    if (!place && own) {
        place = find_left_over(diagnosis, own);
    }
    if (!place) {
        place = find_misnamed(diagnosis, &outline, exercise);
    }
    diagnosis->line = place ? source_line_at(source, place) : 0;
}
