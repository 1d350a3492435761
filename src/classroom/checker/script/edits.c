#include "classroom/checker/script/edits.h"

#include "classroom/checker/c/editor.h"
#include "classroom/checker/script/blocks.h"
#include "classroom/checker/script/likeness.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Of the student's source. `start` is NULL if there is none.
typedef struct {
    const char *start, *end;
} Stretch;

// What a part of the likeness stands for. A part of no length must be at the edge of a token.
static Stretch counterpart_of(const CLikeness *likeness, const char *at, size_t length) {
    size_t from = (size_t)(at - likeness->text.bytes);
    Stretch found = {NULL, NULL};
    for (int i = 0; i < likeness->count; i++) {
        const Counterpart *next = &likeness->counterparts[i];
        if (length == 0 && (next->from == from || next->to == from)) {
            const char *edge = next->from == from ? next->start : next->end;
            return (Stretch){edge, edge};
        }
        if (next->from >= from && next->to <= from + length) {
            found = (Stretch){found.start ? found.start : next->start, next->end};
        }
    }
    return found;
}

// The first of `text` between two places that is in no brackets, or `end`.
static const char *find_outside_brackets(const char *start, const char *end, const char *text) {
    int depth = 0;
    for (Token token = {.start = start}; token_next(&token) && token.start < end;) {
        if (depth == 0 && token_is(token, text)) {
            return token.start;
        }
        depth += token_nesting(token, "(", ")");
        if (depth < 0) {
            break;
        }
    }
    return end;
}

// Python writes `a ? b : c` as `b if a else c`.
static void translate(Language language, const char *start, const char *end, Phrase *out) {
    const char *question =
        language == LANGUAGE_PYTHON ? find_outside_brackets(start, end, "?") : end;
    const char *colon = question < end ? find_outside_brackets(question + 1, end, ":") : end;
    if (colon < end) {
        translate(language, question + 1, colon, out);
        text_append(out, "if ");
        translate(language, start, question, out);
        text_append(out, "else ");
        translate(language, colon + 1, end, out);
        return;
    }
    for (Token token = {.start = start}; token_next(&token) && token.start < end;) {
        const int prefix = (int)strlen("__builtin_");
        Token bare = token;
        if (strncmp(token.start, "__builtin_", (size_t)prefix) == 0) {
            bare = (Token){token.start + prefix, token.length - prefix, false, LANGUAGE_C};
        }
        const char *word = likeness_word_in(language, bare);
        bool is_joined = token_is(token, ".") || token_is(token_after(token), ".");
        text_append(out, is_joined ? "%s" : "%s ", word ? word : token_text(token).text);
        if (token_is(token, "(")) {
            const char *close = find_outside_brackets(token_end(token), end, ")");
            translate(language, token_end(token), close, out);
            token = (Token){.start = close};
        }
    }
}

// At the start of a line of Python, a space would change the indent.
static bool put_back_splice(Splice *splice, const CLikeness *likeness, Language language,
                            const char *source) {
    Stretch stretch = counterpart_of(likeness, splice->at, (size_t)splice->length);
    if (!stretch.start) {
        return false;
    }
    bool is_spaced = stretch.start > source && isspace((unsigned char)stretch.start[-1]);
    Phrase text = text_format("%s", is_spaced ? "" : " ");
    translate(language, splice->text, strchr(splice->text, '\0'), &text);
    *splice = (Splice){stretch.start, (int)(stretch.end - stretch.start), ""};
    return snprintf(splice->text, sizeof splice->text, "%s", text.text) < (int)sizeof splice->text;
}

// On one line, and with no comments.
static Phrase quote(Language language, Stretch code) {
    Phrase text = {""};
    const char *last_end = code.start;
    for (Token token = {code.start, .language = language};
         token_next(&token) && token.start < code.end; last_end = token_end(token)) {
        text_append(&text, "%s%.*s", token.start > last_end ? " " : "", token.length, token.start);
    }
    return text;
}

