#include "checker/token.h"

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
    return at + (starts_with(at, "\\\r\n") ? 3 : at[1] ? 2 : 1);
}

static const char *skip_blanks(const char *at, bool *in_directive) {
    for (;;) {
        if (starts_with(at, "//")) {
            at = line_end(at);
        } else if (starts_with(at, "/*") && strstr(at + 2, "*/")) {
            at = strstr(at + 2, "*/") + 2;
        } else if (starts_with(at, "\\\n") || starts_with(at, "\\\r")) {
            at = after_escape(at);
        } else if (isspace((unsigned char)*at)) {
            *in_directive &= *at != '\n' && *at != '\r';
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

static const char *token_end(const char *at) {
    if (*at == '"' || *at == '\'') {
        return quotation_end(at);
    }
    if (*at == '\0' || starts_with(at, "/*")) {
        return line_end(at);
    }
    if (!is_word_letter(*at)) {
        return at + (starts_with(at, "&&") || starts_with(at, "||") ? 2 : 1);
    }
    while (is_word_letter(*at)) {
        at++;
    }
    return at;
}

bool token_next(Token *token) {
    token->start = skip_blanks(token->start + token->length, &token->in_directive);
    token->length = (int)(token_end(token->start) - token->start);
    token->in_directive |= *token->start == '#';
    return token->length > 0;
}

bool token_is(Token token, const char *text) {
    return (size_t)token.length == strlen(text) && starts_with(token.start, text);
}

bool token_is_any(Token token, const char *const *texts) {
    while (*texts && !token_is(token, *texts)) {
        texts++;
    }
    return *texts != NULL;
}

bool token_is_word(Token token) {
    return is_word_letter(*token.start);
}
