#include "platform/ini/ini.h"

#include "base/text.h"

#include <string.h>

enum { MAX_LINE = 200 }; // as in inih

static bool parse_line(char *line, Phrase *section, IniHandler *handle, void *user) {
    char *mark = strpbrk(line, line[0] == '[' ? "]" : "=:");
    if (!mark) {
        return line[0] == '\0';
    }
    *mark = '\0';
    if (line[0] == '[') {
        *section = text_format("%s", line + 1);
        return true;
    }
    return handle(user, section->text, text_trim(line), text_trim(mark + 1));
}

int ini_parse_stream(IniReader *read, void *stream, IniHandler *handle, void *user) {
    char line[MAX_LINE];
    Phrase section = {""};
    int first_bad = 0;
    for (int number = 1; read(line, MAX_LINE, stream); number++) {
        if (!parse_line(line, &section, handle, user) && !first_bad) {
            first_bad = number;
        }
    }
    return first_bad;
}
