#include "classroom/checker/quote.h"

#include <string.h>

typedef void AsciiWriter(Buffer *out, int letter);

// How many bytes the character here has, or 0 if they break the rules of RFC 3629.
static int utf8_length(const unsigned char *at) {
    int length = *at < 0xC2 || *at > 0xF4 ? 0 : 2 + (*at >= 0xE0) + (*at >= 0xF0);
    int low = *at == 0xE0 ? 0xA0 : *at == 0xF0 ? 0x90 : 0x80;
    int high = *at == 0xED ? 0x9F : *at == 0xF4 ? 0x8F : 0xBF;
    for (int i = 1; i < length; i++, low = 0x80, high = 0xBF) {
        if (at[i] < low || at[i] > high) {
            return 0;
        }
    }
    return length;
}

static void write_text(Buffer *out, const char *text, AsciiWriter *write_ascii) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        int length = utf8_length(at);
        if (*at < 0x80) {
            write_ascii(out, *at);
        } else if (length == 0) {
            buffer_add(out, "\xEF\xBF\xBD");
        } else {
            buffer_add_bytes(out, (const char *)at, (size_t)length);
            at += length - 1;
        }
    }
}

static void write_for_json(Buffer *out, int letter) {
    buffer_format(out, letter < ' ' ? "\\u%04x" : strchr("\"\\", letter) ? "\\%c" : "%c", letter);
}

static void write_for_csv(Buffer *out, int letter) {
    buffer_format(out, letter == '"' ? "\"%c" : "%c", letter);
}

static void write_for_terminal(Buffer *out, int letter) {
    buffer_format(out,
                  letter == '\n'                   ? "\\n"
                  : letter < ' ' && letter != '\t' ? "\\x%02x"
                                                   : "%c",
                  letter);
}

static void write_for_html(Buffer *out, int letter) {
    bool is_control = letter < ' ' && letter != '\n' && letter != '\t';
    buffer_format(out, strchr("<>&\"'", letter) ? "&#%d;" : is_control ? "\\x%02x" : "%c", letter);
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

bool quote_is_utf8(const char *text) {
    const unsigned char *at = (const unsigned char *)text;
    while (*at && (*at < 0x80 || utf8_length(at) > 0)) {
        at += *at < 0x80 ? 1 : utf8_length(at);
    }
    return !*at;
}
