#include "classroom/checker/c/program.h"

#include "base/embedded.h"
#include "classroom/checker/c/source.h"

#include <stdlib.h>

const char *const PROGRAM_FLAGS[] = {
    "-std=gnu17", "-O0",     "-ffp-contract=off",     "-fsigned-char", "-fwrapv",
    "-Wall",      "-Wextra", "-Wno-unused-parameter", "-Wno-error",    "-fdiagnostics-color=never",
    NULL};

const char *const PROGRAM_HEADERS[] = {"exercises.h", "extra.h", NULL};

static const char *const TYPES[] = {
    [COLLIDE_POINT] = "Point", [COLLIDE_CIRCLE] = "Circle", [COLLIDE_RECT] = "Rect"};

// How the rest of a function's parameters are declared, and what support.c gives for them.
static const struct {
    const char *parameters, *arguments;
} REST[] = {
    [TAKES_NO_MORE] = {"%s b", "AS_%s(in->b)"},
    [TAKES_DX] = {"%s b, double dx", "AS_%s(in->b), in->dx"},
    [TAKES_AXIS] = {"%s b, Point axis", "AS_%s(in->b), in->axis"},
    [TAKES_WALLS] = {"const %s walls[], int count", "walls, count"},
};

const char *program_type(CollideKind kind) {
    return TYPES[kind];
}

Phrase program_parameters(const Exercise *exercise) {
    return text_format(
        "(%s a, %s)", TYPES[exercise->kind_a],
        text_format(REST[exercise->task->takes].parameters, TYPES[exercise->kind_b]).text);
}

// The linker takes a weak function only if the student's file has none of that name.
void program_support(Buffer *out) {
    buffer_add(out, embedded_find("exercises/support.c")->data);
    buffer_add(out, embedded_find("exercises/probes.c")->data);
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        buffer_format(out, "WEAK %s %s%s { return flappy_todo(__func__); }\n", next->task->returns,
                      next->name, program_parameters(next).text);
    }
    buffer_add(out, "double flappy_dispatch(int exercise, AnyFunction *copy, const Inputs *in,\n"
                    "                       const Rect walls[], int count) {\n");
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const Exercise *next = &EXERCISES[i];
        buffer_format(out, "if (exercise == %d) return (copy ? (%s (*)%s)copy : %s)", i,
                      next->task->returns, program_parameters(next).text, next->name);
        buffer_format(out, "(AS_%s(in->a), %s);\n", TYPES[next->kind_a],
                      text_format(REST[next->task->takes].arguments, TYPES[next->kind_b]).text);
    }
    buffer_add(out, "return 0;\n}\n");
}

// A missing return, or a variable with no value, gives whatever lies in a register or on the
// stack. That differs between compilers, and may pass by luck.
void program_add_code(Buffer *out, const char *code) {
    char *filled = source_fill_blanks(code, " = flappy_unset()", " flappy_unreturned(__func__)");
    char *guarded = filled ? source_guard_ends(filled, "flappy_unreturned(__func__);") : NULL;
    buffer_add(out, guarded ? guarded : "");
    buffer_add(out, "\n");
    if (!guarded) {
        out->failed = true;
    }
    free(guarded);
    free(filled);
}

void program_of_source(Buffer *out, const char *source) {
    buffer_add(out, embedded_find("exercises/prologue.h")->data);
    buffer_add(out, embedded_find("exercises/probes.h")->data);
    buffer_add(out, "#line 1 \"" STUDENT_FILE "\"\n");
    program_add_code(out, source);
}
