// Where the player's own settings come from and go to: flappy.ini, a preset and --set.
#ifndef GAME_TUNING_H
#define GAME_TUNING_H

#include "game/match.h"
#include "store/config.h"

typedef struct {
    Config config;
    int preset;     // the built-in ones count from 1; 0 is none of them
    Notice problem; // while the file is broken
} Tuning;

// `preset` is the name that the command line gave, or NULL.
Tuning tuning_start(const Config *config, const char *preset);

// Applies any edit that has been made to the file. True if there is news.
bool tuning_follow_file(Tuning *tuning, Match *match);

// Moves through the presets, round and round.
void tuning_change_preset(Tuning *tuning, Match *match, int by);

// Writes the settings in force to the file, and says in the news how that went.
void tuning_save(Tuning *tuning, Match *match);

#endif
