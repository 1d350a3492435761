#include "cli/args.h"
#include "cli/lines.h"
#include "cli/operands.h"

#include <stdio.h>
#include <stdlib.h>

// Brute force and four nodes test a fixed share of all pairs, so more would take many minutes.
enum { MAX_SLOW_RECTS = 200000 };

// In the order of CollideMethod.
static const char *const METHODS[] = {"brute", "nodes", "grid", "quadtree", NULL};

typedef struct {
    int method;
    CollideEdges edges;
    CollideRect *rects; // room for MAX_LINES
    int count;
} Job;

static bool add_rect(void *context, const char *line, Error *error) {
    Job *job = context;
    bool slow = job->method == COLLIDE_BRUTE || job->method == COLLIDE_NODES;
    if (slow && job->count == MAX_SLOW_RECTS) {
        return error_set(error, "too many rects; the limit for --method %s is %d, and for grid %d",
                         METHODS[job->method], MAX_SLOW_RECTS, MAX_LINES);
    }
    return notation_read_rect(line, &job->rects[job->count++], error);
}

static Status out_of_memory(Error *error) {
    error_set(error, "out of memory");
    return STATUS_FAILED;
}

static Status print_pairs(const Job *job, Error *error) {
    CollideIndex *index = collide_index_new((CollideLayout){.method = (CollideMethod)job->method});
    bool filled = index && collide_index_fill(index, (CollideRects){job->rects, job->count});
    if (filled) {
        CollideCount count = collide_index_pairs(index, job->edges, NULL, NULL);
        printf("{\"shapes\": %d, \"pairs\": %lld, \"tests\": %lld}\n", job->count,
               (long long)count.hits, (long long)count.tests);
    }
    collide_index_free(index);
    return filled ? STATUS_DONE : out_of_memory(error);
}

static Status run(const Args *args, Error *error) {
    Job job = {.method = COLLIDE_GRID};
    if (args->operand_count > 0 && !operands_are_stdin(args)) {
        error_set(error, "the rects come from stdin: flappy pairs < FILE");
        return STATUS_BAD_INPUT;
    }
    if (!args_choice(args, "method", METHODS, &job.method, error) ||
        !operands_edges(args, &job.edges, error)) {
        return STATUS_BAD_INPUT;
    }
    job.rects = malloc(MAX_LINES * sizeof *job.rects); // only the pages that get used are lent
    if (!job.rects) {
        return out_of_memory(error);
    }
    Status status = lines_read(add_rect, &job, error) ? print_pairs(&job, error) : STATUS_BAD_INPUT;
    free(job.rects);
    return status;
}

static const Option OPTIONS[] = {
    {"method", "NAME", "The broad phase: brute, nodes, grid (the default) or quadtree"},
    {0},
};

const Command COMMAND_PAIRS = {
    .name = "pairs",
    .operands = "[-]",
    .summary = "Count the pairs that hit among many rects, and the tests that it took",
    .details = "It reads one rect:x,y,w,h a line from stdin, up to 2000000 of them (200000 for\n"
               "brute and nodes), and prints {\"shapes\": N, \"pairs\": K, \"tests\": T}.\n"
               "\n"
               "Example: flappy pairs --method quadtree < rects.txt",
    .options = OPTIONS,
    .shared_options = {EDGES_OPTIONS},
    .run = run,
};
