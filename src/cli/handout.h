// Writes embedded files into a user's folder, for the commands that hand something out.
#ifndef CLI_HANDOUT_H
#define CLI_HANDOUT_H

#include "base/error.h"

// Makes the folder and those above it. After a failure, errno says why.
bool make_folders(const char *folder, Error *error);

// Writes the embedded file `name`, such as "exercises/exercises.h", into the folder under the last
// part of that name. A file that is already there is left as it is.
bool hand_out(const char *folder, const char *name, Error *error);

#endif
