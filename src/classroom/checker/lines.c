#include "classroom/checker/lines.h"

#include <string.h>

int source_line_at(const char *text, const char *place) {
    int line = 1;
    for (; text < place; text++) {
        if (*text == '\n') {
            line++;
        }
    }
    return line;
}

const char *source_line_start(const char *text, int line) {
    for (; line > 1 && *text; text++) {
        if (*text == '\n') {
            line--;
        }
    }
    return text;
}

Phrase source_quote_line(const char *text, int line) {
    const char *start = source_line_start(text, line);
    start += strspn(start, " \t");
    Phrase quoted = text_format("%.*s", (int)strcspn(start, "\n"), start);
    text_trim(quoted.text);
    return quoted;
}
