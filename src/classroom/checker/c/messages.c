#include "classroom/checker/c/messages.h"

#include "base/array.h"
#include "classroom/checker/c/program.h"
#include "classroom/checker/c/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const LINKER_ERRORS[] = {"undefined reference to",
                                            "undefined symbol:", "multiple definition of"};
static const char APPLE_LINKER_ERROR[] = "\", referenced from";

typedef struct {
    char text[1024];
} MessageLine;

static bool next_line(const char **text, MessageLine *line) {
    size_t length = strcspn(*text, "\r\n");
    snprintf(line->text, sizeof line->text, "%.*s", (int)length, *text);
    *text += length + strspn(*text + length, "\r\n");
    return length > 0 || **text;
}

static int student_line_in(const char *line) {
    const char *place = strstr(line, STUDENT_FILE ":");
    return place ? (int)strtol(place + strlen(STUDENT_FILE ":"), NULL, 10) : 0;
}

// Cuts a last ":12" off the text.
static int cut_number(char *text) {
    char *colon = strrchr(text, ':');
    uint64_t number;
    if (!colon || !text_to_whole(colon + 1, INT32_MAX, &number)) {
        return 0;
    }
    *colon = '\0';
    return (int)number;
}

// "FILE:LINE:COLUMN: error: WORDS"
static bool read_compiler_line(MessageLine line, CompilerMessage *message) {
    static const char *const KINDS[] = {": warning: ", ": error: ", ": fatal error: ", ": Error: "};
    for (int i = 0; i < COUNT_OF(KINDS) && line.text[0] != ' '; i++) {
        char *kind = strstr(line.text, KINDS[i]);
        if (kind) {
            *kind = '\0';
            int last = cut_number(line.text);
            int first = cut_number(line.text);
            *message = (CompilerMessage){i > 0, text_format("%s", line.text), first ? first : last,
                                         first ? last : 0,
                                         .words = text_format("%s", kind + strlen(KINDS[i]))};
            return true;
        }
    }
    return false;
}

static bool read_linker_line(const char *line, CompilerMessage *message) {
    *message = (CompilerMessage){.is_error = true};
    const char *apple = strstr(line, APPLE_LINKER_ERROR);
    const char *name = strstr(line, "\"_");
    if (apple && name && name < apple) {
        message->words =
            text_format("%s '%.*s'", LINKER_ERRORS[0], (int)(apple - name) - 2, name + 2);
        return true;
    }
    for (int i = 0; i < COUNT_OF(LINKER_ERRORS); i++) {
        const char *words = strstr(line, LINKER_ERRORS[i]);
        if (words) {
            words += strlen(LINKER_ERRORS[i]);
            words += strspn(words, " `'");
            message->words = text_format("%s '%.*s'", LINKER_ERRORS[i == 1 ? 0 : i],
                                         (int)strcspn(words, "'"), words);
            return true;
        }
    }
    return false;
}

// For a fault inside a macro, gcc names the macro's line first, and its use in a later note.
static int line_of_use(const char *rest, int line) {
    CompilerMessage next;
    for (MessageLine note; next_line(&rest, &note) && !read_compiler_line(note, &next);) {
        if (strstr(note.text, "note: in expansion of macro") && student_line_in(note.text)) {
            line = student_line_in(note.text);
        }
    }
    return line;
}

bool messages_next(const char **messages, CompilerMessage *message) {
    int included_at = 0;
    for (MessageLine line; next_line(messages, &line);) {
        if (strstr(line.text, " from " STUDENT_FILE ":")) {
            included_at = student_line_in(line.text);
        } else if (read_linker_line(line.text, message)) {
            return true;
        } else if (read_compiler_line(line, message)) {
            bool is_own = strcmp(message->file.text, STUDENT_FILE) == 0;
            message->student_line = line_of_use(*messages, is_own ? message->line : included_at);
            return true;
        }
    }
    return false;
}

CompilerMessage messages_first_error(const char *messages) {
    CompilerMessage message;
    for (const char *rest = messages; messages_next(&rest, &message);) {
        if (message.is_error) {
            return message;
        }
    }
    MessageLine first;
    bool said = next_line(&messages, &first);
    return (CompilerMessage){
        true, .words = text_format("%s", said ? first.text : "it failed without saying why")};
}

Phrase message_name(const CompilerMessage *message) {
    const char *words = message->words.text;
    const char *member = strstr(words, "member named");
    const char *quote = strchr(member ? member : words, '\'');
    return quote ? text_format("%.*s", (int)strcspn(quote + 1, "'"), quote + 1) : (Phrase){""};
}

static bool has_code(const char *source, int line) {
    const char *start = source_line_start(source, line);
    Token first = {.start = start};
    return token_next(&first) && first.start < start + strcspn(start, "\n");
}

void messages_add_warnings(const char *messages, const char *source, Paragraph *out) {
    enum { MOST_WARNINGS = 3 };
    int count = 0;
    int last_line = 0;
    for (CompilerMessage next; count < MOST_WARNINGS && messages_next(&messages, &next);) {
        int line = next.student_line;
        if (!next.is_error && line > 0 && line != last_line && has_code(source, line)) {
            char *option = strstr(next.words.text, " [-W");
            size_t used = strlen(out->text);
            snprintf(out->text + used, sizeof out->text - used, "%sline %d: %.*s",
                     count++ > 0 ? "\n" : "", line,
                     option ? (int)(option - next.words.text) : (int)sizeof next.words,
                     next.words.text);
            last_line = line;
        }
    }
}
