#include "cli/args.h"
#include "cli/lines.h"
#include "cli/operands.h"

#include <stdio.h>

static bool answer(const CollideShape shapes[2], CollidePoint move, CollideEdges edges,
                   Error *error) {
    if (!shapes_are_basic(shapes)) {
        return error_set(error, "only points, circles and rects can be swept, not lines or "
                                "polygons");
    }
    CollideSweep sweep = collide_sweep(shapes[0], shapes[1], move, edges);
    if (sweep.hit) {
        printf("hit %s %s %s\n", text_number(sweep.time).text, text_number(sweep.normal.x).text,
               text_number(sweep.normal.y).text);
    } else {
        puts("miss");
    }
    return true;
}

static bool answer_line(void *edges, const char *line, Error *error) {
    CollideShape shapes[2];
    Corners corners[2];
    CollidePoint move;
    return notation_read_pair(line, shapes, corners, &move, error) &&
           answer(shapes, move, *(CollideEdges *)edges, error);
}

static bool answer_stdin(const Args *args, CollideEdges edges, Error *error) {
    if (args_flag(args, "move")) {
        return error_set(error, "--move does not go with -: each line has its own, A B DX,DY");
    }
    return lines_read(answer_line, &edges, error);
}

static bool answer_operands(const Args *args, CollideEdges edges, Error *error) {
    CollideShape shapes[2];
    Corners corners[2];
    CollidePoint move;
    if (!args_flag(args, "move")) {
        return error_set(error, "the move is missing; expected A B --move DX,DY");
    }
    if (!notation_read_move(args_value(args, "move"), &move, error)) {
        return error_prefix(error, "--move: ");
    }
    return operands_shapes(args, shapes, corners, error) && answer(shapes, move, edges, error);
}

static Status run(const Args *args, Error *error) {
    CollideEdges edges;
    bool done = operands_edges(args, &edges, error) &&
                (operands_are_stdin(args) ? answer_stdin(args, edges, error)
                                          : answer_operands(args, edges, error));
    return done ? STATUS_DONE : STATUS_BAD_INPUT;
}

static const Option OPTIONS[] = {
    {"move", "DX,DY", "How far A moves"},
    {0},
};

const Command COMMAND_SWEEP = {
    .name = "sweep",
    .operands = "A B | -",
    .summary = "Find when a moving shape first hits a still one",
    .details = "A and B are each point:x,y, circle:x,y,r or rect:x,y,w,h. It prints 'miss' or\n"
               "'hit T NX NY': the fraction of the move at first contact, and the unit normal\n"
               "from B toward A. With -, it answers each line 'A B DX,DY' of stdin, up to\n"
               "2000000 lines.\n"
               "\n"
               "Example: flappy sweep rect:0,0,10,10 rect:50,0,2,10 --move 100,0",
    .options = OPTIONS,
    .shared_options = {EDGES_OPTIONS},
    .run = run,
};
