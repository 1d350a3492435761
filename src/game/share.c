#include "game/share.h"

#include "platform/os.h"
#include "store/challenge.h"

#include <inttypes.h>
#include <stdlib.h>

// The words, and after them a link if the game is on the web, or else the code. A link to a page on
// this disk would be of no use to anyone else.
static char *line_for(const char *words, const char *code) {
    char *query = NULL;
    char *line = NULL;
    char *link = SDL_asprintf(&query, "play=%s", code) > 0 ? os_link(query) : NULL;
    bool is_on_web = link && SDL_strncmp(link, "http", SDL_strlen("http")) == 0;
    SDL_asprintf(&line, "%s %s", words, is_on_web ? link : code);
    SDL_free(query);
    free(link);
    return line;
}

static void copy(Match *match, const Challenge *challenge, Phrase words, const char *news) {
    Error error = {"out of memory"};
    char *code = challenge_to_code(challenge, &error);
    char *line = code ? line_for(words.text, code) : NULL;
    if (!line) {
        error_prefix(&error, "Not shared: ");
        notice_warn(&match->news, error.message);
    } else if (os_copy_text(line)) {
        notice_tell(&match->news, text_format("%s Paste it to a friend.", news).text);
    } else {
        os_show_to_copy(line);
    }
    free(code);
    SDL_free(line);
}

static Challenge challenge_of(const Match *match, ChallengeKind kind, const Replay *replay) {
    const Records *records = &match->records;
    int mode = modes_match(records->modes, &replay->settings, records->chosen_mode);
    return (Challenge){kind, mode < 0 ? (Phrase){""} : records->modes->modes[mode].name, *replay};
}

// "Flappy, moon" or "Flappy, daily 2027-01-31".
static Phrase heading_of(const Match *match, const Challenge *challenge) {
    const Replay *replay = &challenge->replay;
    if (challenge->kind != CHALLENGE_MODE && scores_is_daily(match->records.scores, replay)) {
        return text_format("Flappy, %s %s", MODE_NAME_DAILY, date_text((int)replay->seed).text);
    }
    const char *name = challenge->name.text;
    return text_format("Flappy, %s", name[0] ? name : MODE_NAME_CUSTOM);
}

static void share_course(Match *match, const char *news) {
    Challenge course = challenge_of(match, CHALLENGE_COURSE, &match->run.replay);
    Phrase words = heading_of(match, &course);
    text_append(&words, ". Try course %" PRIu64 ":", course.replay.seed);
    copy(match, &course, words, news);
}

// `more` follows the score.
static void share_score(Match *match, const Replay *run, Phrase more) {
    Challenge challenge = challenge_of(match, CHALLENGE_RUN, run);
    Phrase words = heading_of(match, &challenge);
    text_append(&words, ": I scored %d%s. Race me:", run->outcome.score, more.text);
    copy(match, &challenge, words, "Copied your run.");
}

void share_run(Match *match, const Replay *run) {
    share_score(match, run, (Phrase){""});
}

void share_result(Match *match) {
    if (match_counts(match)) {
        share_run(match, &match->run.replay);
    } else {
        share_course(match, "Copied the course, as this run does not count.");
    }
}

void share_daily(Match *match) {
    if (!match->has_ghost) {
        share_course(match, "Copied today's course.");
        return;
    }
    const DailyBests *daily = &match->records.scores->daily;
    int date = (int)match->loaded.seed;
    int attempts = daily_attempts(daily, date);
    share_score(match, &match->loaded,
                text_format(" in %d attempt%s, with a %d-day streak", attempts,
                            attempts == 1 ? "" : "s", daily_streak(daily, date)));
}

void share_mode(const Tuning *tuning, Match *match) {
    Challenge mode =
        challenge_of(match, CHALLENGE_MODE, &(Replay){.settings = match->run.settings});
    if (tuning_is_offered(tuning, &mode.replay.settings)) {
        mode.name = tuning->offered.name;
    }
    Phrase words = heading_of(match, &mode);
    text_append(&words, ". Try this mode:");
    copy(match, &mode, words, "Copied this mode.");
}
