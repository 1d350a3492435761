// Files for a test. They go in a new temporary folder, which tests/run.sh clears away.
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include "platform/files.h"
#include "store/scores.h"

Path scratch_folder(void);
void scratch_write(Path path, const char *text);

// Good until the next call.
const char *scratch_read(Path path);

// The best that a game would find in the folder if it started now.
int scratch_best(const char *folder, const Settings *settings);

// Submits the run as a game that started now would, and quits.
SaveResult scratch_submit(const char *folder, const Replay *run, Error *error);

#endif
