#include "cli/args.h"
#include "cli/operands.h"

#include <stdio.h>

typedef struct {
    CollideEdges edges;
    bool explain;
} Question;

static bool answer(const void *context, const CollideShape shapes[2], Error *error) {
    const Question *question = context;
    if (question->edges == COLLIDE_OVERLAP && !shapes_are_basic(shapes)) {
        return error_set(error, "--edges overlap is only for points, circles and rects; a line or "
                                "a polygon that touches is always a hit");
    }
    CollideLog log = {0};
    bool hit =
        collide_shapes(shapes[0], shapes[1], question->edges, question->explain ? &log : NULL);
    puts(hit ? "hit" : "miss");
    print_log(&log);
    return true;
}

static Status run(const Args *args, Error *error) {
    Question question = {.explain = args_flag(args, "explain")};
    bool done = operands_edges(args, &question.edges, error) &&
                operands_each_pair(args, answer, &question, error);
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
    .details = "A shape is point:x,y, circle:x,y,r, rect:x,y,w,h, line:x1,y1,x2,y2,\n"
               "turned:x,y,w,h,degrees or poly:x1,y1,x2,y2,x3,y3,... with up to 1024 corners.\n"
               "Shapes are solid.\n"
               "With -, it answers each line 'A B' of stdin, up to 2000000 lines.\n"
               "\n"
               "Example: flappy hit rect:110,50,24,24 rect:130,0,52,60 --explain",
    .options = OPTIONS,
    .shared_options = {EDGES_OPTIONS},
    .run = run,
};
