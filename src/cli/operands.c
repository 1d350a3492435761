#include "cli/operands.h"

#include "cli/args.h"
#include "cli/lines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Option EDGES_OPTIONS[] = {
    {"edges", "touch|overlap", "Whether mere touching is a hit (touch, the default) or a miss"},
    {0},
};

bool operands_edges(const Args *args, CollideEdges *edges, Error *error) {
    int choice = COLLIDE_TOUCH;
    bool known = args_choice(args, "edges", NOTATION_EDGES, &choice, error);
    *edges = (CollideEdges)choice;
    return known;
}

bool operands_are_stdin(const Args *args) {
    return args->operand_count == 1 && strcmp(args->operands[0], "-") == 0;
}

// The operands are read as one line, since the shell splits a shape that was typed with spaces.
bool operands_shapes(const Args *args, CollideShape shapes[2], Corners corners[2], Error *error) {
    if (args->operand_count == 0) {
        return error_set(error, "expected two shapes, such as rect:0,0,4,4 circle:5,2,1, or - to "
                                "read them from stdin");
    }
    size_t size = 1;
    for (int i = 0; i < args->operand_count; i++) {
        size += strlen(args->operands[i]) + 1;
    }
    char *line = calloc(size, 1);
    if (!line) {
        return error_set(error, "out of memory");
    }
    size_t used = 0;
    for (int i = 0; i < args->operand_count; i++) {
        used += (size_t)snprintf(line + used, size - used, "%s ", args->operands[i]);
    }
    bool read = notation_read_pair(text_trim(line), shapes, corners, NULL, error);
    free(line);
    return read;
}

typedef struct {
    PairAnswer *answer;
    const void *context;
} PairHandler;

static bool answer_line(void *context, const char *line, Error *error) {
    const PairHandler *handler = context;
    CollideShape shapes[2];
    Corners corners[2];
    return notation_read_pair(line, shapes, corners, NULL, error) &&
           handler->answer(handler->context, shapes, error);
}

bool operands_each_pair(const Args *args, PairAnswer *answer, const void *context, Error *error) {
    if (operands_are_stdin(args)) {
        return lines_read(answer_line, &(PairHandler){answer, context}, error);
    }
    CollideShape shapes[2];
    Corners corners[2];
    return operands_shapes(args, shapes, corners, error) && answer(context, shapes, error);
}

void print_log(const CollideLog *log) {
    for (int i = 0; i < log->count; i++) {
        const CollideStep *step = &log->steps[i];
        if (log->skipped > 0 && i == log->count - 1) {
            printf("  (%d more steps)\n", log->skipped);
        }
        printf("  %s%s\n", notation_step(step, NOTATION_EXACT).text,
               step->separates ? "  <- separates them" : "");
    }
}

bool shapes_are_basic(const CollideShape shapes[2]) {
    return shapes[0].kind <= COLLIDE_RECT && shapes[1].kind <= COLLIDE_RECT;
}
