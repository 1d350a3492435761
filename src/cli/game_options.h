// The options of every command that runs the game: its settings and its seed.
#ifndef CLI_GAME_OPTIONS_H
#define CLI_GAME_OPTIONS_H

#include "cli/args.h"
#include "store/challenge.h"
#include "store/config.h"
#include "store/modes.h"

extern const Option GAME_OPTIONS[];

typedef struct {
    Config config;
    Settings settings;
    bool has_seed;
    uint64_t seed;  // 1 unless one was given
    int physics;    // of that seed's course
    bool has_offer; // a code or a friend's file has brought a mode
    Mode offered;
} GameOptions;

bool game_options_read(const Args *args, GameOptions *options, Error *error);

// Makes its mode the preset. Its course becomes the seed, unless --seed has given one.
void game_options_take(GameOptions *options, const Challenge *challenge);

#endif
