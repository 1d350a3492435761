#include "classroom/checker/quote.h"

#include "classroom/checker/utf8.h"

#include <string.h>

typedef void AsciiWriter(Buffer *out, int letter);

static void write_text(Buffer *out, const char *text, AsciiWriter *write_ascii) {
    while (*text) {
        Letter letter = utf8_letter(text);
        if (!letter.is_valid) {
            buffer_add(out, "\xEF\xBF\xBD");
        } else if (letter.length == 1) {
            write_ascii(out, *text);
        } else {
            buffer_add_bytes(out, text, (size_t)letter.length);
        }
        text += letter.length;
    }
}

static void write_for_json(Buffer *out, int letter) {
    if (letter < ' ') {
        buffer_format(out, "\\u%04x", letter);
    } else {
        buffer_format(out, strchr("\"\\", letter) ? "\\%c" : "%c", letter);
    }
}

static void write_for_csv(Buffer *out, int letter) {
    buffer_format(out, letter == '"' ? "\"%c" : "%c", letter);
}

static void write_for_terminal(Buffer *out, int letter) {
    if (letter == '\n') {
        buffer_add(out, "\\n");
    } else {
        buffer_format(out, letter < ' ' && letter != '\t' ? "\\x%02x" : "%c", letter);
    }
}

static void write_for_html(Buffer *out, int letter) {
    if (letter < ' ' && letter != '\n' && letter != '\t') {
        buffer_format(out, "\\x%02x", letter);
    } else {
        buffer_format(out, strchr("<>&\"'", letter) ? "&#%d;" : "%c", letter);
    }
}

void quote_json(Buffer *out, const char *text) {
    buffer_add(out, text[0] ? "\"" : "null");
    write_text(out, text, write_for_json);
    buffer_add(out, text[0] ? "\"" : "");
}

void quote_csv(Buffer *out, const char *text) {
    char first = text[strspn(text, " ")];
    buffer_add(out, first && strchr("=+-@\t\r\n", first) ? "\"'" : "\"");
    write_text(out, text, write_for_csv);
    buffer_add(out, "\"");
}

void quote_terminal(Buffer *out, const char *text) {
    write_text(out, text, write_for_terminal);
}

void quote_html(Buffer *out, const char *text) {
    write_text(out, text, write_for_html);
}
