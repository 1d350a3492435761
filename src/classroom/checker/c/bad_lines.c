#include "classroom/checker/c/bad_lines.h"

#include "base/array.h"
#include "classroom/checker/c/compile_error.h"
#include "classroom/checker/c/messages.h"
#include "classroom/checker/c/program.h"
#include "classroom/checker/c/source.h"

#include <stdlib.h>
#include <string.h>

// A stretch of the file outside the functions.
typedef struct {
    const char *start, *end;
    bool is_c; // it starts as a declaration does, and ends with a semicolon
} Statement;

static const char *line_end(const char *at) {
    return at + strcspn(at, "\n");
}

static char *blanked(const char *source, Statement statement) {
    char *copy = strdup(source);
    for (Token token = {.start = statement.start};
         copy && token_next_code(&token) && token.start < statement.end;) {
        for (int i = 0; i < token.length; i++) {
            copy[token.start - source + i] = token.start[i] == '\n' ? '\n' : ' ';
        }
    }
    return copy;
}

// What does not start like C ends with its line, unless that opens a brace.
static Statement statement_at(const Outline *outline, Token first) {
    bool starts_well = token_is_type(first) || token_is(first, ";");
    const char *end_of_line = line_end(first.start);
    Statement statement = {first.start, token_end(first), false};
    int depth = 0;
    for (Token token = first; token.length > 0 && !outline_function_at(outline, token.start);
         token = token_after(token)) {
        if (!starts_well && depth <= 0 && token.start > end_of_line) {
            break;
        }
        depth += token_nesting(token, "{", "}");
        statement.end = token_end(token);
        if (starts_well && depth <= 0 && token_is(token, ";")) {
            statement.is_c = true;
            break;
        }
    }
    return statement;
}

// The statement that the error's line is in. A compiler may notice one that is not C only at the
// next thing that it reads.
static bool find_statement(const char *source, int line, Statement *found) {
    Outline outline = source_outline(source);
    const char *from = source_line_start(source, line);
    const char *to = line_end(from);
    Token token = token_after((Token){.start = source});
    while (token.length > 0 && token.start <= to) {
        const Function *function = outline_function_at(&outline, token.start);
        *found = function ? (Statement){.end = function->end} : statement_at(&outline, token);
        token = token_after((Token){.start = found->end});
        if (!function && (found->is_c ? found->end : token_end(token)) > from) {
            return true;
        }
    }
    return false;
}

// What the student may have meant by a header that does not exist.
static Phrase header_meant(Phrase line) {
    static const char *const MEANT[][2] = {
        {"exerc", "\"exercises.h\""}, {"excer", "\"exercises.h\""}, {"extra.h", "\"extra.h\""},
        {"math", "<math.h>"},         {"stdio", "<stdio.h>"},       {"stdlib", "<stdlib.h>"}};
    text_lower(line.text);
    for (int i = 0; i < COUNT_OF(MEANT) && strstr(line.text, "include"); i++) {
        if (strstr(line.text, MEANT[i][0])) {
            return text_format("#include %s", MEANT[i][1]);
        }
    }
    return (Phrase){""};
}

static char *without_directive(const char *source, int line, Diagnosis *found) {
    const char *start = source_line_start(source, line);
    Phrase written = source_quote_line(source, line);
    Phrase meant = header_meant(written);
    Buffer copy = {0};
    buffer_add_bytes(&copy, source, (size_t)(start - source));
    if (meant.text[0] && strcmp(meant.text, written.text) != 0) {
        buffer_add(&copy, meant.text);
        paragraph_add(&found->hint, "It was read as %s.", meant.text);
    }
    buffer_add(&copy, line_end(start));
    return buffer_take(&copy);
}

// A global such as y1, which math.h has too, works under another name.
static char *renamed(const char *source, const char *name) {
    Buffer copy = {0};
    const char *copied = source;
    for (Token token = {.start = source}; token_next(&token);) {
        if (token_is(token, name)) {
            buffer_format(&copy, "%.*s_", (int)(token_end(token) - copied), copied);
            copied = token_end(token);
        }
    }
    buffer_add(&copy, copied);
    return buffer_take(&copy);
}

// The line on which the file declares a global of this name, or 0.
static int line_of_global(const char *source, const char *name) {
    Outline outline = source_outline(source);
    for (Token token = {.start = source};
         !outline_find(&outline, name) && token_next_code(&token);) {
        if (token_is(token, name) && !outline_function_at(&outline, token.start)) {
            return source_line_at(source, token.start);
        }
    }
    return 0;
}

static Diagnosis not_c(int line) {
    Diagnosis diagnosis = {"not-c", line, {""}};
    paragraph_add(&diagnosis.hint,
                  "line %d: this is not C. Put // before a name or a note, and keep statements "
                  "inside a function's braces.",
                  line);
    return diagnosis;
}

static Diagnosis unfinished(int line) {
    Diagnosis diagnosis = {"semicolon-missing", line, {""}};
    paragraph_add(&diagnosis.hint,
                  "line %d: this is not finished. A declaration ends with a semicolon, and a "
                  "function has (parameters) and {a body}.",
                  line);
    return diagnosis;
}

char *bad_line_remove(const char *source, const char *messages, Diagnosis *found) {
    CompilerMessage error = messages_first_error(messages);
    Phrase name = message_name(&error);
    int line = error.student_line;
    *found = compile_error_explain(messages, source);
    if (line == 0) {
        return NULL;
    }
    if (strstr(error.words.text, "different kind of symbol") && line_of_global(source, name.text)) {
        found->line = line_of_global(source, name.text);
        return renamed(source, name.text);
    }
    bool is_directive = source_quote_line(source, line).text[0] == '#';
    bool is_in_header = strcmp(error.file.text, STUDENT_FILE) != 0;
    bool lacks_header = found->mistake && strcmp(found->mistake, "header-missing") == 0;
    Statement statement;
    if ((!is_directive || is_in_header) && !lacks_header &&
        find_statement(source, line, &statement)) {
        Token first = token_after((Token){.start = statement.start});
        if (!token_is_type(first) && (unsigned char)*first.start < 0x80) {
            *found = not_c(source_line_at(source, statement.start));
        } else if (token_is_type(first) && !statement.is_c) {
            *found = unfinished(source_line_at(source, statement.end));
        }
        return blanked(source, statement);
    }
    return is_directive ? without_directive(source, line, found) : NULL;
}
