// Measures the rescue on the crashes of a clumsy player: whether each answer stands up to a search
// by brute force, and how long it takes. It prints any run that breaks a promise, and then exits
// with 1.
#include "support/sample.h"
#include "support/second_opinion.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

typedef struct {
    int states[RESCUE_GAVE_UP + 1];
    int gentle, with_room, unsure, wrong;
    double total_ms, longest_ms, longest_slice_ms;
} RescueTally;

static double cpu_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static const Rescue *time_search(RescueSearch *search, const Replay *replay, RescueTally *tally) {
    const Rescue *rescue;
    double start = cpu_ms();
    rescue_start(search, replay);
    do {
        double slice_start = cpu_ms();
        rescue = rescue_work(search, RESCUE_WORK_PER_MS);
        tally->longest_slice_ms = fmax(tally->longest_slice_ms, cpu_ms() - slice_start);
    } while (rescue->state == RESCUE_SEARCHING);
    tally->total_ms += cpu_ms() - start;
    tally->longest_ms = fmax(tally->longest_ms, cpu_ms() - start);
    return rescue;
}

static void print_run(const char *fault, const Replay *replay) {
    printf("  %s: flappy sim --seed %" PRIu64, fault, replay->seed);
    sample_print_options(&replay->settings);
    printf(" --flaps '");
    for (int i = 0; i < replay->event_count; i++) {
        printf("%s%d", i ? "," : "", replay->events[i].tick);
    }
    puts("'");
}

// Whether the run outlives its crash when the flap that the rescue names is `late` seconds late.
static bool survives(const Replay *replay, const Rescue *rescue, double late) {
    int added = rescue->added + (int)lround(late * replay->settings.tick_rate);
    Playback run = playback_start(replay);
    while (!run.world.hit && run.world.tick < replay->outcome.ticks) {
        bool is_kept = playback_take_events(&run) && run.world.tick != rescue->removed;
        bool is_added = rescue->added != NO_FLAP && run.world.tick == added;
        world_step(&run.world, &run.settings, is_kept || is_added, NULL);
    }
    return !run.world.hit;
}

static void judge(const Replay *replay, const Rescue *rescue, RescueTally *tally) {
    tally->states[rescue->state]++;
    tally->gentle += rescue->state == RESCUE_FOUND && rescue->is_gentle;
    if (rescue->state == RESCUE_FOUND && survives(replay, rescue, -0.05) &&
        survives(replay, rescue, 0.05)) {
        tally->with_room++;
    }
    bool is_wrong = rescue->state == RESCUE_FOUND && !opinion_rescue_holds(replay, rescue);
    if (rescue->state == RESCUE_NONE) {
        RescueOpinion opinion = opinion_on_rescue(replay);
        tally->unsure += opinion == OPINION_UNSURE;
        is_wrong = opinion == OPINION_EXISTS;
    }
    tally->wrong += is_wrong;
    if (is_wrong || rescue->state == RESCUE_GAVE_UP) {
        print_run(is_wrong ? "wrong" : "gave up", replay);
    }
}

static Settings sample_default(Random *random) {
    (void)random;
    return settings_default();
}

static Settings sample_narrow(Random *random) {
    Settings settings = settings_default();
    settings.gap = random_int(random, 25, 60);
    return settings;
}

static int measure(const char *name, Settings (*sample)(Random *), int count, Replay *replay,
                   RescueSearch *search) {
    Random random = {hash_text(0, name)};
    RescueTally tally = {0};
    for (int i = 0; i < count; i++) {
        Settings settings = sample(&random);
        opinion_record_run(replay, &settings, &random);
        judge(replay, time_search(search, replay, &tally), &tally);
    }
    int crashes = count - tally.states[RESCUE_NO_CRASH];
    printf("%-8s %d crashes: %d rescued (%d gently, %d with room), %d with none (brute force "
           "unsure of %d), %d given up, %d wrong;"
           " %.0f ms each, at most %.0f; longest slice %.1f ms\n",
           name, crashes, tally.states[RESCUE_FOUND], tally.gentle, tally.with_room,
           tally.states[RESCUE_NONE], tally.unsure, tally.states[RESCUE_GAVE_UP], tally.wrong,
           tally.total_ms / crashes, tally.longest_ms, tally.longest_slice_ms);
    fflush(stdout);
    return tally.wrong;
}

int main(void) {
    Replay replay;
    Error error;
    RescueSearch *search = rescue_search_new();
    int wrong = 1;
    if (replay_init(&replay, &error) && search) {
        wrong = measure("default", sample_default, 1000, &replay, search);
        wrong += measure("narrow", sample_narrow, 300, &replay, search);
        wrong += measure("likely", sample_likely, 500, &replay, search);
        wrong += measure("moving", sample_moving, 200, &replay, search);
    }
    rescue_search_free(search);
    replay_free(&replay);
    return wrong > 0;
}
