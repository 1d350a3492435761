#include "classroom/checker/hints/misnamed.h"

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

bool misnamed_explain(Diagnosis *diagnosis, const Exercise *exercise, const char *name, int line) {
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
    diagnosis->line = line;
    return true;
}
