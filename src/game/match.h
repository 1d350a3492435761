// What is being flown: the player's run, a rival's beside it if there is one, and whose seed and
// settings they use.
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "game/records.h"

typedef enum {
    MATCH_SOLO,   // the player's own settings, and a new seed each time
    MATCH_DAILY,  // the default settings, and the date as the seed
    MATCH_GHOST,  // against the loaded replay, on its course
    MATCH_REPLAY, // the loaded replay, which is being watched
} MatchKind;

typedef struct {
    MatchKind kind;
    Run run, rival;
    Replay loaded;
    Records records;
    Notice news, student_problem;

    Settings own_settings; // kept while a match brings its own
    uint64_t next_seed;
    uint64_t entropy; // for the seeds after that
    bool keeps_seed;  // --seed was given
} Match;

// Ends the run, if one is under way, and sets up the first of a match. The ghost and replay kinds
// need `loaded` filled first.
void match_start(Match *match, MatchKind kind);

// The same for the next run of this match.
void match_new_run(Match *match);

// Fills `loaded`. If it cannot, the news says why.
bool match_load(Match *match, Path path, const char *if_absent);

bool match_has_rival(const Match *match);

// Takes effect in the next step.
void match_change_settings(Match *match, const Settings *settings);

// Brings a ghost to the same time as the player, after a rewind or a single step.
void match_align_ghost(Match *match);

#endif
