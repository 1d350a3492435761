#include "store/replay.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// A rerun may test this many pipes, which at the default settings is two days of play.
static const double MAX_PIPE_TESTS = 5e7;

// The dearer ways of testing count as this many plain tests.
static const double PIXEL_COST = 20;
static const double SWEPT_COST = 5;

bool replay_init(Replay *replay, Error *error) {
    *replay = (Replay){.events = malloc(REPLAY_MAX_EVENTS * sizeof *replay->events)};
    return replay->events || error_set(error, "out of memory");
}

void replay_free(Replay *replay) {
    free(replay->events);
    *replay = (Replay){0};
}

void replay_restart(Replay *replay, const Settings *settings, uint64_t seed) {
    replay_restart_with_physics(replay, settings, seed, PHYSICS_VERSION);
}

void replay_restart_with_physics(Replay *replay, const Settings *settings, uint64_t seed,
                                 int physics) {
    *replay =
        (Replay){.seed = seed, .physics = physics, .settings = *settings, .events = replay->events};
}

void replay_copy(Replay *to, const Replay *from) {
    ReplayEvent *events = to->events;
    *to = *from;
    to->events = memcpy(events, from->events, (size_t)from->event_count * sizeof *events);
}

void replay_add(Replay *replay, ReplayEvent event) {
    if (replay->event_count == REPLAY_MAX_EVENTS) {
        replay->overflowed = true;
        return;
    }
    replay->events[replay->event_count++] = event;
}

void replay_cut(Replay *replay, int tick) {
    while (replay->event_count > 0 && replay->events[replay->event_count - 1].tick >= tick) {
        replay->event_count--;
    }
}

double replay_step_work(const Settings *settings) {
    double speed = course_top_speed(settings);
    double span = WORLD_WIDTH + settings->width + speed / settings->tick_rate;
    double cost = 1;
    if (settings->shape == SHAPE_PIXEL) {
        cost = PIXEL_COST;
    } else if (settings->method == METHOD_SWEPT) {
        cost = SWEPT_COST;
    }
    return (span / course_spacing(settings, settings->speed) + 2) * cost;
}

double replay_work(const Replay *replay) {
    Settings settings = replay->settings;
    double tests = 0;
    int tick = 0;
    for (int i = 0; i < replay->event_count; i++) {
        ReplayEvent event = replay->events[i];
        tests += (event.tick - tick) * replay_step_work(&settings);
        tick = event.tick;
        if (event.setting != EVENT_FLAP) {
            settings_put(&settings, event.setting, event.value);
        }
    }
    return tests + (replay->outcome.ticks - tick) * replay_step_work(&settings);
}

bool replay_check_length(const Replay *replay, Error *error) {
    if (replay->overflowed) {
        return error_set(error, "too long for a replay; the limit is %d flaps and changes",
                         REPLAY_MAX_EVENTS);
    }
    return replay_work(replay) <= MAX_PIPE_TESTS ||
           error_set(error, "too long for a replay; the limit is %.0f million tests of a pipe",
                     MAX_PIPE_TESTS / 1e6);
}

Settings replay_last_settings(const Replay *replay) {
    Settings settings = replay->settings;
    for (int i = 0; i < replay->event_count; i++) {
        if (replay->events[i].setting != EVENT_FLAP) {
            settings_put(&settings, replay->events[i].setting, replay->events[i].value);
        }
    }
    return settings;
}

Outcome outcome_of(const World *world) {
    return (Outcome){world->tick, world->score, world->hit, world->hash};
}

Playback playback_start(const Replay *replay) {
    return (Playback){
        .replay = replay,
        .settings = replay->settings,
        .world = world_start_with_physics(&replay->settings, replay->seed, replay->physics),
    };
}

bool playback_ended(const Playback *playback) {
    return playback->world.hit || playback->world.tick >= playback->replay->outcome.ticks;
}

bool playback_take_events(Playback *playback) {
    const Replay *replay = playback->replay;
    bool flap = false;
    while (playback->next_event < replay->event_count &&
           replay->events[playback->next_event].tick == playback->world.tick) {
        ReplayEvent event = replay->events[playback->next_event++];
        if (event.setting == EVENT_FLAP) {
            flap = true;
        } else {
            settings_put(&playback->settings, event.setting, event.value);
        }
    }
    return flap;
}

void playback_step(Playback *playback, const CrashTestHook *hook) {
    if (!playback_ended(playback)) {
        bool flap = playback_take_events(playback);
        world_step(&playback->world, &playback->settings, flap, hook);
    }
}

static Phrase describe(Outcome outcome) {
    return text_format("%d ticks, score %d, hit %s, hash %016" PRIx64, outcome.ticks, outcome.score,
                       HIT_NAMES[outcome.hit], outcome.hash);
}

bool replay_verify(const Replay *replay, World *world, Error *error) {
    Playback playback = playback_start(replay);
    while (!playback_ended(&playback)) {
        playback_step(&playback, NULL);
    }
    *world = playback.world;
    Outcome recorded = replay->outcome;
    bool same = playback.next_event == replay->event_count && world->tick == recorded.ticks &&
                world->score == recorded.score && world->hit == recorded.hit &&
                world->hash == recorded.hash;
    return same || error_set(error,
                             "the rerun differs, so the file was edited or damaged: it "
                             "records %s, but gives %s",
                             describe(recorded).text, describe(outcome_of(world)).text);
}
