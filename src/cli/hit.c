#include "cli/args.h"
#include "cli/lines.h"
#include "cli/operands.h"

#include <stdio.h>

typedef struct {
    CollideEdges edges;
    bool explain;
} Question;

static void print_steps(const CollideLog *log) {
    for (int i = 0; i < log->count; i++) {
        const CollideStep *step = &log->steps[i];
        if (log->skipped > 0 && i == log->count - 1) {
            printf("  (%d more steps)\n", log->skipped);
        }
        printf("  %s%s\n", notation_step(step, NOTATION_EXACT).text,
               step->separates ? "  <- separates them" : "");
    }
}

static bool answer(const Question *question, const CollideShape shapes[2], Error *error) {
    if (question->edges == COLLIDE_OVERLAP && !shapes_are_basic(shapes)) {
        return error_set(error, "--edges overlap is only for points, circles and rects; a line or "
                                "a polygon that touches is always a hit");
    }
    CollideLog log = {0};
    bool hit =
        collide_shapes(shapes[0], shapes[1], question->edges, question->explain ? &log : NULL);
    puts(hit ? "hit" : "miss");
    print_steps(&log);
    return true;
}

static bool answer_line(void *question, const char *line, Error *error) {
    CollideShape shapes[2];
    Corners corners[2];
    return notation_read_pair(line, shapes, corners, NULL, error) &&
           answer(question, shapes, error);
}

static bool answer_operands(const Question *question, const Args *args, Error *error) {
    CollideShape shapes[2];
    Corners corners[2];
    return operands_shapes(args, shapes, corners, error) && answer(question, shapes, error);
}

static Status run(const Args *args, Error *error) {
    Question question = {.explain = args_flag(args, "explain")};
    bool done = operands_edges(args, &question.edges, error) &&
                (operands_are_stdin(args) ? lines_read(answer_line, &question, error)
                                          : answer_operands(&question, args, error));
    return done ? STATUS_DONE : STATUS_BAD_INPUT;
}

static const Option OPTIONS[] = {
    {"explain", NULL, "Also print each step of the test, with its numbers"},
    {0},
};

const Command COMMAND_HIT = {
    .name = "hit",
    .operands = "A B | -",
    .summary = "Say whether two shapes hit, and why",
    .details = "A shape is point:x,y, circle:x,y,r, rect:x,y,w,h, line:x1,y1,x2,y2 or\n"
               "poly:x1,y1,x2,y2,x3,y3,... with up to 1024 corners. Shapes are solid.\n"
               "With -, it answers each line 'A B' of stdin, up to 2000000 lines.\n"
               "\n"
               "Example: flappy hit rect:110,50,24,24 rect:130,0,52,60 --explain",
    .options = OPTIONS,
    .shared_options = {EDGES_OPTIONS},
    .run = run,
};
