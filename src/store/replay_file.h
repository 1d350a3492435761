// Replays as text files; docs/commands.md describes the format.
#ifndef STORE_REPLAY_FILE_H
#define STORE_REPLAY_FILE_H

#include "store/replay.h"

enum { REPLAY_FILE_VERSION = 1, REPLAY_FILE_MAX_BYTES = 16 * 1024 * 1024 };

// Both fill a replay that replay_init has made. Parsing cuts up the text; `name` is what an error
// calls it.
bool replay_parse(Replay *replay, char *text, const char *name, Error *error);
bool replay_load(Replay *replay, const char *path, Error *error);

bool replay_save(const Replay *replay, const char *path, Error *error);

#endif
