#include "classroom/checker/script/blocks.h"

#include "classroom/checker/exercise.h"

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

// Brackets may be the mistake, so a function at the margin starts a block whatever is open.
static bool starts_block(Token before, Token token, int depth) {
    if (!blocks_line_ends(before, token)) {
        return false;
    }
    bool is_at_margin = token.start[-1] == '\n';
    if (name_from(token).length > 0) {
        return is_at_margin || (depth <= 0 && token.language == LANGUAGE_JAVASCRIPT);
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
    for (int depth = 0; token.length > 0;) {
        Token before = token;
        depth += token_nesting(token, "( [ {", ") ] }");
        block->end = token_end(token);
        block->next = token = token_after(token);
        if (token.length > 0 && starts_block(before, token, depth)) {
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

Outline blocks_outline(Language language, const char *text) {
    Outline outline = {0};
    for (Block block = first_block(language, text); next_block(&block);) {
        if (block.name.length > 0 && outline.count < MAX_FUNCTIONS) {
            outline.functions[outline.count++] =
                (Function){block.name, block.first.start, block.end, false};
        }
    }
    return outline;
}

static void blank(char *copy, const char *text, const char *start, const char *end) {
    for (const char *at = start; copy && at < end; at++) {
        copy[at - text] = *at == '\n' ? '\n' : ' ';
    }
}

// Statements always stay, so the helpers that they use must stay too. An exercise need not: a
// statement that tries one out must not make it cost the others.
static void need_for_statements(Outline *outline, Language language, const char *text) {
    for (Block block = first_block(language, text); next_block(&block);) {
        for (Token token = block.first; !block.name.length && token.start < block.end;
             token = token_after(token)) {
            if (token_is_word(token) && !exercise_find(token_text(token).text)) {
                outline_need(outline, token_text(token).text);
            }
        }
    }
}

char *blocks_keep_only(Language language, const char *text, const char *function) {
    Outline outline = blocks_outline(language, text);
    outline_need(&outline, function);
    need_for_statements(&outline, language, text);
    char *copy = strdup(text);
    for (int i = 0; i < outline.count; i++) {
        if (!outline.functions[i].needed) {
            blank(copy, text, outline.functions[i].start, outline.functions[i].end);
        }
    }
    return copy;
}

char *blocks_remove_statement(Language language, const char *text, int line) {
    const char *start = source_line_start(text, line);
    const char *end = start + strcspn(start, "\n");
    for (Block block = first_block(language, text); line > 0 && next_block(&block);) {
        if (!block.name.length && block.first.start < end && start < block.end) {
            char *copy = strdup(text);
            blank(copy, text, block.first.start, block.end);
            return copy;
        }
    }
    return NULL;
}
