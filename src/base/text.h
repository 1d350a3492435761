// Reading what people type and writing it back: lines, words and numbers. The program never
// calls setlocale, so a decimal point is a full stop on every machine.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

// A short string that is passed by value, and so needs no buffer and no free.
typedef struct {
    char text[256];
} Phrase;

PRINTF_LIKE(1) Phrase text_format(const char *format, ...);
PRINTF_LIKE(2) void text_append(Phrase *phrase, const char *format, ...);

// The fewest digits that read back as exactly this number.
Phrase text_number(double value);

// Rounded for people, with no zeros at the end: 3.2, 130.
Phrase text_rounded(double value, int decimals);

// A finite decimal number and nothing else: no "nan", "0x10", "1,5" or "12px".
bool text_to_number(const char *text, double *value);

// Digits and nothing else, at most `limit`.
bool text_to_whole(const char *text, uint64_t limit, uint64_t *value);

// Finds the text, in any letter case, among lower-case `words`, which end with NULL.
bool text_to_choice(const char *text, const char *const *words, int *index);

// The words as a person would list them: "box, circle or pixel".
Phrase text_choices(const char *const *words);

// These change the text in place and return the part to use. Here and below, a no-break space and
// its like count as spaces.
char *text_trim(char *text);
char *text_lower(char *text);

// Cuts the next word off `*rest`; NULL when only spaces are left.
char *text_next_word(char **rest);

// Cuts the next line off `*rest`, whether it ends in LF, CRLF or CR; NULL after the last.
// The line comes trimmed, and without the byte-order mark that some editors put first.
char *text_next_line(char **rest);

// How many letters must be added, removed or changed to turn one word into the other.
int text_distance(const char *a, const char *b);

#endif
