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

static void print_rescue_flaps(const Replay *replay, const Rescue *rescue) {
    const char *before = "";
    putchar('[');
    for (int i = 0; i < replay->event_count && replay->events[i].tick < rescue->first_tick; i++) {
        if (replay->events[i].setting == EVENT_FLAP) {
            printf("%s%d", before, replay->events[i].tick);
            before = ", ";
        }
    }
    for (int i = 0; i < rescue->flap_count; i++) {
        printf("%s%d", before, rescue->flaps[i]);
        before = ", ";
    }
    putchar(']');
}

// The sentences hold nothing that JSON would have to escape.
void report_why(const Replay *replay, Crash crash, const Rescue *rescue) {
    printf("{\"sentence\": \"%s.", crash_words(crash).text);
    if (rescue->state != RESCUE_NO_CRASH) {
        printf(" %s.", rescue_words(rescue).text);
    }
    printf("\", \"rescue\": ");
    if (rescue->state == RESCUE_FOUND) {
        print_rescue_flaps(replay, rescue);
    } else {
        printf("null");
    }
    puts("}");
}
