#include "game/offer.h"

#include "store/code.h"
#include "ui/label.h"

// Share puts the name before the code, so a code in the name would be opened in its place.
static bool is_usable_name(const char *name, const Canvas *canvas) {
    return name[0] && !code_is_in(name) && label_can_draw(canvas, FONT_TEXT, name);
}

void offer_mode(Tuning *tuning, Match *match, Mode mode, const Canvas *canvas) {
    int known = modes_match(&tuning->modes, &mode.settings, mode.name.text);
    if (known >= 0) {
        mode.name = tuning->modes.modes[known].name;
        notice_tell(&match->news, text_format("This is the mode “%s”.", mode.name.text).text);
    } else {
        bool has_name = is_usable_name(mode.name.text, canvas);
        mode.name = modes_unused_name(&tuning->modes, has_name ? mode.name.text : "shared");
        tuning->offered = mode;
        notice_tell(&match->news,
                    text_format("“%s” is a new mode. Fly it to keep it.", mode.name.text).text);
    }
    if (settings_equal(&mode.settings, &match->own_settings)) {
        tuning->chosen = mode.name;
    }
}

// The run must be in the offered mode.
static void keep_offered(Tuning *tuning, Match *match) {
    Error error;
    if (!tuning_save_as(tuning, match, MODE_ADD_BESIDE, tuning->offered.name, &error)) {
        error_prefix(&error, "This mode could not be kept. ");
        notice_warn(&match->news, error.message);
    }
}

// Only one mode is on offer at a time. An earlier one that is in force is kept, so as not to be
// lost.
static void open_race(Tuning *tuning, Match *match, const Challenge *run, const Canvas *canvas) {
    Mode mode = {run->name, run->replay.settings};
    if (mode.name.text[0] && tuning_mode_of(tuning, &mode.settings) < 0) {
        if (tuning_is_offered(tuning, &match->run.settings) &&
            !tuning_is_offered(tuning, &mode.settings)) {
            keep_offered(tuning, match);
        }
        offer_mode(tuning, match, mode, canvas);
    }
    replay_copy(&match->loaded, &run->replay);
    match_start(match, MATCH_GHOST);
}

ScreenName offer_open(Tuning *tuning, Match *match, const Challenge *challenge,
                      const Canvas *canvas) {
    if (challenge->kind == CHALLENGE_RUN) {
        open_race(tuning, match, challenge, canvas);
        return SCREEN_READY;
    }
    const Replay *replay = &challenge->replay;
    Mode mode = {challenge->name, replay->settings};
    bool has_kept = tuning_keep(tuning, match, match->own_settings);
    Notice of_keeping = match->news;
    tuning->config.preset = mode_layer(&mode);
    tuning->config.overrides = (SettingsLayer){0};
    match->own_settings = mode.settings;
    if (challenge->kind == CHALLENGE_COURSE) {
        match_keep_course(match, replay->seed, replay->physics);
    }
    match_start(match, MATCH_SOLO);
    offer_mode(tuning, match, mode, canvas);
    if (has_kept) {
        error_prefix(&match->news.text, "%s\n", of_keeping.text.message);
    }
    return challenge->kind == CHALLENGE_COURSE ? SCREEN_READY : SCREEN_TITLE;
}

void offer_accept_if_flown(Tuning *tuning, Match *match) {
    const Run *run = &match->run;
    bool is_by_hand = match_counts(match) || match->kind == MATCH_TWO_PLAYERS;
    if (run->has_begun && is_by_hand && tuning_is_offered(tuning, &run->settings)) {
        keep_offered(tuning, match);
    }
}
