#include "store/mode_name.h"

#include "base/array.h"

#include <SDL.h>
#include <string.h>

// As much of a name as a Phrase holds, as Unicode's numbers, ending with 0.
typedef struct {
    Uint32 letters[sizeof(Phrase)];
} CodePoints;

// Every `step`-th letter from `first` to `last` is a capital, and its small form is `offset` later.
static const struct {
    Uint32 first, last, step, offset;
} CAPITALS[] = {
    {'A', 'Z', 1, 32},     {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},   // Western Europe
    {0x100, 0x12E, 2, 1},  {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  // the rest of Europe
    {0x179, 0x17D, 2, 1},  {0x132, 0x136, 2, 1},  {0x218, 0x21A, 2, 1},  // and more of it
    {0x391, 0x3AB, 1, 32}, {0x386, 0x386, 1, 38}, {0x388, 0x38A, 1, 37}, // Greek
    {0x38C, 0x38C, 1, 64}, {0x38E, 0x38F, 1, 63}, {0x3C2, 0x3C2, 1, 1},  // and its final sigma
    {0x410, 0x42F, 1, 32}, {0x400, 0x40F, 1, 80}, {0x490, 0x490, 1, 1},  // Cyrillic
};

static Uint32 small_letter(Uint32 letter) {
    for (int i = 0; i < COUNT_OF(CAPITALS); i++) {
        if (letter >= CAPITALS[i].first && letter <= CAPITALS[i].last &&
            (letter - CAPITALS[i].first) % CAPITALS[i].step == 0) {
            return letter + CAPITALS[i].offset;
        }
    }
    return letter;
}

// Returns the number of letters, or -1 if the name is not UTF-8.
static int decode(const char *name, CodePoints *points) {
    *points = (CodePoints){{0}};
    char *out = (char *)points->letters;
    size_t room = sizeof points->letters - sizeof points->letters[0];
    size_t length = strlen(name);
    SDL_iconv_t converter =
        SDL_iconv_open(SDL_BYTEORDER == SDL_LIL_ENDIAN ? "UCS-4LE" : "UCS-4BE", "UTF-8");
    SDL_iconv(converter, &name, &length, &out, &room);
    SDL_iconv_close(converter);
    return length ? -1 : (int)((size_t)(out - (char *)points->letters) / sizeof(Uint32));
}

Phrase mode_name_tidy(const char *name) {
    Phrase copy = text_format("%s", name);
    Phrase tidy = {""};
    char *rest = copy.text;
    for (const char *word; (word = text_next_word(&rest));) {
        text_append(&tidy, "%s%s", tidy.text[0] ? " " : "", word);
    }
    return tidy;
}

bool mode_name_check(const char *name, Error *error) {
    enum { MAX_BYTES_A_LETTER = 4, DELETE = 0x7F };
    CodePoints points;
    int count = decode(name, &points);
    if (count > MODE_NAME_MAX_LETTERS ||
        strlen(name) > (size_t)MODE_NAME_MAX_LETTERS * MAX_BYTES_A_LETTER) {
        return error_set(error, "a mode's name can have at most %d letters", MODE_NAME_MAX_LETTERS);
    }
    bool is_text = count >= 0;
    for (int i = 0; i < count; i++) {
        is_text &= points.letters[i] >= ' ' && points.letters[i] != DELETE;
    }
    if (!is_text) {
        return error_set(error, "a mode's name must be plain UTF-8 text");
    }
    return count > 0 || error_set(error, "a mode needs a name");
}

bool mode_names_equal(const char *a, const char *b) {
    if (strlen(a) != strlen(b)) { // a capital takes as many bytes as its small form
        return false;
    }
    if (strcmp(a, b) == 0) {
        return true;
    }
    CodePoints first, second;
    int count = decode(a, &first);
    bool equal = count >= 0 && decode(b, &second) == count;
    for (int i = 0; equal && i < count; i++) {
        equal = small_letter(first.letters[i]) == small_letter(second.letters[i]);
    }
    return equal;
}
