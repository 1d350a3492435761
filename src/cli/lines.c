#include "cli/lines.h"

#include "base/text.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

static const char NAME[] = "stdin";

static bool check_length(const char *text, Error *error) {
    for (int count = 1; *(text += strspn(text, " \t\r\n")); count++) {
        if (count > MAX_LINES) {
            return error_set(error, "%s: too many lines; the limit is %d", NAME, MAX_LINES);
        }
        text += strcspn(text, "\r\n");
    }
    return true;
}

static bool read_each(char *text, LineReader *read, void *context, Error *error) {
    int number = 1;
    for (const char *line; (line = text_next_line(&text)); number++) {
        if (*line && !read(context, line, error)) {
            return error_prefix(error, "%s, line %d: ", NAME, number);
        }
    }
    return true;
}

bool lines_read(LineReader *read, void *context, Error *error) {
    char *text = file_read_stream(stdin, NAME, (size_t)MAX_INPUT_MIB << 20, error);
    bool done = text && check_length(text, error) && read_each(text, read, context, error);
    free(text);
    return done;
}
