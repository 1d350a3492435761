// The numbers of a code, in their order:
//
//     all      the version, the kind, the mode's name, a count, and that many settings
//     course   also the physics and the seed
//     run      also its length in ticks, and then its events until the code ends
//
// Only the settings that differ from the defaults are there. A flap is 1 more than the ticks since
// the last event, so most take one letter. A change is 0, those ticks, and a setting.
// The score is not there: the run is flown again to find it.
#include "store/challenge.h"

#include "base/random.h"
#include "store/code.h"
#include "store/mode_name.h"

#include <limits.h>

enum { CODE_VERSION = 1, CHANGE = 0 };

// Reading a code flies its run, and a few letters can stand for days of it. At the default settings
// this much work is five hours of play, which is flown in about a second.
static bool check_length(const Replay *replay, Error *error) {
    const double most_work = 5e6;
    return replay_work(replay) <= most_work ||
           error_set(error, "the run is too long for a code; only its replay file can be sent");
}

// A setting's place in the table may change, so a code knows it by a hash of its name.
static uint64_t setting_tag(int index) {
    const uint64_t tags = 50000;
    return hash_text(0, SETTINGS[index].name) % tags;
}

static void put_setting(Code *code, int index, double value) {
    code_put(code, setting_tag(index));
    code_put_text(code, setting_format(index, value).text);
}

static void put_settings(Code *code, const Settings *settings) {
    int changed[MAX_SETTINGS];
    int count = 0;
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (settings_get(settings, i) != SETTINGS[i].initial) {
            changed[count++] = i;
        }
    }
    code_put(code, (uint64_t)count);
    for (int i = 0; i < count; i++) {
        put_setting(code, changed[i], settings_get(settings, changed[i]));
    }
}

static void put_run(Code *code, const Replay *replay) {
    code_put(code, (uint64_t)replay->outcome.ticks);
    int tick = 0;
    for (int i = 0; i < replay->event_count; i++) {
        ReplayEvent event = replay->events[i];
        uint64_t wait = (uint64_t)(event.tick - tick);
        tick = event.tick;
        if (event.setting == EVENT_FLAP) {
            code_put(code, wait + 1);
        } else {
            code_put(code, CHANGE);
            code_put(code, wait);
            put_setting(code, event.setting, event.value);
        }
    }
}

char *challenge_to_code(const Challenge *challenge, Error *error) {
    const Replay *replay = &challenge->replay;
    if (challenge->kind == CHALLENGE_RUN && !check_length(replay, error)) {
        return NULL;
    }
    Code code = {0};
    code_put(&code, CODE_VERSION);
    code_put(&code, challenge->kind);
    code_put_text(&code, challenge->name.text);
    put_settings(&code, &replay->settings);
    if (challenge->kind != CHALLENGE_MODE) {
        code_put(&code, (uint64_t)replay->physics);
        code_put(&code, replay->seed);
    }
    if (challenge->kind == CHALLENGE_RUN) {
        put_run(&code, replay);
    }
    return code_to_word(&code, error);
}

static bool refuse_as_damaged(Error *error) {
    return error_set(error, "the code is damaged");
}

static bool refuse_as_newer(Error *error) {
    return error_set(error, "the code is from a newer Flappy");
}

// Versions count from 1, and every one up to the `latest` is read.
static bool take_version(Code *code, int latest, int *version, Error *error) {
    *version = (int)code_take(code, INT_MAX);
    if (*version == 0) {
        return refuse_as_damaged(error);
    }
    return *version <= latest || refuse_as_newer(error);
}

static bool take_setting(Code *code, int *index, double *value, Error *error) {
    uint64_t tag = code_take(code, UINT64_MAX);
    Phrase text = code_take_text(code);
    for (*index = 0; *index < SETTING_COUNT; (*index)++) {
        if (setting_tag(*index) == tag) {
            return setting_parse(&SETTINGS[*index], text.text, value, error) ||
                   refuse_as_damaged(error);
        }
    }
    return code->has_failed ? refuse_as_damaged(error) : refuse_as_newer(error);
}

static bool take_mode(Code *code, Challenge *challenge, Error *error) {
    challenge->name = mode_name_tidy(code_take_text(code).text);
    if (challenge->name.text[0] && !mode_name_check(challenge->name.text, error)) {
        return error_prefix(error, "the code is damaged: ");
    }
    for (uint64_t count = code_take(code, INT_MAX); count > 0; count--) {
        int index = 0;
        double value = 0;
        if (!take_setting(code, &index, &value, error)) {
            return false;
        }
        settings_put(&challenge->replay.settings, index, value);
    }
    return true;
}

static bool take_course(Code *code, Replay *replay, Error *error) {
    if (!take_version(code, PHYSICS_VERSION, &replay->physics, error)) {
        return false;
    }
    replay->seed = code_take(code, UINT64_MAX);
    return true;
}

static bool take_events(Code *code, Replay *replay, Error *error) {
    uint64_t tick = 0;
    while (code->read < code->length) {
        ReplayEvent event = {.setting = EVENT_FLAP};
        uint64_t number = code_take(code, INT_MAX);
        tick += number == CHANGE ? code_take(code, INT_MAX) : number - 1;
        if (code->has_failed || tick >= (uint64_t)replay->outcome.ticks) {
            return refuse_as_damaged(error);
        }
        if (number == CHANGE && !take_setting(code, &event.setting, &event.value, error)) {
            return false;
        }
        event.tick = (int)tick;
        replay_add(replay, event);
    }
    return true;
}

static bool take_run(Code *code, Replay *replay, Error *error) {
    int ticks = (int)code_take(code, INT_MAX);
    replay->outcome.ticks = ticks;
    if (!take_events(code, replay, error) || !check_length(replay, error)) {
        return false;
    }
    Playback playback = playback_start(replay);
    while (!playback_ended(&playback)) {
        playback_step(&playback, NULL);
    }
    replay->outcome = outcome_of(&playback.world);
    return replay->outcome.ticks == ticks || refuse_as_damaged(error);
}

bool challenge_from_code(Challenge *challenge, const char *message, Error *error) {
    Replay *replay = &challenge->replay;
    Settings defaults = settings_default();
    replay_restart(replay, &defaults, 0);
    Code code = {0};
    int version;
    if (!code_find(message, &code, error) || !take_version(&code, CODE_VERSION, &version, error)) {
        return false;
    }
    challenge->kind = (ChallengeKind)code_take(&code, CHALLENGE_RUN);
    if (!take_mode(&code, challenge, error) ||
        (challenge->kind != CHALLENGE_MODE && !take_course(&code, replay, error)) ||
        (challenge->kind == CHALLENGE_RUN && !take_run(&code, replay, error))) {
        return false;
    }
    return (!code.has_failed && code.read == code.length) || refuse_as_damaged(error);
}
