// Files for a test. They go in a new temporary folder, which tests/run.sh clears away.
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include "platform/files.h"

Path scratch_folder(void);
void scratch_write(Path path, const char *text);

// Good until the next call.
const char *scratch_read(Path path);

#endif
