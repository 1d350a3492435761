// The files that the game keeps for the player: scores, saved modes and options. Damage to one
// never stops the game and loses nothing more: what can be read is used, and a copy of the file is
// kept before it is written again.
#ifndef STORE_USER_FILE_H
#define STORE_USER_FILE_H

#include "platform/files.h"

enum { USER_FILE_MAX_BYTES = 2 * 1024 * 1024 };

typedef enum {
    HEALTH_GOOD,    // all of it was read, or there is no such file yet
    HEALTH_DAMAGED, // part of it makes no sense
    HEALTH_UNKNOWN, // it cannot be opened, or is from a newer version, so it must be left alone
} FileHealth;

// From best to worst.
typedef enum {
    SAVE_DONE,    // saved, or there was nothing to save
    SAVE_RESCUED, // saved, and the error says where a damaged file was put
    SAVE_FAILED,
} SaveResult;

// Returns the text, for the caller to free, with each NUL byte turned into a line end. NULL if
// there is none. The error is set unless the health is good.
char *user_file_read(const char *folder, const char *name, FileHealth *health, Error *error);

// `health` is what reading the file found. A damaged "scores.txt" is first copied to
// "scores-damaged-N.txt". A file of unknown health is not saved, and the error is left as it is.
SaveResult user_file_save(const char *folder, const char *name, FileHealth health,
                          FileWriter *write, const void *data, Error *error);

// Waits until no other copy of the game is saving in the folder. Closing the result lets go.
// NULL if `name`, the file that is about to be saved, cannot be.
FILE *user_folder_lock(const char *folder, const char *name, Error *error);

#endif
