// A small change to a student's code, of a kind that often mends it.
#ifndef CHECKER_C_EDIT_H
#define CHECKER_C_EDIT_H

#include "classroom/checker/c/body.h"
#include "classroom/checker/exercise.h"

// When edits of two kinds would each mend a function, the earlier kind is the likelier cause.
typedef enum {
    EDIT_NONE,
    EDIT_SEMICOLON,
    EDIT_ASSIGNMENT,
    EDIT_CHAIN,
    EDIT_POWER,
    EDIT_UNSET, // those up to here are slips in C itself, whatever the exercise
    EDIT_TOUCHING,
    EDIT_WHOLE_NUMBER,
    EDIT_WHOLE_DIVISION,
    EDIT_AND_OR,
    EDIT_DIRECTION,
    EDIT_EQUALITY,
    EDIT_MIN_MAX,
    EDIT_OFFSET,
    EDIT_TEST_EXTRA,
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
    EDIT_CONSTANT,
    EDIT_ABSOLUTE,
    EDIT_SQUARE,
    EDIT_HALF,
    EDIT_FRACTION,
    EDIT_OPERATOR,
    EDIT_SIZE_FOR_EDGE,
    EDIT_TERM_MISSING,
    EDIT_TERM_EXTRA,
    EDIT_VALUE,
    EDIT_QUANTITY,
    EDIT_KIND_COUNT,
} EditKind;

typedef struct {
    bool has[EDIT_KIND_COUNT];
} EditKinds;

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

enum { MAX_SPLICES = 16, MAX_EDITS = 2000 };

typedef enum { SAME_CHANGE, SAME_CHANGE_TO_LIKE_CODE, LIKENESSES } Likeness;

typedef struct {
    EditKind kind;
    const char *place;             // where to look
    Phrase code;                   // what to look at
    int places;                    // more than 1 when the same change is made in several
    uint64_t likeness[LIKENESSES]; // a hash, which edits that are alike in that way share
    Splice splices[MAX_SPLICES];
    int splice_count;
} Edit;

typedef struct {
    Edit items[MAX_EDITS];
    int count;
} Edits;

// What the edits to one function are made with.
typedef struct {
    Edits *edits;
    const Body *body;
    const Exercise *exercise; // NULL for a helper
    const char *callable;     // the names of the exercises that it may be made to call
} Editor;

// Adds every edit that fits the function.
void edits_add_all(const Editor *editor);

// Adds the edits that make one change in several places, and puts the likeliest first. Only
// those of the given kinds are kept.
void edits_finish(Edits *edits, EditKinds kinds);

// Adds the second's splices to the first. False if they touch the same code, or are too many.
bool edit_join(Edit *edit, const Edit *other);

// ---- For the files that make edits ----

// Each is called for every token of a function's statements.
void edit_operators(const Editor *editor, int at);
void edit_values(const Editor *editor, int at);
void edit_statements(const Editor *editor, int at);
void edit_quantities(const Editor *editor, int at);

// Starts an edit with no splices. `change` tells it from other changes of its kind.
Edit *edit_start(const Editor *editor, EditKind kind, Extent look_at, const char *change);
void edit_splice(const Editor *editor, Edit *edit, Extent extent, const char *text);

// Whole edits. The second puts text before and after the extent.
void edit_replace(const Editor *editor, EditKind kind, Extent look_at, Extent extent,
                  const char *text);
void edit_wrap(const Editor *editor, EditKind kind, Extent extent, const char *before,
               const char *after);

#endif
