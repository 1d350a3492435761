#include "classroom/checker/c/saved.h"

#include "classroom/checker/buffer.h"
#include "classroom/checker/utf8.h"

#include <SDL_stdinc.h>
#include <string.h>

// These come with text that was pasted from a page, or typed on a Japanese or Chinese keyboard.
enum { NO_BREAK = 0xA0, EN_QUAD = 0x2000, HAIR = 0x200A, NARROW = 0x202F, IDEOGRAPHIC = 0x3000 };
enum { ZERO_WIDTH = 0x200B, WORD_JOINER = 0x2060, BYTE_ORDER_MARK = 0xFEFF };

static bool is_odd_space(unsigned code) {
    return code == NO_BREAK || code == NARROW || code == IDEOGRAPHIC ||
           (code >= EN_QUAD && code <= HAIR);
}

static bool has_no_width(unsigned code) {
    return code == ZERO_WIDTH || code == WORD_JOINER || code == BYTE_ORDER_MARK;
}

void saved_tidy(char *text) {
    for (const char *from = text; *from;) {
        Letter letter = utf8_letter(from);
        if (letter.code == '\r') {
            if (from[1] != '\n') {
                *text++ = '\n';
            }
        } else if (is_odd_space(letter.code)) {
            *text++ = ' ';
        } else if (!has_no_width(letter.code)) {
            memmove(text, from, (size_t)letter.length);
            text += letter.length;
        }
        from += letter.length;
    }
    *text = '\0';
}

// Adds the text in UTF-8, or fails the buffer.
static void add_utf16(Buffer *out, const char *encoding, const char *bytes, size_t size) {
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", encoding);
    size_t result = SDL_ICONV_E2BIG;
    while (size > 0 && result == SDL_ICONV_E2BIG) {
        char piece[4096];
        char *end = piece;
        size_t room = sizeof piece;
        result = SDL_iconv(converter, &bytes, &size, &end, &room);
        buffer_add_bytes(out, piece, (size_t)(end - piece));
    }
    if (size > 0) {
        out->failed = true;
    }
    SDL_iconv_close(converter);
}

char *saved_text(const char *bytes, size_t size) {
    Buffer copy = {0};
    if (size >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0) {
        add_utf16(&copy, "UTF-16LE", bytes, size);
    } else if (size >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0) {
        add_utf16(&copy, "UTF-16BE", bytes, size);
    } else {
        buffer_add_bytes(&copy, bytes, size);
    }
    if (strlen(buffer_text(&copy)) != copy.size) {
        copy.failed = true;
    }
    char *text = buffer_take(&copy);
    if (text) {
        saved_tidy(text);
    }
    return text;
}
