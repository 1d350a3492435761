#include "cli/game_options.h"
#include "cli/report.h"
#include "pilot/autopilot.h"
#include "store/collision_log.h"
#include "store/replay_file.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double MAX_SECONDS = 24 * 60 * 60;

typedef struct {
    int *ticks; // sorted
    int count;
} Flaps;

static int compare_ticks(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static bool parse_flaps(const char *list, Flaps *flaps, Error *error) {
    flaps->ticks = malloc((strlen(list) + 1) * sizeof *flaps->ticks);
    if (!flaps->ticks) {
        return error_set(error, "out of memory");
    }
    while (*list) {
        int length = (int)strcspn(list, ",");
        Phrase item = text_format("%.*s", length, list);
        uint64_t tick;
        if (!text_to_whole(text_trim(item.text), INT_MAX, &tick)) {
            return error_set(error, "--flaps takes tick numbers like 0,30,65; '%s' is not one",
                             item.text);
        }
        flaps->ticks[flaps->count++] = (int)tick;
        list += length + (list[length] == ',');
    }
    qsort(flaps->ticks, (size_t)flaps->count, sizeof *flaps->ticks, compare_ticks);
    return true;
}

static bool flaps_have(const Flaps *flaps, int tick) {
    return bsearch(&tick, flaps->ticks, (size_t)flaps->count, sizeof tick, compare_ticks);
}

static bool log_test(void *world, CollideRect bird, CollideRect pipe, bool hit) {
    collision_log_test(((const World *)world)->tick, bird, "pipe", pipe);
    return hit;
}

static World fly(const Args *args, const Flaps *flaps, double seconds, Replay *replay) {
    const Settings *settings = &replay->settings;
    bool piloted = args_flag(args, "autopilot");
    bool traced = args_flag(args, "trace");
    bool logged = args_flag(args, "log-collisions");
    World world = world_start_with_physics(settings, replay->seed, replay->physics);
    CrashTestHook logger = {log_test, &world};
    Autopilot pilot = {0};
    for (double ticks = round(seconds * settings->tick_rate); !world.hit && world.tick < ticks;) {
        bool flap =
            piloted ? autopilot_flap(&pilot, &world, settings) : flaps_have(flaps, world.tick);
        if (flap) {
            replay_add(replay, (ReplayEvent){.tick = world.tick, .setting = EVENT_FLAP});
        }
        world_step(&world, settings, flap, logged ? &logger : NULL);
        if (logged) {
            collision_log_step(&world, settings);
        }
        if (traced) {
            report_step(&world, settings);
        }
    }
    replay->outcome = outcome_of(&world);
    return world;
}

static bool read_physics(const char *text, int *physics, Error *error) {
    uint64_t version = (uint64_t)*physics;
    if (text && (!text_to_whole(text, PHYSICS_VERSION, &version) || version == 0)) {
        return error_set(error, "--physics must be a whole number from 1 to %d, not '%.40s'",
                         PHYSICS_VERSION, text);
    }
    *physics = (int)version;
    return true;
}

static Status simulate(const Args *args, Flaps *flaps, Replay *replay, Error *error) {
    const char *list = args_value(args, "flaps");
    const char *record = args_value(args, "record");
    GameOptions options;
    double seconds = 60;
    if (list && args_flag(args, "autopilot")) {
        error_set(error, "choose --flaps or --autopilot, not both");
        return STATUS_BAD_INPUT;
    }
    if (!game_options_read(args, &options, error) || !parse_flaps(list ? list : "", flaps, error) ||
        !args_number(args, "seconds", 0, MAX_SECONDS, &seconds, error)) {
        return STATUS_BAD_INPUT;
    }
    int physics = options.physics;
    if (!read_physics(args_value(args, "physics"), &physics, error)) {
        return STATUS_BAD_INPUT;
    }
    replay_restart_with_physics(replay, &options.settings, options.seed, physics);
    World world = fly(args, flaps, seconds, replay);
    report_outcome(&world);
    return !record || replay_save(replay, record, error) ? STATUS_DONE : STATUS_FAILED;
}

static Status run(const Args *args, Error *error) {
    Flaps flaps = {0};
    Replay replay;
    Status status =
        replay_init(&replay, error) ? simulate(args, &flaps, &replay, error) : STATUS_FAILED;
    replay_free(&replay);
    free(flaps.ticks);
    return status;
}

static const Option OPTIONS[] = {
    {"flaps", "T1,T2,...", "Flap at these ticks, counted from 0"},
    {"autopilot", NULL, "Let the autopilot fly"},
    {"seconds", "S", "Stop after S seconds of play (default 60, at most 86400)"},
    {"trace", NULL, "Print the rects after every step, as JSON lines"},
    {"log-collisions", NULL, "Print the edges of the rects as they are tested"},
    {"record", "FILE", "Save the run as a replay"},
    {"physics", "N", "Lay the course out as for a replay with this 'physics' line"},
    {0},
};

const Command COMMAND_SIM = {
    .name = "sim",
    .summary = "Run the game with no window, and print how it ended",
    .details = "The seed is 1 unless --seed says otherwise.",
    .options = OPTIONS,
    .shared_options = {GAME_OPTIONS},
    .run = run,
};
