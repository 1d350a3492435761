// How hard a set of settings is for a person: the share of a simulated player's runs that reach
// each score. A crowd of players flies a few courses together. One that crashes is counted, and at
// the next point starts again as a copy of a survivor, so that late pipes are tried as well as
// early ones. Once a course has stopped changing, every pipe is as hard as the last, and they are
// all counted as one.
#ifndef PILOT_SURVIVAL_H
#define PILOT_SURVIVAL_H

#include "pilot/player.h"

enum { SURVIVAL_MAX_SCORE = 999, CROWD = 24 };

typedef enum { BEGINNER, REGULAR, EXPERT, PLAYER_LEVELS } PlayerLevel;

typedef struct {
    const char *name;
    double spread; // the standard deviation of its timing, in seconds
} PlayerSkill;

extern const PlayerSkill PLAYER_SKILLS[PLAYER_LEVELS];

typedef struct {
    int tries, crashes;
} PipeCount;

// All is private. It must not move once it has started.
typedef struct {
    Settings settings;
    double spread;
    bool finished;
    PipeCount counts[SURVIVAL_MAX_SCORE];
    int steady_from; // the pipe whose count stands for all later ones too
    int pipes, crashes;
    double work; // done so far

    World scout; // flies the present course with a bird that nothing stops
    Outlook outlook;
    Player players[CROWD];
    int alive; // the first of them
    Random random;
} Survival;

void survival_start(Survival *survival, const Settings *settings, double spread);

// Works for about a millisecond. True once the estimate is complete. The work is counted and not
// timed, so the same settings always give the same estimate.
bool survival_work(Survival *survival);

// These give the estimate so far. shares[i] is the share of runs that score i or more.
void survival_curve(const Survival *survival, double shares[SURVIVAL_MAX_SCORE + 1]);
int survival_median(const Survival *survival);

// The complete median, all at once.
int survival_typical_score(const Settings *settings, double spread);

#endif
