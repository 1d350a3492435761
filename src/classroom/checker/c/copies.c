#include "classroom/checker/c/copies.h"

#include "classroom/checker/c/messages.h"
#include "classroom/checker/c/program.h"

#include <stdlib.h>
#include <string.h>

// Each copy has a file name of its own in the compiler's messages: this and its number.
#define COPY_FILE "copy"

// clang stops after 20 errors, so one round may not find every copy that does not compile.
enum { MOST_ROUNDS = 4 };

static void add_edited(Buffer *out, const Function *function, const Edit *edit) {
    const char *copied = function->start;
    for (const Splice *next = edit->splices; next < edit->splices + edit->splice_count; next++) {
        if (next->at >= copied && next->at < function->end) {
            buffer_format(out, "%.*s%s", (int)(next->at - copied), copied, next->text);
            copied = next->at + next->length;
        }
    }
    buffer_format(out, "%.*s\n", (int)(function->end - copied), copied);
}

static bool changes_a_helper(const Original *original, const Edit *edit) {
    return edit->splices[0].at < original->function->start ||
           edit->splices[edit->splice_count - 1].at > original->function->end;
}

// Macros give the functions their new names. The 3 marks the copy as a system header, about which
// compilers give no warnings.
static void add_copy(Buffer *out, const Original *original, const Edit *edit, int copy) {
    int helpers = changes_a_helper(original, edit) ? original->helper_count : 0;
    Buffer code = {0};
    buffer_format(out, "# 1 \"" COPY_FILE "%d\" 3\n", copy);
    for (int i = 0; i <= helpers; i++) {
        const Function *function = i < helpers ? original->helpers[i] : original->function;
        Phrase name = token_text(function->name);
        buffer_format(out, "#define %s flappy_%d_%s\n", name.text, copy, name.text);
        add_edited(&code, function, edit);
    }
    program_add_code(out, buffer_text(&code));
    for (int i = 0; i <= helpers; i++) {
        const Function *function = i < helpers ? original->helpers[i] : original->function;
        buffer_format(out, "#undef %s\n", token_text(function->name).text);
    }
    buffer_free(&code);
}

static void add_all(Buffer *out, const Original *original, const Edit *edits, int count,
                    const bool *usable) {
    for (int i = 0; i < count; i++) {
        if (usable[i]) {
            add_copy(out, original, &edits[i], i + 1);
        }
    }
    buffer_add(out, "# 1 \"table\" 3\nstatic void (*const flappy_copies[])(void) = {0");
    for (int i = 0; i < count; i++) {
        buffer_format(out, usable[i] ? ",\n(void (*)(void))flappy_%d_%s" : ", 0", i + 1,
                      token_text(original->function->name).text);
    }
    buffer_add(out, "};\nvoid (*flappy_copy(int copy))(void) { return flappy_copies[copy]; }\n");
}

// False if the errors name no copy.
static bool drop_refused(const char *messages, bool *usable, int count) {
    bool dropped = false;
    for (CompilerMessage next; messages_next(&messages, &next);) {
        bool is_copy = strncmp(next.file.text, COPY_FILE, strlen(COPY_FILE)) == 0;
        long copy = is_copy ? strtol(next.file.text + strlen(COPY_FILE), NULL, 10) : 0;
        if (next.is_error && copy >= 1 && copy <= count) {
            usable[copy - 1] = false;
            dropped = true;
        }
    }
    return dropped;
}

bool copies_compile(Tester *tester, const Original *original, const Edit *edits, int count,
                    bool *usable) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
        Buffer text = {0};
        add_all(&text, original, edits, count, usable);
        CompileResult result = tester_compile(tester, original->source, &text);
        buffer_free(&text);
        if (result != COMPILE_REFUSED ||
            !drop_refused(buffer_text(&tester->messages), usable, count)) {
            return result == COMPILE_DONE;
        }
    }
    return false;
}
