// A mode's name is whatever the player types, in UTF-8. It is never used as a file's name.
#ifndef STORE_MODE_NAME_H
#define STORE_MODE_NAME_H

#include "base/text.h"

enum { MODE_NAME_MAX_LETTERS = 32 };

// What the table of best runs calls the daily course, and settings that are no mode's.
#define MODE_NAME_DAILY "daily"
#define MODE_NAME_CUSTOM "custom"

// With one plain space between words, and none at the ends.
Phrase mode_name_tidy(const char *name);

// Fails if a tidy name is empty, too long or not text.
bool mode_name_check(const char *name, Error *error);

// For tidy names. Case makes no difference in A to Z and the common European letters.
bool mode_names_equal(const char *a, const char *b);

#endif
