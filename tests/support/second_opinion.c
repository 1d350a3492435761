#include "support/second_opinion.h"

#include <math.h>
#include <stdlib.h>

enum { PLACES = 1 << 19, MAX_BIRDS = PLACES / 2, MAX_DEPTH = 4000 };

void opinion_record_run(Replay *replay, const Settings *settings, Random *random) {
    World world = world_start(settings, random_next(random));
    replay_restart(replay, settings, world.seed);
    double clumsiness = random_between(random, 5, 120), aim = 0;
    while (!world.hit && world.seconds < 20) {
        Pipe pipe = world.first_pipe;
        while (pipe.position + settings->width < world.distance + BIRD_X - BIRD_HITBOX / 2) {
            pipe = world_pipe_after(&world, settings, pipe);
        }
        double lip = world_pipe_rect(&world, settings, pipe, PIPE_LOWER).y;
        bool flap = world.bird.y > lip - BIRD_HITBOX + aim &&
                    (world.tick - world.last_flap) * 10.0 > settings->tick_rate;
        if (flap) {
            replay_add(replay, (ReplayEvent){.tick = world.tick, .setting = EVENT_FLAP});
            aim = random_between(random, -clumsiness, clumsiness);
        }
        world_step(&world, settings, flap, NULL);
    }
    replay->outcome = outcome_of(&world);
}

static bool run_flaps(const Replay *replay, int tick) {
    for (int i = 0; i < replay->event_count; i++) {
        if (replay->events[i].tick == tick) {
            return true;
        }
    }
    return false;
}

static int earliest_change(const Replay *replay) {
    return (int)fmax(0, replay->outcome.ticks - 1 - floor(1.5 * replay->settings.tick_rate));
}

bool opinion_rescue_holds(const Replay *replay, const Rescue *rescue) {
    World world = world_start(&replay->settings, replay->seed);
    int next = 0, added = 0, removed = 0;
    while (!world.hit && world.score <= replay->outcome.score) {
        bool recorded = run_flaps(replay, world.tick);
        bool listed = next < rescue->flap_count && rescue->flaps[next] == world.tick;
        bool flap = world.tick < rescue->first_tick ? recorded : listed;
        if (flap != recorded && world.tick < earliest_change(replay)) {
            return false;
        }
        next += listed;
        added += world.tick < replay->outcome.ticks - 1 && flap && !recorded;
        removed += world.tick < replay->outcome.ticks - 1 && !flap && recorded;
        world_step(&world, &replay->settings, flap, NULL);
    }
    return !world.hit && added <= 1 && removed <= 1;
}

typedef struct {
    const Replay *replay;
    uint64_t seen[PLACES];
    int seen_count;
    bool gave_up;
    World stack[MAX_DEPTH];
} BruteForce;

// Birds within a millionth of a pixel of each other count as one.
static bool is_new(BruteForce *search, const World *world) {
    uint64_t key = hash_double((uint64_t)world->tick, round(world->bird.y * 1e6));
    key = hash_double(key, round(world->bird.speed * 1e6)) | 1;
    uint64_t place = (key >> 1) % PLACES;
    while (search->seen[place] && search->seen[place] != key) {
        place = (place + 1) % PLACES;
    }
    if (search->seen[place]) {
        return false;
    }
    search->seen[place] = key;
    search->gave_up |= ++search->seen_count > MAX_BIRDS;
    return true;
}

static bool scores_somehow(BruteForce *search, World world) {
    int depth = 0;
    search->stack[depth++] = world;
    while (depth > 0 && !search->gave_up) {
        World from = search->stack[--depth];
        for (int flap = 1; flap >= 0 && !from.hit; flap--) {
            World next = from;
            world_step(&next, &search->replay->settings, flap, NULL);
            if (next.score > search->replay->outcome.score) {
                return true;
            }
            if (!next.hit && is_new(search, &next)) {
                search->stack[depth++] = next;
            }
        }
        search->gave_up |= depth + 2 > MAX_DEPTH;
    }
    return false;
}

static World fly_until(World world, const Replay *replay, int tick, int removed, int added) {
    while (!world.hit && world.tick < tick) {
        bool flap = world.tick == added || (world.tick != removed && run_flaps(replay, world.tick));
        world_step(&world, &replay->settings, flap, NULL);
    }
    return world;
}

RescueOpinion opinion_on_rescue(const Replay *replay) {
    BruteForce *search = calloc(1, sizeof *search);
    if (!search) {
        abort();
    }
    search->replay = replay;
    int first = earliest_change(replay), crash = replay->outcome.ticks - 1;
    World start = fly_until(world_start(&replay->settings, replay->seed), replay, first, -1, -1);
    bool exists = false;
    // A change at the tick of the crash stands for no change.
    for (int removed = first; removed <= crash; removed++) {
        bool is_flap = removed == crash || run_flaps(replay, removed);
        for (int added = first; is_flap && !exists && added <= crash; added++) {
            exists = scores_somehow(search, fly_until(start, replay, crash, removed, added));
        }
    }
    RescueOpinion opinion = exists            ? OPINION_EXISTS
                            : search->gave_up ? OPINION_UNSURE
                                              : OPINION_NONE;
    free(search);
    return opinion;
}
