#include "classroom/checker/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(Buffer *buffer, size_t more) {
    size_t needed = buffer->size + more + 1;
    if (!buffer->failed && (!buffer->bytes || needed > buffer->room)) {
        size_t room = needed > 2 * buffer->room ? needed : 2 * buffer->room;
        char *grown = realloc(buffer->bytes, room);
        buffer->failed = !grown;
        if (grown) {
            buffer->bytes = grown;
            buffer->room = room;
        }
    }
    return !buffer->failed;
}

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t size) {
    if (make_room(buffer, size)) {
        memcpy(buffer->bytes + buffer->size, bytes, size);
        buffer->size += size;
        buffer->bytes[buffer->size] = '\0';
    }
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    int size = vsnprintf(NULL, 0, format, arguments);
    if (size >= 0 && make_room(buffer, (size_t)size)) {
        vsnprintf(buffer->bytes + buffer->size, (size_t)size + 1, format, again);
        buffer->size += (size_t)size;
    }
    va_end(again);
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

char *buffer_take(Buffer *buffer) {
    buffer_add(buffer, "");
    if (buffer->failed) {
        buffer_free(buffer);
    }
    char *text = buffer->bytes;
    *buffer = (Buffer){0};
    return text;
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

void paragraph_add(Paragraph *paragraph, const char *format, ...) {
    size_t used = strlen(paragraph->text);
    size_t space = used > 0 && used + 1 < sizeof paragraph->text ? 1 : 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(paragraph->text + used + space, sizeof paragraph->text - used - space, format,
              arguments);
    va_end(arguments);
    if (space && paragraph->text[used + 1]) {
        paragraph->text[used] = ' ';
    }
}
