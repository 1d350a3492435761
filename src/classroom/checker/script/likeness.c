#include "classroom/checker/script/likeness.h"

#include "base/array.h"
#include "classroom/checker/c/body.h"
#include "classroom/checker/c/program.h"
#include "classroom/checker/script/blocks.h"

#include <stdlib.h>
#include <string.h>

// A power becomes %, which binds as tightly as C has anything bind, and gets no edits of its own.
static const struct {
    const char *c, *python, *javascript;
} WORDS[] = {
    {"&&", "and", "&&"},
    {"||", "or", "||"},
    {"!", "not", "!"},
    {"true", "True", "true"},
    {"false", "False", "false"},
    {"%", "**", "**"},
    {"==", "==", "==="},
    {"!=", "!=", "!=="},
    {"fabs", "abs", "Math.abs"},
    {"fmin", "min", "Math.min"},
    {"fmax", "max", "Math.max"},
    {"pow", "pow", "Math.pow"},
    {"trunc", "int", "Math.trunc"},
    {"printf", "print", "console.log"},
    {"sqrt", "__import__('math').sqrt", "Math.sqrt"},
    {"hypot", "__import__('math').hypot", "Math.hypot"},
};

static const char *word_of(int row, Language language) {
    return language == LANGUAGE_PYTHON ? WORDS[row].python : WORDS[row].javascript;
}

const char *likeness_word_in(Language language, Token token) {
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (token_is(token, WORDS[i].c)) {
            return word_of(i, language);
        }
    }
    return NULL;
}

// One function's tokens, with a name such as Math.abs as one.
typedef struct {
    CLikeness *out;
    Language language;
    Token tokens[MAX_BODY_TOKENS];
    int count;
} Writer;

static bool is(const Writer *writer, int at, const char *texts) {
    return at >= 0 && at < writer->count && token_is_any(writer->tokens[at], texts);
}

static int nesting(const Writer *writer, int at) {
    return token_nesting(writer->tokens[at], "( [ {", ") ] }");
}

static bool read_tokens(Writer *writer, const Function *function) {
    for (Token token = function->name; token.length > 0 && token.start < function->end;
         token = token_after(token)) {
        if (writer->count == MAX_BODY_TOKENS) {
            return false;
        }
        if (token_is_any(token, "math Math console") && token_is(token_after(token), ".")) {
            token.length = (int)(token_end(token_after(token_after(token))) - token.start);
        }
        writer->tokens[writer->count++] = token;
    }
    return true;
}

// Adds what only C needs.
static void add(Writer *writer, const char *text) {
    Buffer *out = &writer->out->text;
    bool is_spaced = out->size == 0 || out->bytes[out->size - 1] == ' ';
    buffer_format(out, "%s%s ", is_spaced ? "" : " ", text);
}

// Between two tokens there is one space at most, as in the code that an edit quotes.
static void add_as(Writer *writer, int at, const char *text) {
    CLikeness *out = writer->out;
    Token token = writer->tokens[at];
    bool has_gap = at > 0 && token_end(writer->tokens[at - 1]) < token.start;
    if (has_gap && out->text.size > 0 && out->text.bytes[out->text.size - 1] != ' ') {
        buffer_add(&out->text, " ");
    }
    size_t from = out->text.size;
    buffer_add(&out->text, text);
    if (out->count < MAX_LIKENESS_TOKENS) {
        out->counterparts[out->count++] =
            (Counterpart){from, out->text.size, token.start, token_end(token)};
    }
}

// Of a token in an expression. A word that C lacks becomes a colon, at which an expression ends
// too.
static Phrase meaning_of(Token token) {
    Phrase text = token_text(token);
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (strcmp(text.text, word_of(i, token.language)) == 0) {
            return text_format("%s", WORDS[i].c);
        }
    }
    if (strchr("\"'`", *token.start)) {
        return text_format("\"\"");
    }
    if (token_is_any(token, "in is of lambda => function for def")) {
        return text_format(":");
    }
    if (token.language == LANGUAGE_PYTHON && token_is_any(token, "if else")) {
        return text_format(token_is(token, "if") ? "?" : ":");
    }
    if (token_is_type(token) || token_is_any(token, "// #")) {
        return text_format(token_is_word(token) ? "made" : "/");
    }
    const char *dot = token_is_word(token) ? strchr(text.text, '.') : NULL;
    return dot ? text_format("%s", dot + 1) : text;
}

