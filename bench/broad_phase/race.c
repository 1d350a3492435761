#include "race.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
    const Contender *contender;
    Scene scene; // its own copy, which moves exactly as the others do
    void *self;
    Tally tally;
    double times[MOST_ROUNDS];
} Racer;

static double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double run_round(Racer *racer, int frames) {
    double total = 0;
    for (int i = 0; i < frames; i++) {
        scene_step(&racer->scene);
        double start = cpu_ms();
        racer->contender->frame(racer->self, &racer->tally);
        total += cpu_ms() - start;
    }
    return total / frames;
}

static int by_size(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double race_run(Race race, Entrant entrants[], int count) {
    Racer racers[MOST_ENTRANTS] = {0};
    for (int i = 0; i < count; i++) {
        racers[i] = (Racer){entrants[i].contender, .scene = scene_new(race.kind, race.boxes)};
        racers[i].self = racers[i].contender->start(&racers[i].scene, entrants[i].tuning);
    }
    for (int round = -race.warm_up; round < race.rounds; round++) {
        for (int i = 0; i < count; i++) {
            racers[i].times[round < 0 ? 0 : round] = run_round(&racers[i], race.frames);
        }
    }
    for (int i = 0; i < count; i++) {
        if (memcmp(&racers[i].tally, &racers[0].tally, sizeof(Tally)) != 0) {
            fprintf(stderr, "%s and %s disagree on the pairs\n", racers[0].contender->name,
                    racers[i].contender->name);
            exit(EXIT_FAILURE);
        }
        qsort(racers[i].times, (size_t)race.rounds, sizeof racers[i].times[0], by_size);
        entrants[i].ms = racers[i].times[race.rounds / 2];
        racers[i].contender->stop(racers[i].self);
        scene_free(&racers[i].scene);
    }
    return (double)racers[0].tally.pairs / ((race.warm_up + race.rounds) * race.frames);
}
