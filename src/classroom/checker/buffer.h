// Text that grows as it is written.
#ifndef CHECKER_BUFFER_H
#define CHECKER_BUFFER_H

#include "base/error.h"

#include <stddef.h>

// Starts as {0}. If memory runs out, it sets `failed` and takes no more.
typedef struct {
    char *bytes; // NULL until something is added; followed by a NUL
    size_t size, room;
    bool failed;
} Buffer;

void buffer_add(Buffer *buffer, const char *text);
void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t size);
PRINTF_LIKE(2) void buffer_format(Buffer *buffer, const char *format, ...);

// Never NULL.
const char *buffer_text(const Buffer *buffer);

// Both leave the buffer empty. Taking gives its text, to be freed, or NULL if memory ran out.
char *buffer_take(Buffer *buffer);
void buffer_free(Buffer *buffer);

// A few sentences, which need no free. What does not fit is cut off.
typedef struct {
    char text[1024];
} Paragraph;

// Puts a space before the sentence, unless it is the first.
PRINTF_LIKE(2) void paragraph_add(Paragraph *paragraph, const char *format, ...);

#endif
