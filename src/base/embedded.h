// The files of assets/, compiled into the program by tools/embed.sh so that it runs from any
// folder. Each is followed by a NUL, so a text file can be used as a string.
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const char *name; // such as "presets/moon.ini"
    const char *data;
    size_t size;
} Embedded;

// Ends with an entry whose name is NULL.
extern const Embedded EMBEDDED[];

// NULL if there is no such file.
const Embedded *embedded_find(const char *name);

#endif
