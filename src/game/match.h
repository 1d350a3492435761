// What is being flown: the player's run, a rival's beside it if there is one, and whose seed and
// settings they use.
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "game/records.h"
#include "game/why.h"

typedef enum {
    MATCH_SOLO,        // the player's own settings, and a new seed each time
    MATCH_TWO_PLAYERS, // the same, with a second player as the rival
    MATCH_DAILY,       // the default settings, and the date as the seed; today's best is loaded
    MATCH_GHOST,       // against the loaded replay, on its course
    MATCH_REPLAY,      // the loaded replay, which is being watched
    MATCH_MISTAKE,     // the course on which a student's code goes wrong
} MatchKind;

// What the search for a wrong flight made of a student's code.
typedef struct {
    bool is_searched, has_flight;
    bool is_wanted; // the flight is to be shown without being offered
    WrongFlight flight;
    Error words;
} StudentMistake;

typedef struct {
    MatchKind kind;
    Run run, rival;      // of two players, `run` is the one who lasts longer
    int earlier_wins[2]; // of each of two players, before this round
    Replay loaded;
    bool has_ghost; // the rival is the loaded replay
    Records records;
    Why why;
    StudentMistake mistake;
    bool inspects_disputes; // without being asked
    bool is_tuned;          // the tuner has changed the settings since the match began
    Notice news, student_problem, dispute;

    Settings own_settings; // kept while a match brings its own
    uint64_t next_seed;
    uint64_t entropy; // for the seeds after that
    bool keeps_seed;  // the player has asked for one course
    int physics;      // of the courses that use these seeds
} Match;

// Ends the run, if one is under way, and sets up the first of a match. The ghost and replay kinds
// need `loaded` filled first.
void match_start(Match *match, MatchKind kind);

// From the next run on, the player's own settings are flown on this course; or on a new one each
// time.
void match_keep_course(Match *match, uint64_t seed, int physics);
void match_forget_course(Match *match);

// As match_start, for the next run of this match.
void match_new_run(Match *match);

// Call it after trying to fill `loaded`. If that failed, as `error` says, or if the replay does not
// rerun, it returns false and the news says why.
bool match_check_loaded(Match *match, bool loaded, Error *error);

// With a flap from each player.
void match_take_off(Match *match);

bool match_has_rival(const Match *match);
bool match_uses_own_settings(const Match *match);

// Whether the inspector opens by itself when a student's code disagrees with the library.
bool match_opens_inspector(const Match *match);

// Whether the run can earn a medal or a best.
bool match_counts(const Match *match);

// Whether the run is against a ghost, with no aid and with the ghost's own settings.
bool match_is_fair_race(const Match *match);

// What this kind of match starts with: the player's own settings, the defaults, or a replay's.
Settings match_first_settings(const Match *match);

// Whether the run that has ended set a best, and did not lose a race.
bool match_cheers_new_best(const Match *match);

// Above 0 if `run` is beating its rival, and below 0 if it is losing. Points decide; between two
// players with the same points, so does lasting longer.
int match_lead(const Match *match);

// Which of two players has won this round, once both have crashed.
enum { NO_WINNER = -1 };
int match_winner(const Match *match);

// The rounds that this player has won, counting this one.
int match_wins(const Match *match, int player);

// Call it when one of two players has crashed. If the other is still flying, that one becomes
// `run`.
bool match_follow_survivor(Match *match);

// Takes effect in the next step.
void match_change_settings(Match *match, const Settings *settings);

// Brings a ghost to the same time as the player, after a rewind or a single step.
void match_align_ghost(Match *match);

#endif