static void add_token(Writer *writer, int at) {
    add_as(writer, at, meaning_of(writer->tokens[at]).text);
}

// The place of the first of `texts` that is in no bracket opened from `at` on, or of the closing
// bracket that comes first. Or the first place of the next statement, if the line's end ends this
// one.
static int find_end(const Writer *writer, int at, const char *texts) {
    const char *const joiners = "&& || ? : + - * / , = < <= > >= === !== . => {";
    for (int depth = 0, start = at; at < writer->count; at++) {
        bool goes_on = writer->language == LANGUAGE_JAVASCRIPT &&
                       (is(writer, at - 1, joiners) || is(writer, at, joiners));
        bool is_next_line =
            at > start && blocks_line_ends(writer->tokens[at - 1], writer->tokens[at]);
        if (depth == 0 && (is(writer, at, texts) || (is_next_line && !goes_on))) {
            break;
        }
        if ((depth += nesting(writer, at)) < 0) {
            break;
        }
    }
    return at;
}

static int closing_of(const Writer *writer, int at) {
    for (int depth = nesting(writer, at); depth > 0 && at + 1 < writer->count;) {
        depth += nesting(writer, ++at);
    }
    return at;
}

static bool takes_member(const Writer *writer, int name, const char *members) {
    for (int at = 0; at < writer->count; at++) {
        if (token_equals(writer->tokens[at], writer->tokens[name]) && is(writer, at + 1, ".") &&
            is(writer, at + 2, members)) {
            return true;
        }
    }
    return false;
}

// By the members that are taken of it, and else by the value that it is given here.
static const char *type_of(const Writer *writer, int name) {
    if (takes_member(writer, name, "w h")) {
        return "Rect";
    }
    if (takes_member(writer, name, "r")) {
        return "Circle";
    }
    if (takes_member(writer, name, "x y")) {
        return "Point";
    }
    if (!is(writer, name + 1, "=")) {
        return "double";
    }
    int end = find_end(writer, name + 2, "; ,");
    if (is(writer, name + 2, "[ { new Point Circle Rect")) {
        return "";
    }
    bool is_truth = false;
    for (int at = name + 2; at < end; at++) {
        Phrase meaning = meaning_of(writer->tokens[at]);
        Token token = {meaning.text, (int)strlen(meaning.text), false, LANGUAGE_C};
        if (token_is(token, "?")) {
            return "double";
        }
        is_truth = is_truth || token_is_any(token, "< <= > >= == != && || ! true false");
    }
    return is_truth ? "bool" : "double";
}

static bool is_first_mention(const Writer *writer, int name) {
    for (int at = 0; at < name; at++) {
        if (token_equals(writer->tokens[at], writer->tokens[name]) && !is(writer, at - 1, ".")) {
            return false;
        }
    }
    return token_is_word(writer->tokens[name]);
}

static void add_range(Writer *writer, int from, int to) {
    for (int at = from; at < to; at++) {
        add_token(writer, at);
    }
}

// Python's variables last to the function's end, so its blocks are given no braces.
static int add_python_statement(Writer *writer, int at) {
    bool has_heading = is(writer, at, "if elif else while for def");
    int end = find_end(writer, at, has_heading ? ":" : ";");
    if (is(writer, at, "if elif while")) {
        add_as(writer, at, is(writer, at, "while") ? "while" : "if");
        add(writer, "(");
        add_range(writer, at + 1, end);
        add(writer, ")");
    } else if (is(writer, at, "for")) {
        if (is_first_mention(writer, at + 1)) {
            add(writer, text_format("%s %s ;", type_of(writer, at + 1),
                                    token_text(writer->tokens[at + 1]).text)
                            .text);
        }
        add(writer, "for ( ; 1 ; )");
        add_range(writer, find_end(writer, at, "in") + 1, end);
        add(writer, ";");
    } else if (!has_heading) {
        add(writer,
            is(writer, at + 1, "=") && is_first_mention(writer, at) ? type_of(writer, at) : ";");
        add_range(writer, at, end);
        add(writer, ";");
    }
    return is(writer, end, ": ;") || end == at ? end + 1 : end;
}

