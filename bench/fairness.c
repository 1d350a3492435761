// Measures the promises in docs/fairness.md on large seeded samples. It prints any settings that
// break one, and then exits with 1. An argument picks one part by name.
#include "base/array.h"
#include "pilot/analysis.h"
#include "pilot/autopilot.h"
#include "store/presets.h"
#include "support/sample.h"
#include "support/witness.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { PRESET_SEEDS = 1000, SEEDS_EACH = 2, SEARCH_PIPES = 30 };
static const double FLIGHT_SECONDS = 60;

static double cpu_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

// Returns whether the flight kept the promise.
static bool fly(const Settings *settings, int seed) {
    Witness witness = witness_fly(world_start(settings, (uint64_t)seed), settings, FLIGHT_SECONDS);
    if (!witness.world.hit && !witness.hurried) {
        return true;
    }
    printf("  failed: flappy sim --autopilot --seed %d", seed);
    sample_print_options(settings);
    puts("");
    return false;
}

static int fly_presets(void) {
    int all_failed = 0;
    for (int i = 0; i < preset_count(); i++) {
        SettingsLayer layer;
        Error error;
        if (!preset_load(preset_name(i).text, &layer, &error)) {
            return 1;
        }
        int failed = 0;
        double start = cpu_ms();
        for (int seed = 1; seed <= PRESET_SEEDS; seed++) {
            failed += !fly(&layer.values, seed);
        }
        printf("%-8s %d seeds, %d failed, %.0f ms a flight\n", preset_name(i).text, PRESET_SEEDS,
               failed, (cpu_ms() - start) / PRESET_SEEDS);
        all_failed += failed;
    }
    return all_failed;
}

static int fly_sample(const char *name, Settings (*sample)(Random *), int count, bool tightest) {
    Random random = {hash_text(0, name)};
    int passable = 0, failed = 0;
    double total = 0, longest = 0;
    for (int i = 0; i < count; i++) {
        Settings settings = sample(&random);
        settings.acceleration = tightest ? 0 : settings.acceleration;
        double start = cpu_ms();
        bool accepted = analysis_of(&settings).passable;
        total += cpu_ms() - start;
        longest = fmax(longest, cpu_ms() - start);
        if (accepted && tightest) {
            settings = witness_tightest(settings);
        }
        for (int seed = 0; accepted && seed < SEEDS_EACH; seed++) {
            failed += !fly(&settings, i * SEEDS_EACH + seed);
        }
        passable += accepted;
    }
    printf("%-8s %d settings, %d passable, %d flights failed; analysis %.0f ms, at most %.0f\n",
           name, count, passable, failed, total / count, longest);
    return failed;
}

static int fly_likely(void) {
    return fly_sample("likely", sample_likely, 500, false);
}

static int fly_wild(void) {
    return fly_sample("wild", sample_wild, 400, false);
}

static int fly_moving(void) {
    return fly_sample("moving", sample_moving, 400, false);
}

static int fly_speeding(void) {
    return fly_sample("speeding", sample_speeding, 300, false);
}

static Settings sample_swaying(Random *random) {
    Settings settings = sample_likely(random);
    settings.sway = random_int(random, 1, 60);
    settings.sway_seconds = random_between(random, 1, 8);
    return settings;
}

static int fly_tightest_swaying(void) {
    return fly_sample("swaying", sample_swaying, 60, true);
}

static int fly_tightest(void) {
    return fly_sample("tightest", sample_likely, 50, true);
}

// A course that speeds up is rejected for speeds that so short a search never meets, and
// searching with the pixel mask takes too long, so the sample has neither.
static int search_rejected(void) {
    const int count = 200;
    Random random = {1};
    int rejected = 0, through = 0;
    for (int i = 0; i < count; i++) {
        Settings settings = sample_likely(&random);
        settings.acceleration = 0;
        settings.shape = settings.shape == SHAPE_PIXEL ? SHAPE_BOX : settings.shape;
        if (!analysis_of(&settings).passable) {
            rejected++;
            through += witness_search(&settings, (uint64_t)i, SEARCH_PIPES, FLIGHT_SECONDS);
        }
    }
    printf("rejected %d of %d settings; a search got through %d\n", rejected, count, through);
    return 0;
}

static int time_frames(void) {
    const int count = 400, calls = 10;
    Random random = {2};
    double plan = 0, slice = 0;
    for (int i = 0; i < count; i++) {
        Settings settings = i % 2 ? sample_wild(&random) : sample_likely(&random);
        World world = world_start(&settings, 1);
        double start = cpu_ms();
        autopilot_flap(&(Autopilot){0}, &world, &settings);
        plan = fmax(plan, cpu_ms() - start);
        Analyzer analyzer;
        analyzer_start(&analyzer, &settings);
        for (int call = 0; call < calls; call++) {
            start = cpu_ms();
            analyzer_work(&analyzer);
            slice = fmax(slice, cpu_ms() - start);
        }
    }
    printf("frames   %d settings: longest plan %.1f ms, longest slice of analysis %.1f ms\n", count,
           plan, slice);
    return 0;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        int (*run)(void);
    } PARTS[] = {{"presets", fly_presets},
                 {"likely", fly_likely},
                 {"wild", fly_wild},
                 {"moving", fly_moving},
                 {"speeding", fly_speeding},
                 {"tightest", fly_tightest},
                 {"swaying", fly_tightest_swaying},
                 {"rejected", search_rejected},
                 {"frames", time_frames}};
    int failed = 0, ran = 0;
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        if (argc < 2 || strcmp(argv[1], PARTS[i].name) == 0) {
            failed += PARTS[i].run();
            fflush(stdout);
            ran++;
        }
    }
    if (!ran) {
        fprintf(stderr, "no part is named '%s'; docs/fairness.md lists them\n", argv[1]);
        return 2;
    }
    return failed > 0;
}
