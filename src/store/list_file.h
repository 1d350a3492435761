// A user's file that is a heading and then a line for each item of a list:
//
//     flappy-scores 1
//     best 12 pipes.gap=80 end
//
// The last word shows that a line is whole. docs/commands.md describes each such file.
#ifndef STORE_LIST_FILE_H
#define STORE_LIST_FILE_H

#include "settings/settings.h"
#include "store/user_file.h"

typedef struct {
    const char *file_name; // "scores.txt"
    const char *heading;   // "flappy-scores"
    int version;
    const char *item_word; // "best"
    // Adds an item to the list, from the words between a line's first and its last.
    bool (*read_item)(void *list, char *words);
    // Prints those words, each after a space, for the item with this number.
    void (*write_item)(const void *list, int index, FILE *out);
    int (*count)(const void *list);
    const char *replay_prefix; // how the names of its items' replays begin, if they have any
} ListFormat;

// Adds the file's readable items to the list. The error is set unless the health is good.
FileHealth list_file_read(const char *folder, const ListFormat *format, void *list, Error *error);

// Call it with the folder locked, and with the health that a read under that lock gave.
SaveResult list_file_save(const char *folder, const ListFormat *format, const void *list,
                          FileHealth health, Error *error);

// Cuts a whole number of at most `limit` off `*words`.
bool list_read_number(char **words, uint64_t limit, uint64_t *number);

// Settings are words such as "pipes.gap=80", each after a space; those at their default are left
// out. Reading stops after the first word of another kind, and returns it, or NULL at the end.
void list_write_settings(FILE *out, const Settings *settings);
const char *list_read_settings(char **words, Settings *settings);

#endif
