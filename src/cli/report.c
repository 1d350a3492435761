#include "cli/report.h"

#include <inttypes.h>
#include <stdio.h>

static void print_rect(const char *before, CollideRect rect) {
    printf("%s[%s, %s, %s, %s]", before, text_number(rect.x).text, text_number(rect.y).text,
           text_number(rect.w).text, text_number(rect.h).text);
}

void report_step(const World *world, const Settings *settings) {
    printf("{\"tick\": %d", world->tick - 1);
    print_rect(", \"bird\": ", bird_rect(world->bird, settings));
    const char *before = ", \"pipes\": [";
    Pipe pipe = world->first_pipe;
    do {
        print_rect(before, world_pipe_rect(world, settings, pipe, PIPE_UPPER));
        before = ", ";
        print_rect(before, world_pipe_rect(world, settings, pipe, PIPE_LOWER));
    } while (world_next_pipe(world, settings, &pipe));
    printf("], \"score\": %d, \"crashed\": %s}\n", world->score, world->hit ? "true" : "false");
}

void report_outcome(const World *world) {
    printf("{\"seed\": %" PRIu64 ", \"ticks\": %d, \"score\": %d, \"crashed\": %s, \"hit\": %s, "
           "\"hash\": \"%016" PRIx64 "\"}\n",
           world->seed, world->tick, world->score, world->hit ? "true" : "false",
           world->hit ? text_format("\"%s\"", HIT_NAMES[world->hit]).text : "null", world->hash);
}