// False if it changes what only the likeness has.
static bool put_back(Edit *edit, const CLikeness *likeness, Language language, const char *source) {
    const char *cut = strstr(edit->code.text, "...");
    size_t length = cut ? (size_t)(cut - edit->code.text) : strlen(edit->code.text);
    Stretch code = counterpart_of(likeness, edit->place, length);
    if (!code.start || (edit->kind == EDIT_CHAIN && language == LANGUAGE_PYTHON)) {
        return false;
    }
    edit->place = code.start;
    edit->code = text_format("%s%s", quote(language, code).text, cut ? "..." : "");
    if (edit->origin) {
        edit->origin = counterpart_of(likeness, edit->origin, 0).start;
    }
    for (int i = 0; i < edit->splice_count; i++) {
        if (!put_back_splice(&edit->splices[i], likeness, language, source)) {
            return false;
        }
    }
    return true;
}

// Whether the likeness has this name, and never declares it.
static bool is_from_outside(const CLikeness *likeness, Token name) {
    bool is_used = false;
    Token before = {.start = buffer_text(&likeness->text)};
    for (Token token = before; token_next(&token); before = token) {
        if (token_equals(token, name) && token_is_type(before)) {
            return false;
        }
        is_used = is_used || (token_equals(token, name) && !token_is(before, "."));
    }
    return is_used;
}

// Whether the functions use a value that is given outside them, where no edit would reach it.
static bool uses_outer_value(Language language, const char *source, const Outline *outline,
                             const CLikeness *likeness) {
    for (Token token = {source, .language = language}; token_next(&token);) {
        if (token_is(token_after(token), "=") && token_is_word(token) &&
            !outline_function_at(outline, token.start) && is_from_outside(likeness, token)) {
            return true;
        }
    }
    return false;
}

// With a part of the code unread, the mistake could be put down to the rest. So it is all or none.
static bool write_likeness(CLikeness *likeness, Language language, const char *source,
                           const Exercise *exercise) {
    Outline outline = blocks_outline(language, source);
    outline_need(&outline, exercise->name);
    for (int i = 0; i < outline.count; i++) {
        const Function *function = &outline.functions[i];
        if (editor_takes(function, exercise) && !likeness_add(likeness, function)) {
            return false;
        }
    }
    return !uses_outer_value(language, source, &outline, likeness);
}

static bool is_shape_in(const Function *function, Token name) {
    for (Token token = function->name; token_next(&token) && token.start < function->end;) {
        if (token_equals(token, name) && token_is(token_after(token), ".")) {
            return true;
        }
    }
    return false;
}

static bool changes_a_member(Language language, const char *source) {
    for (Token token = {source, .language = language}; token_next(&token);) {
        if (token_is(token, ".") && token_is_any(token_after(token_after(token)), "= += -=")) {
            return true;
        }
    }
    return false;
}

// C copies a shape that is stored or passed, so its edits have none that does.
static void add_copies(Reading *reading, const Function *function) {
    bool is_python = function->name.language == LANGUAGE_PYTHON;
    bool is_in_body = false;
    Token before = function->name;
    for (Token token = before; token_next(&token) && token.start < function->end; before = token) {
        is_in_body = is_in_body || token_is(token, ")");
        if (is_in_body && token_is_any(before, "= ( ,") && token_is_word(token) &&
            !token_is_any(token_after(token), ". =") && is_shape_in(function, token)) {
            Phrase name = token_text(token);
            Phrase copy =
                text_format(is_python ? "__import__('copy').copy(%s)" : "({ ...%s })", name.text);
            edit_add_splice(edit_add(reading, EDIT_ALIAS, token.start, name, ""), token.start,
                            token_end(token), copy.text);
        }
    }
}

void edits_read(Language language, Reading *reading, const char *source, const Exercise *exercise) {
    CLikeness *likeness = calloc(1, sizeof *likeness);
    if (!likeness) {
        return;
    }
    if (write_likeness(likeness, language, source, exercise)) {
        editor_read(reading, buffer_text(&likeness->text), exercise);
    }
    int kept = 0;
    for (int i = 0; i < reading->count; i++) {
        if (put_back(&reading->edits[i], likeness, language, source)) {
            reading->edits[kept++] = reading->edits[i];
        }
    }
    reading->count = kept;
    if (kept > 0 && changes_a_member(language, source)) {
        Outline outline = blocks_outline(language, source);
        add_copies(reading, outline_find(&outline, exercise->name));
    }
    buffer_free(&likeness->text);
    free(likeness);
}