static int add_javascript_statement(Writer *writer, int at) {
    if (is(writer, at, "{ } ; else")) {
        add_as(writer, at, token_text(writer->tokens[at]).text);
        return at + 1;
    }
    bool has_heading = is(writer, at, "if while for") && is(writer, at + 1, "(");
    int end = has_heading ? closing_of(writer, at + 1) + 1 : find_end(writer, at, ";");
    bool has_semicolon = false;
    for (int i = at; i < end; i++) {
        has_semicolon = has_semicolon || is(writer, i, ";");
        if (is(writer, i, "let const var")) {
            add(writer, type_of(writer, i + 1));
        } else if (i == at && has_heading) {
            add_as(writer, i, token_text(writer->tokens[i]).text);
        } else if (i == end - 1 && is(writer, at, "for") && !has_semicolon) {
            add(writer, "; 1 ; )");
        } else {
            add_token(writer, i);
        }
    }
    if (!has_heading && !is(writer, end, ";")) {
        add(writer, ";");
    }
    return end > at ? end : at + 1;
}

// An exercise's parameters have their types by their places, and any more are left out.
static const char *parameter_type(const Writer *writer, int place, int name) {
    const Exercise *exercise = exercise_find(token_text(writer->tokens[0]).text);
    if (!exercise) {
        return type_of(writer, name);
    }
    if (place < 2) {
        return program_type(place == 0 ? exercise->kind_a : exercise->kind_b);
    }
    return exercise->task->takes == TAKES_AXIS ? "Point" : "double";
}

// Returns the place at which the body starts, or 0 if a parameter is no plain name.
static int add_heading(Writer *writer) {
    int at = find_end(writer, 0, "(");
    int close = at < writer->count ? closing_of(writer, at) : at;
    Phrase heading = text_format("\ndouble %s(", token_text(writer->tokens[0]).text);
    for (int place = 0; ++at < close; place++) {
        if (!token_is_word(writer->tokens[at])) {
            return 0;
        }
        bool is_walls = place == 1 && is(writer, 0, "first_hit");
        text_append(&heading, "%s%s %s%s", place > 0 ? ", " : "", parameter_type(writer, place, at),
                    token_text(writer->tokens[at]).text, is_walls ? "[]" : "");
        while (at < close && !is(writer, at, ",")) {
            at = closing_of(writer, at) + 1;
        }
    }
    if (close >= writer->count || strlen(heading.text) + 1 >= sizeof heading.text) {
        return 0;
    }
    add(writer, heading.text);
    add(writer, ") {");
    if (writer->language == LANGUAGE_PYTHON) {
        return find_end(writer, close + 1, ":") + 1;
    }
    if (is(writer, close + 1, "=>") && !is(writer, close + 2, "{")) {
        add(writer, "return");
    }
    return is(writer, close + 1, "=>") ? close + 2 : close + 1;
}

bool likeness_add(CLikeness *likeness, const Function *function) {
    Writer *writer = calloc(1, sizeof *writer);
    if (!writer) {
        return false;
    }
    writer->out = likeness;
    writer->language = function->name.language;
    int at = read_tokens(writer, function) ? add_heading(writer) : 0;
    if (at > 0) {
        while (at < writer->count) {
            at = writer->language == LANGUAGE_PYTHON ? add_python_statement(writer, at)
                                                     : add_javascript_statement(writer, at);
        }
        add(writer, "}");
    }
    free(writer);
    return at > 0 && likeness->count < MAX_LIKENESS_TOKENS && !likeness->text.failed;
}
