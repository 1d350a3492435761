// The options of every command that runs the game: its settings and its seed.
#ifndef CLI_GAME_OPTIONS_H
#define CLI_GAME_OPTIONS_H

#include "cli/args.h"
#include "store/config.h"

extern const Option GAME_OPTIONS[];

typedef struct {
    Config config;
    Settings settings;
    bool has_seed;
    uint64_t seed; // 1 unless one was given
} GameOptions;

bool game_options_read(const Args *args, GameOptions *options, Error *error);

#endif
