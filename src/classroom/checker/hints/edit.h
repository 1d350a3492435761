// A small change to a student's code, of a kind that often mends it. Each language makes those
// kinds that it can.
#ifndef CHECKER_HINTS_EDIT_H
#define CHECKER_HINTS_EDIT_H

#include "classroom/checker/diagnosis.h"

#include "base/text.h"

// When edits of two kinds would each mend a function, the earlier kind is the likelier cause.
typedef enum {
    EDIT_NONE,
    // Slips in the language itself, whatever the exercise.
    EDIT_SEMICOLON,
    EDIT_BRACES,
    EDIT_COMMA,
    EDIT_ASSIGNMENT,
    EDIT_CHAIN,
    EDIT_POWER,
    EDIT_MACRO,
    EDIT_HIDDEN,
    EDIT_DISCARDED,
    EDIT_ALIAS,
    EDIT_UNSET,
    // Plain slips: one thing is written for another.
    EDIT_TOUCHING,
    EDIT_WHOLE_NUMBER,
    EDIT_WHOLE_DIVISION,
    EDIT_AND_OR,
    EDIT_DIRECTION,
    EDIT_EQUALITY,
    EDIT_MIN_MAX,
    EDIT_OFFSET,
    EDIT_SIZE,
    EDIT_AXIS,
    EDIT_SHAPE,
    EDIT_VARIABLE,
    EDIT_FUNCTION,
    EDIT_EARLY_RETURN,
    EDIT_ELSE,
    EDIT_OVERWRITE,
    EDIT_INVERTED,
    EDIT_SIGN,
    EDIT_BRACKETS,
    EDIT_ORDER,
    // These add or drop something, which can also make up for a mistake elsewhere.
    EDIT_TEST_EXTRA,
    EDIT_CONSTANT,
    EDIT_NEGATION,
    EDIT_ABSOLUTE,
    EDIT_SQUARE,
    EDIT_HALF,
    EDIT_FRACTION,
    EDIT_OPERATOR,
    EDIT_SIZE_FOR_EDGE,
    EDIT_TERM_MISSING,
    EDIT_TERM_EXTRA,
    EDIT_VALUE,
    // A whole value is written anew, which tells where the mistake is but not what.
    EDIT_QUANTITY,

    LAST_LANGUAGE_SLIP = EDIT_UNSET,
    LAST_HABIT = EDIT_AXIS,        // a student who makes one of these may make it everywhere
    FIRST_WRONG_VALUE = EDIT_SIZE, // from here on, an edit can put a test out of action
    LAST_PLAIN_SLIP = EDIT_ORDER,
    FIRST_GUESS = EDIT_CONSTANT, // these are not tried once a plain slip has been found
} EditKind;

typedef struct {
    const char *mistake;
    const char *hint; // %s is the code that the edit changes
} EditWords;

extern const EditWords EDIT_WORDS[];

// Puts `text` in place of `length` bytes of the source.
typedef struct {
    const char *at;
    int length;
    char text[116];
} Splice;

enum { MAX_SPLICES = 4, MAX_EDITS = 1500, MAX_PLACES = 12 };

typedef enum { SAME_CHANGE, SAME_CHANGE_TO_LIKE_CODE, LIKENESSES } Likeness;

typedef struct {
    EditKind kind;
    const char *place; // where to look, in the source
    Phrase code;       // what to look at
    // NULL, unless the edit only alters or drops a variable that nothing else reads. Then this is
    // where that was worked out, and the mistake may as well lie there.
    const char *origin;
    uint64_t likeness[LIKENESSES]; // a hash, which edits that are alike in that way share
    Splice splices[MAX_SPLICES];
    int splice_count;
} Edit;

// All that a language finds by reading a function and its helpers. Starts as {0}.
typedef struct {
    Edit edits[MAX_EDITS];
    int count;
    Buffer words;  // its tokens, each between spaces, with no comments; the owner frees it
    Phrase unused; // the members that it cannot get at, such as "`a.w` or `b.h`"
} Reading;

// Adds an edit with no splices. Those of one kind and one `change` are also tried all at once.
// Past the limit, the last is written over.
Edit *edit_add(Reading *reading, EditKind kind, const char *place, Phrase code, const char *change);
void edit_add_splice(Edit *edit, const char *at, const char *end, const char *text);

// The splices of one or more edits, in the order of the source. Starts as {0}.
typedef struct {
    const Splice *splices[MAX_PLACES * MAX_SPLICES];
    int count;
} CodePatch;

// False if the edit touches code that the patch changes already.
bool patch_add(CodePatch *patch, const Edit *edit);

// Adds the source from `start` to `end`, with those of the splices that lie in it or at its ends.
void patch_write(const CodePatch *patch, const char *start, const char *end, Buffer *out);

#endif
