#include "store/code.h"

#include "base/random.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char MARK[] = "flpy";
static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
enum { LETTER_COUNT = sizeof LETTERS - 1, CHECK_LENGTH = 6 };

static Phrase number_text(uint64_t number) {
    char letter = LETTERS[number % LETTER_COUNT];
    if (number < LETTER_COUNT) {
        return text_format("%c", letter);
    }
    return text_format("%" PRIu64 "%c", number / LETTER_COUNT, letter);
}

// The next letter or digit, or '\0' at the end of the text.
static char next_character(const char **text) {
    while (**text && !isalnum((unsigned char)**text)) {
        (*text)++;
    }
    char character = **text;
    if (character) {
        (*text)++;
    }
    return character;
}

static bool read_number(const char **text, uint64_t limit, uint64_t *number) {
    const uint64_t most = limit / LETTER_COUNT;
    uint64_t high = 0;
    char character;
    while (isdigit(character = next_character(text))) {
        high = 10 * high + (uint64_t)(character - '0');
        if (high == 0 || high > most) {
            return false;
        }
    }
    if (!character) {
        return false;
    }
    uint64_t low = (uint64_t)(strchr(LETTERS, character) - LETTERS);
    *number = high * LETTER_COUNT + low;
    return low <= limit - high * LETTER_COUNT;
}

void code_put(Code *code, uint64_t number) {
    Phrase written = number_text(number);
    size_t length = strlen(written.text);
    if (code->length + length > CODE_MAX_LENGTH) {
        code->has_failed = true;
        return;
    }
    memcpy(code->text + code->length, written.text, length + 1);
    code->length += length;
}

void code_put_text(Code *code, const char *text) {
    code_put(code, strlen(text));
    for (; *text; text++) {
        code_put(code, (unsigned char)*text);
    }
}

uint64_t code_take(Code *code, uint64_t limit) {
    const char *rest = code->text + code->read;
    uint64_t number;
    if (code->has_failed || !read_number(&rest, limit, &number)) {
        code->has_failed = true;
        return 0;
    }
    code->read = (size_t)(rest - code->text);
    return number;
}

Phrase code_take_text(Code *code) {
    Phrase phrase = {""};
    uint64_t length = code_take(code, sizeof phrase.text - 1);
    for (uint64_t i = 0; i < length; i++) {
        phrase.text[i] = (char)code_take(code, UINT8_MAX);
    }
    return phrase;
}

static Phrase check_of(const Code *code) {
    Phrase check = {""};
    uint64_t hash = hash_text(0, code->text);
    for (int i = 0; i < CHECK_LENGTH; i++) {
        check.text[i] = LETTERS[hash % LETTER_COUNT];
        hash /= LETTER_COUNT;
    }
    return check;
}

char *code_to_word(const Code *code, Error *error) {
    if (code->has_failed) {
        error_set(error, "too long for a code, whose limit is %d characters; send its replay file",
                  CODE_MAX_LENGTH);
        return NULL;
    }
    Phrase start = text_format("%s%s", MARK, number_text(code->length).text);
    size_t size = strlen(start.text) + code->length + CHECK_LENGTH + 1;
    char *word = malloc(size);
    if (!word) {
        error_set(error, "out of memory");
        return NULL;
    }
    snprintf(word, size, "%s%s%s", start.text, code->text, check_of(code).text);
    return word;
}

// What follows the first mark in the text, or NULL. Letter case does not matter here, so that a
// code which has lost its case is still known for a damaged code.
static const char *after_mark(const char *text) {
    size_t matched = 0;
    while (MARK[matched]) {
        int character = tolower(next_character(&text));
        if (!character) {
            return NULL;
        }
        if (character != MARK[matched]) {
            matched = 0;
        }
        if (character == MARK[matched]) {
            matched++;
        }
    }
    return text;
}

bool code_is_in(const char *message) {
    return after_mark(message) != NULL;
}

static bool copy_characters(const char **text, char *to, size_t count) {
    to[count] = '\0';
    for (size_t i = 0; i < count; i++) {
        to[i] = next_character(text);
        if (!to[i]) {
            return false;
        }
    }
    return true;
}

static bool read_after_mark(const char *text, Code *code, Error *error) {
    uint64_t length = 0;
    char check[CHECK_LENGTH + 1];
    if (!read_number(&text, CODE_MAX_LENGTH, &length) ||
        !copy_characters(&text, code->text, (size_t)length) ||
        !copy_characters(&text, check, CHECK_LENGTH)) {
        return error_set(error, "the code is cut short or mistyped; copy all of it again");
    }
    if (strcmp(check, check_of(code).text) != 0 || isalnum((unsigned char)*text)) {
        return error_set(error, "the code is mistyped, cut or damaged; copy all of it again");
    }
    code->length = (size_t)length;
    code->read = 0;
    code->has_failed = false;
    return true;
}

bool code_find(const char *message, Code *code, Error *error) {
    enum { MOST_MARKS = 16 }; // the words before a code may happen to hold some
    if (strlen(message) > CODE_MAX_MESSAGE) {
        return error_set(error, "too long to be a code, whose limit is %d characters",
                         CODE_MAX_LENGTH);
    }
    error_set(error, "there is no code in that, or its start, '%s', is cut off or mistyped", MARK);
    for (int i = 0; i < MOST_MARKS && (message = after_mark(message)); i++) {
        if (read_after_mark(message, code, error)) {
            return true;
        }
    }
    return false;
}
