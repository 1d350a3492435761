#include "classroom/checker/c/token.h"

#include "base/array.h"

#include <ctype.h>
#include <string.h>

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_word_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static const char *line_end(const char *at) {
    return at + strcspn(at, "\r\n");
}

// Steps over a backslash and what it escapes, which may be a line end of two bytes.
static const char *after_escape(const char *at) {
    if (starts_with(at, "\\\r\n")) {
        return at + 3;
    }
    return at[1] ? at + 2 : at + 1;
}

// Whether the line is this directive, with any spaces around its #. Gives what follows, or NULL.
static const char *after_directive(const char *line, const char *start) {
    line += strspn(line, " \t");
    if (*line != '#') {
        return NULL;
    }
    line += 1 + strspn(line + 1, " \t");
    return starts_with(line, start) ? line + strlen(start) : NULL;
}

static bool is_if_0(const char *at) {
    const char *rest = after_directive(at, "if ");
    if (!rest || rest[strspn(rest, " \t")] != '0') {
        return false;
    }
    rest += strspn(rest, " \t") + 1;
    return strchr("/\r\n", rest[strspn(rest, " \t")]) != NULL;
}

// From an `#if 0` to its `#else`, `#elif` or `#endif`, the compiler reads nothing.
static const char *unread_end(const char *at) {
    int depth = 0;
    for (; *at; at = line_end(at) + strspn(line_end(at), "\r\n")) {
        bool is_end = after_directive(at, "endif");
        if (depth == 1 && (is_end || after_directive(at, "el"))) {
            break;
        }
        if (after_directive(at, "if")) {
            depth++;
        } else if (is_end) {
            depth--;
        }
    }
    return at;
}

static const char *skip_blanks(const char *at, bool *in_directive) {
    for (;;) {
        if (*at == ' ') {
            at++;
        } else if (*at == '#' && is_if_0(at)) {
            at = unread_end(at);
        } else if (starts_with(at, "//")) {
            at = line_end(at);
        } else if (starts_with(at, "/*") && strstr(at + 2, "*/")) {
            at = strstr(at + 2, "*/") + 2;
        } else if (starts_with(at, "\\\n") || starts_with(at, "\\\r")) {
            at = after_escape(at);
        } else if (isspace((unsigned char)*at)) {
            if (*at == '\n' || *at == '\r') {
                *in_directive = false;
            }
            at++;
        } else {
            return at;
        }
    }
}

static const char *skip_python_blanks(const char *at) {
    for (;;) {
        if (*at == '#') {
            at = line_end(at);
        } else if (isspace((unsigned char)*at) || starts_with(at, "\\\n")) {
            at++;
        } else {
            return at;
        }
    }
}

static const char *quotation_end(const char *start) {
    const char *at = start + 1;
    while (*at != *start && *at != '\0' && *at != '\n' && *at != '\r') {
        at = *at == '\\' ? after_escape(at) : at + 1;
    }
    return *at == *start ? at + 1 : at;
}

// Such as 12, .5f or 1e-9.
static const char *number_end(const char *at) {
    do {
        at++;
    } while (is_word_letter(*at) || *at == '.' ||
             ((*at == '-' || *at == '+') && tolower((unsigned char)at[-1]) == 'e'));
    return at;
}

static bool starts_number(const char *at) {
    return isdigit((unsigned char)(at[0] == '.' ? at[1] : at[0]));
}

static const char *end_of(const char *at) {
    if (*at == '"' || *at == '\'') {
        return quotation_end(at);
    }
    if (*at == '\0' || starts_with(at, "/*")) {
        return line_end(at);
    }
    if (starts_number(at)) {
        return number_end(at);
    }
    if (!is_word_letter(*at)) {
        Token pair = {at, .length = at[1] ? 2 : 1};
        bool is_pair = token_is_any(pair, "&& || <= >= == != += -= *= /= &= |= ++ -- -> << >>");
        return is_pair ? at + 2 : at + 1;
    }
    while (is_word_letter(*at)) {
        at++;
    }
    return at;
}

// Where the first `text` starts, if that is before `end`; else `end`.
static const char *find_before(const char *at, const char *end, const char *text) {
    while (at < end && !starts_with(at, text)) {
        at++;
    }
    return at;
}

// If Python's closing quotes are lost, the next function's opening ones would be taken for them.
static const char *long_string_end(const char *start, const char *end) {
    const char *function = find_before(start, end, "\ndef ");
    bool is_lost = function < end && isgraph((unsigned char)*end);
    return is_lost ? find_before(start, function, "\nimport ") : end;
}

// Strings of several lines, and signs that C has not.
static const char *end_in_script(const char *at) {
    static const char *const QUOTES[] = {"\"\"\"", "'''", "`"};
    static const char *const SIGNS[] = {"===", "!==", "**=", "**", "=>", "//"};
    for (int i = 0; i < COUNT_OF(QUOTES); i++) {
        const char *close =
            starts_with(at, QUOTES[i]) ? strstr(at + strlen(QUOTES[i]), QUOTES[i]) : NULL;
        if (close) {
            return long_string_end(at, close + strlen(QUOTES[i]));
        }
    }
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (starts_with(at, SIGNS[i])) {
            return at + strlen(SIGNS[i]);
        }
    }
    return end_of(at);
}

bool token_next(Token *token) {
    bool is_c = token->language == LANGUAGE_C;
    token->start = token->language == LANGUAGE_PYTHON
                       ? skip_python_blanks(token_end(*token))
                       : skip_blanks(token_end(*token), &token->in_directive);
    const char *end = is_c ? end_of(token->start) : end_in_script(token->start);
    token->length = (int)(end - token->start);
    if (is_c && *token->start == '#') {
        token->in_directive = true;
    }
    return token->length > 0;
}

bool token_next_code(Token *token) {
    while (token_next(token) && token->in_directive) {
    }
    return token->length > 0;
}

Token token_after(Token token) {
    token_next_code(&token);
    return token;
}

bool token_equals(Token a, Token b) {
    return a.length == b.length && strncmp(a.start, b.start, (size_t)a.length) == 0;
}

bool token_is(Token token, const char *text) {
    return token_equals(token, (Token){text, .length = (int)strlen(text)});
}

bool token_is_any(Token token, const char *texts) {
    while (*texts) {
        int length = 0;
        while (texts[length] && texts[length] != ' ') {
            length++;
        }
        if (token_equals(token, (Token){texts, .length = length})) {
            return true;
        }
        texts += texts[length] ? length + 1 : length;
    }
    return false;
}

bool token_is_number(Token token) {
    return starts_number(token.start);
}

bool token_is_word(Token token) {
    return is_word_letter(*token.start) && !token_is_number(token);
}

bool token_is_type(Token token) {
    return token_is_any(token, "bool _Bool char short int long float double signed unsigned void "
                               "const volatile static extern inline typedef struct union enum "
                               "Point Circle Rect FILE _Static_assert __attribute__") ||
           (token.length > 2 && starts_with(token_end(token) - 2, "_t"));
}

int token_nesting(Token token, const char *openers, const char *closers) {
    if (token_is_any(token, openers)) {
        return 1;
    }
    return token_is_any(token, closers) ? -1 : 0;
}

const char *token_end(Token token) {
    return token.start + token.length;
}

Phrase token_text(Token token) {
    return text_format("%.*s", token.length, token.start);
}
