// Errors travel up as values. A function that can fail returns false and fills an Error with a
// sentence for the user; callers may put the file and line in front; main prints it.
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

// Has the compiler check a function's arguments as it checks printf's.
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))

typedef struct {
    char message[1024];
} Error;

// Both return false, so that failing takes one line: `return error_set(error, ...);`
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);
PRINTF_LIKE(2) bool error_prefix(Error *error, const char *format, ...);

// Writes the message to stderr.
void error_print(const Error *error);

#endif
