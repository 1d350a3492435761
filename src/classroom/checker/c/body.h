// A function's tokens, with enough of C's grammar to find where an expression starts and ends. The
// function is known to compile. A place is an index into `tokens`.
#ifndef CHECKER_C_BODY_H
#define CHECKER_C_BODY_H

#include "classroom/checker/c/source.h"

enum { MAX_BODY_TOKENS = 1500, MAX_VARIABLES = 48 };

typedef struct {
    Token name, type;
    int declared, scope_end;
    bool is_array;
} Variable;

typedef struct {
    Token tokens[MAX_BODY_TOKENS]; // from the function's name on
    int partners[MAX_BODY_TOKENS]; // of brackets; any other token is its own
    int count;
    int opening; // the brace after the parameters
    Variable variables[MAX_VARIABLES];
    int variable_count;
} Body;

// From one place up to, but not including, another.
typedef struct {
    int from, to;
} Extent;

// False if the function is too long.
bool body_read(Body *body, const Function *function);

// Whether the token is one of `texts`, which have spaces between them. False outside the body.
bool body_is(const Body *body, int at, const char *texts);

// How tightly an operator between two values binds; LEVEL_NONE for any other token.
typedef enum {
    LEVEL_NONE,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_BITS,
    LEVEL_COMPARE,
    LEVEL_SUM,
    LEVEL_PRODUCT
} Level;
Level body_level(const Body *body, int at);

// The expression just before or just after a token, as far as its operators bind more tightly
// than `level`.
Extent body_before(const Body *body, int at, Level level);
Extent body_after(const Body *body, int at, Level level);

// All that is stored or returned after the `=` or the `return`, with any `?` and `:` in it.
Extent body_value_after(const Body *body, int at);

// The condition of the `if`, `while` or `for`. A `for`'s may be empty.
Extent body_condition(const Body *body, int at);

// Whether a comparison is no part of a chain, such as `a <= x <= b`.
bool body_is_only_comparison(const Body *body, int at);

// Where the statement starts, or the part of it that is in the same brackets as the token.
int body_statement_start(const Body *body, int at);
bool body_starts_declaration(const Body *body, int at);

// The variable that the token names, or NULL.
const Variable *body_variable(const Body *body, int at);
bool body_can_see(const Variable *variable, int at);
bool variable_has_member(const Variable *shape, char name);

// Whether the value that ends before `at` is being given a new one.
bool body_is_assigned(const Body *body, int at);

Phrase body_text(const Body *body, Extent extent);

#endif
