#include "checker/quote.h"

#include <string.h>

typedef void AsciiWriter(FILE *out, int letter);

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

static void write_text(FILE *out, const char *text, AsciiWriter *write_ascii) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        int length = utf8_length(at);
        if (*at < 0x80) {
            write_ascii(out, *at);
        } else if (length == 0) {
            fputs("\xEF\xBF\xBD", out);
        } else {
            fwrite(at, 1, (size_t)length, out);
            at += length - 1;
        }
    }
}

static void write_for_json(FILE *out, int letter) {
    fprintf(out, letter < ' ' ? "\\u%04x" : strchr("\"\\", letter) ? "\\%c" : "%c", letter);
}

static void write_for_csv(FILE *out, int letter) {
    fprintf(out, letter == '"' ? "\"%c" : "%c", letter);
}

static void write_for_terminal(FILE *out, int letter) {
    fprintf(out,
            letter == '\n'                   ? "\\n"
            : letter < ' ' && letter != '\t' ? "\\x%02x"
                                             : "%c",
            letter);
}

void quote_json(FILE *out, const char *text) {
    fputs(text[0] ? "\"" : "null", out);
    write_text(out, text, write_for_json);
    fputs(text[0] ? "\"" : "", out);
}

void quote_csv(FILE *out, const char *text) {
    char first = text[strspn(text, " ")];
    fputs(first && strchr("=+-@\t\r\n", first) ? "\"'" : "\"", out);
    write_text(out, text, write_for_csv);
    fputc('"', out);
}

void quote_terminal(FILE *out, const char *text) {
    write_text(out, text, write_for_terminal);
}
