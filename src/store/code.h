// A code is a row of whole numbers, written as one word that can be sent in a chat:
//
//     flpy  LENGTH  NUMBERS  CHECK
//
// A number is written as its 52s, in decimal, and then one letter for what is left over: 0 is "A",
// 51 is "z" and 52 is "1A". Chats give a meaning to most other characters, so none is used, and
// any that a chat has put into a code are passed over. challenge.c says what the numbers mean.
#ifndef STORE_CODE_H
#define STORE_CODE_H

#include "base/text.h"

// In characters: of a code's numbers, and of a text in which to look for one.
enum { CODE_MAX_LENGTH = 100000, CODE_MAX_MESSAGE = 1024 * 1024 };

// A code's numbers, as they are written. Starts as {0}.
typedef struct {
    char text[CODE_MAX_LENGTH + 1];
    size_t length;
    size_t read;     // how much of the text has been taken
    bool has_failed; // something did not fit, or was not there to take
} Code;

void code_put(Code *code, uint64_t number);
void code_put_text(Code *code, const char *text);

// These fail, and give 0 or "", if the next thing is missing or too large.
uint64_t code_take(Code *code, uint64_t limit);
Phrase code_take_text(Code *code);

// The whole word, for the caller to free. NULL if the numbers did not fit.
char *code_to_word(const Code *code, Error *error);

// Whether a code starts anywhere in the text, whole or not.
bool code_is_in(const char *message);

// Finds the first whole code in the text.
bool code_find(const char *message, Code *code, Error *error);

#endif
