// Steps through UTF-8 a letter at a time.
#ifndef CHECKER_UTF8_H
#define CHECKER_UTF8_H

#include <stdbool.h>

typedef struct {
    unsigned code; // Unicode's number for it
    int length;    // in bytes
    bool is_valid; // or else it is one byte that breaks the rules of RFC 3629, and that is its code
} Letter;

Letter utf8_letter(const char *text);

#endif
