#include "classroom/checker/script/blocks.h"

#include "classroom/checker/exercise.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Token first, name; // a statement has a name of no length
    const char *end;
    Token next; // the first of the block after it
} Block;

bool blocks_line_ends(Token before, Token after) {
    for (const char *at = token_end(before); at < after.start; at++) {
        if (*at == '\n' && at[-1] != '\\') {
            return true;
        }
    }
    return false;
}

// As in `const hit = (a, b) => ...`.
static bool is_given_a_function(Token name) {
    Token token = token_after(token_after(name));
    if (token_is(token, "(")) {
        while (token.length > 0 && !token_is_any(token, ") ; {")) {
            token = token_after(token);
        }
    }
    return token_is(token, "function") || token_is(token_after(token), "=>");
}

// The name of the function or class that starts here; of no length if none does.
static Token name_from(Token token) {
    token = token_is(token, "export") ? token_after(token) : token;
    Token name = token_after(token);
    bool is_named = token_is_any(token, "def function class") ||
                    (token_is_any(token, "const let var") && is_given_a_function(name));
    return is_named && token_is_word(name) ? name : (Token){0};
}

// Of a token that is the first in its line.
static int indent_of(Token token) {
    int indent = 0;
    while (token.start[-indent - 1] != '\n') {
        indent++;
    }
    return indent;
}

// Brackets may be the mistake, so a function at the margin starts a block whatever is open. So does
// one in Python that is indented less than the body before it.
static bool starts_block(Token before, Token token, int depth, int body_indent) {
    if (!blocks_line_ends(before, token)) {
        return false;
    }
    bool is_at_margin = token.start[-1] == '\n';
    if (name_from(token).length > 0) {
        return is_at_margin ||
               (token.language == LANGUAGE_PYTHON ? indent_of(token) < body_indent : depth <= 0);
    }
    bool goes_on = token_is_any(token, "{ } ) ] else elif except catch finally") ||
                   token_is_any(before, "=> = && || , + - * / ?");
    return is_at_margin && depth <= 0 && !goes_on;
}

// Start with first_block. False after the last.
static bool next_block(Block *block) {
    Token token = block->next;
    *block = (Block){token, name_from(token), token.start, token};
    bool is_decorated = token_is(token, "@");
    int body_indent = INT_MAX;
    for (int depth = 0; token.length > 0;) {
        Token before = token;
        depth += token_nesting(token, "( [ {", ") ] }");
        block->end = token_end(token);
        block->next = token = token_after(token);
        if (body_indent == INT_MAX && token_is(before, ":") && blocks_line_ends(before, token)) {
            body_indent = indent_of(token);
        }
        if (token.length > 0 && starts_block(before, token, depth, body_indent)) {
            if (!is_decorated) {
                break;
            }
            block->name = name_from(token);
            is_decorated = token_is(token, "@");
        }
    }
    return block->first.length > 0;
}

static Block first_block(Language language, const char *text) {
    return (Block){.next = token_after((Token){text, .language = language})};
}

// At once, and not in a function that the statement makes.
static bool calls_an_exercise(const Block *block) {
    for (Token token = block->first;
         token.start < block->end && !token_is_any(token, "lambda function => return");
         token = token_after(token)) {
        if (token_is(token_after(token), "(") && exercise_find(token_text(token).text)) {
            return true;
        }
    }
    return false;
}

// Of a statement such as `SIZE = 3`, `Rect.right = f` or `TESTS["x"] = f`; of no length for any
// other.
static Token name_given_a_value(const Block *block) {
    Token name =
        token_is_any(block->first, "const let var") ? token_after(block->first) : block->first;
    while (token_is(token_after(name), ".")) {
        name = token_after(token_after(name));
    }
    return token_is_word(name) && token_is_any(token_after(name), "= : [") ? name : (Token){0};
}

// A value is listed as if it were a function, so that what it uses is needed where it is. One that
// only tries an exercise out needs nothing.
static Outline outline_of(Language language, const char *text, bool has_values) {
    Outline outline = {0};
    for (Block block = first_block(language, text); next_block(&block);) {
        Function found = {block.name, block.first.start, block.end, false};
        if (has_values && found.name.length == 0) {
            found.name = name_given_a_value(&block);
            found.end = calls_an_exercise(&block) ? found.start : found.end;
        }
        if (found.name.length > 0 && outline.count < MAX_FUNCTIONS) {
            outline.functions[outline.count++] = found;
        }
    }
    return outline;
}

Outline blocks_outline(Language language, const char *text) {
    return outline_of(language, text, false);
}

static void blank(char *copy, const char *text, const Block *block) {
    for (const char *at = block->first.start; at < block->end; at++) {
        copy[at - text] = *at == '\n' ? '\n' : ' ';
    }
}

// A name stands for the last thing above that was given it, or else for the first below.
static bool is_gone(Token name, const Outline *names, const char *copy, const char *text) {
    const Function *meant = NULL;
    for (const Function *next = names->functions; next < names->functions + names->count; next++) {
        if (token_equals(next->name, name) && (!meant || next->start < name.start)) {
            meant = next;
        }
    }
    return meant && copy[meant->name.start - text] == ' ';
}

// Blanks each statement that uses something which is blank already.
static void blank_dependants(Language language, char *copy, const char *text,
                             const Outline *names) {
    for (Block block = first_block(language, text); next_block(&block);) {
        bool may_go = !block.name.length && !token_is_any(block.first, "import from");
        for (Token token = block.first; may_go && token.start < block.end;
             token = token_after(token)) {
            if (!token_is(token_after(token), "=") && is_gone(token, names, copy, text)) {
                blank(copy, text, &block);
                break;
            }
        }
    }
}

char *blocks_keep_only(Language language, const char *text, const char *function) {
    char *copy = strdup(text);
    if (!copy) {
        return NULL;
    }
    Outline outline = outline_of(language, text, true);
    outline_need(&outline, function);
    for (Block block = first_block(language, text); next_block(&block);) {
        const Function *listed = outline_function_at(&outline, block.first.start);
        if (block.name.length > 0 ? listed && !listed->needed : calls_an_exercise(&block)) {
            blank(copy, text, &block);
        }
    }
    blank_dependants(language, copy, text, &outline);
    return copy;
}

char *blocks_remove_statement(Language language, const char *text, int line) {
    const char *start = source_line_start(text, line);
    const char *end = start + strcspn(start, "\n");
    for (Block block = first_block(language, text); line > 0 && next_block(&block);) {
        if (!block.name.length && block.first.start < end && start < block.end) {
            char *copy = strdup(text);
            if (copy) {
                Outline names = outline_of(language, text, true);
                blank(copy, text, &block);
                blank_dependants(language, copy, text, &names);
            }
            return copy;
        }
    }
    return NULL;
}
