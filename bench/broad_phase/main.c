// Races the contenders through each scene, and prints CPU milliseconds a frame. They take turns,
// a round of frames each, so that a busy machine slows all alike; the median round counts. Every
// tuning of every peer runs, and the best is reported. It fails if any two disagree on the pairs.
//   broad_phase [SCENE [BOXES]]   one scene, or one race, with every tuning shown
#include "bench.h"

#include "base/array.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WARM_UP_ROUNDS = 3, ROUNDS = 7, MOST_FOR_PEERS = 100000 };

static const char *const SCENES[] = {"even", "clustered", "mixed"};
static const int SIZES[] = {1000, 10000, 100000, 1000000};
static const Contender *const COLUMNS[] = {&GRID, &QUADTREE, &BOX2D, &CHIPMUNK_TREE,
                                           &CHIPMUNK_HASH};

static const struct {
    const Contender *contender;
    Tuning tuning;
} ENTRIES[] = {
    {&GRID, {0, 0}},           {&QUADTREE, {0, 0}},       {&BOX2D, {1, 16}},
    {&BOX2D, {1, 32}},         {&BOX2D, {0.125, 32}},     {&BOX2D, {8, 32}},
    {&BOX2D, {1, 48}},         {&BOX2D, {1, 64}},         {&CHIPMUNK_TREE, {4, 0}},
    {&CHIPMUNK_TREE, {8, 0}},  {&CHIPMUNK_TREE, {12, 0}}, {&CHIPMUNK_HASH, {16, 4}},
    {&CHIPMUNK_HASH, {24, 2}}, {&CHIPMUNK_HASH, {32, 2}}, {&CHIPMUNK_HASH, {24, 1}},
};
enum { OURS = 2 }; // the first entries, and the first columns

typedef struct {
    const Contender *contender;
    Scene scene; // its own copy, which moves exactly as the others do
    void *self;
    Tally tally;
    double times[ROUNDS];
} Runner;

static double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double run_round(Runner *runner, int frames) {
    double total = 0;
    for (int i = 0; i < frames; i++) {
        scene_step(&runner->scene);
        double start = cpu_ms();
        runner->contender->frame(runner->self, &runner->tally);
        total += cpu_ms() - start;
    }
    return total / frames;
}

static int by_size(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median_time(Runner *runner) {
    qsort(runner->times, ROUNDS, sizeof runner->times[0], by_size);
    return runner->times[ROUNDS / 2];
}

static void print_times(Runner *runners, int count) {
    double best_peer = INFINITY;
    for (int column = 0; column < COUNT_OF(COLUMNS); column++) {
        double best = INFINITY;
        for (int i = 0; i < count; i++) {
            if (runners[i].contender == COLUMNS[column]) {
                best = fmin(best, median_time(&runners[i]));
            }
        }
        printf(isinf(best) ? "             -" : " %13.3f", best);
        best_peer = column < OURS ? best_peer : fmin(best_peer, best);
    }
    printf(isinf(best_peer) ? "       -\n" : " %6.1fx\n", best_peer / median_time(&runners[0]));
    fflush(stdout);
}

static bool race(SceneKind kind, int boxes, bool show_tunings) {
    int count = boxes > MOST_FOR_PEERS ? OURS : COUNT_OF(ENTRIES);
    int frames = boxes > MOST_FOR_PEERS ? 1 : boxes > 10000 ? 6 : 30;
    Runner runners[COUNT_OF(ENTRIES)];
    for (int i = 0; i < count; i++) {
        runners[i] = (Runner){ENTRIES[i].contender, .scene = scene_new(kind, boxes)};
        runners[i].self = runners[i].contender->start(&runners[i].scene, ENTRIES[i].tuning);
    }
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
        for (int i = 0; i < count; i++) {
            runners[i].times[round < 0 ? 0 : round] = run_round(&runners[i], frames);
        }
    }
    double pairs = (double)runners[0].tally.pairs / ((WARM_UP_ROUNDS + ROUNDS) * frames);
    printf("%-9s %8d %8.0f", SCENES[kind], boxes, pairs);
    print_times(runners, count);

    bool agree = true;
    for (int i = 0; i < count; i++) {
        bool same = memcmp(&runners[i].tally, &runners[0].tally, sizeof(Tally)) == 0;
        if (show_tunings || !same) {
            printf("    %-13s %5g %3g %9.3f%s\n", runners[i].contender->name,
                   ENTRIES[i].tuning.first, ENTRIES[i].tuning.second, median_time(&runners[i]),
                   same ? "" : "  DISAGREES with the grid");
        }
        agree &= same;
        runners[i].contender->stop(runners[i].self);
        scene_free(&runners[i].scene);
    }
    return agree;
}

int main(int argc, char **argv) {
    printf("All pairs among moving boxes: CPU ms a frame, and the grid's lead on the best peer\n");
    printf("%-9s %8s %8s", "scene", "boxes", "pairs");
    for (int column = 0; column < COUNT_OF(COLUMNS); column++) {
        printf(" %13s", COLUMNS[column]->name);
    }
    printf("    lead\n");
    int races = 0;
    for (int kind = 0; kind < COUNT_OF(SCENES); kind++) {
        for (int i = 0; i < COUNT_OF(SIZES); i++) {
            bool wanted = (argc < 2 || strcmp(argv[1], SCENES[kind]) == 0) &&
                          (argc < 3 || strtol(argv[2], NULL, 10) == SIZES[i]);
            if (wanted && !race((SceneKind)kind, SIZES[i], argc > 1)) {
                return EXIT_FAILURE;
            }
            races += wanted;
        }
    }
    puts(races ? "All agree on the pairs."
               : "Usage: broad_phase [even|clustered|mixed [1000|10000|100000|1000000]]");
    return races ? EXIT_SUCCESS : EXIT_FAILURE;
}
