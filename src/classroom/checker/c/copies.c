#include "classroom/checker/c/copies.h"

#include "base/embedded.h"
#include "classroom/checker/c/editor.h"
#include "classroom/checker/c/messages.h"
#include "classroom/checker/c/program.h"
#include "classroom/checker/c/switches.h"

#include <stdlib.h>
#include <string.h>

// clang stops after 20 errors, so one round may not find every copy that does not compile.
enum { MOST_ROUNDS = 4 };

// Of the copies' code in one program. The lab's clang takes about a second for this much.
enum { MOST_BYTES = 40000 };

typedef struct {
    const char *source;
    const Exercise *exercise;
    Outline outline;
    Switches switches;
    Body body;
} Copier;

static bool is_copied(const Copier *copier, const Function *function, const CodePatch *patch) {
    const Function *own = outline_find(&copier->outline, copier->exercise->name);
    bool changes_a_helper =
        patch->splices[0]->at < own->start || patch->splices[patch->count - 1]->at > own->end;
    return function == own || (changes_a_helper && editor_takes(function, copier->exercise));
}

// For a patch that no switch can hold. Macros give the functions their new names.
static void add_whole_copy(Buffer *out, const Copier *copier, const CodePatch *patch, int copy) {
    Buffer code = {0};
    Buffer ending = {0};
    buffer_format(out, COPY_STARTS, copy);
    for (int i = 0; i < copier->outline.count; i++) {
        const Function *function = &copier->outline.functions[i];
        if (is_copied(copier, function, patch)) {
            Phrase name = token_text(function->name);
            buffer_format(out, "#define %s flappy_%d_%s\n", name.text, copy, name.text);
            buffer_format(&ending, "#undef %s\n", name.text);
            patch_write(patch, function->start, function->end, &code);
            buffer_add(&code, "\n");
        }
    }
    program_add_code(out, buffer_text(&code));
    buffer_add(out, buffer_text(&ending));
    buffer_free(&code);
    buffer_free(&ending);
}

// Lowers `*count` to as many as fit.
static CompileResult compile(Tester *tester, Copier *copier, const CodePatch *patches, int *count,
                             const bool *usable) {
    Buffer copies = {0};
    Buffer table = {0};
    int copy = 1;
    for (; copy <= *count && copier->switches.size + copies.size < MOST_BYTES; copy++) {
        const CodePatch *patch = &patches[copy - 1];
        if (usable[copy - 1] && !switches_add(&copier->switches, patch, copy)) {
            add_whole_copy(&copies, copier, patch, copy);
            buffer_format(&table, "case %d: return (void (*)(void))flappy_%d_%s;\n", copy, copy,
                          copier->exercise->name);
        }
    }
    *count = copy - 1;
    buffer_format(&copies,
                  COPY_STARTS
                  "void (*flappy_copy(int copy))(void) { switch (copy) {\n%s} return 0; }",
                  0, buffer_text(&table));
    char *switched = switches_apply(&copier->switches, copier->source);
    Buffer text = {.failed = !switched};
    buffer_format(&text, "%s" COPY_STARTS "%s", embedded_find("exercises/switches.h")->data, 0,
                  switched ? switched : "");
    CompileResult result = tester_compile(tester, text.failed ? NULL : text.bytes, &copies);
    free(switched);
    buffer_free(&text);
    buffer_free(&table);
    buffer_free(&copies);
    return result;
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

static void prepare(Copier *copier, const char *source, const Exercise *exercise) {
    copier->source = source;
    copier->exercise = exercise;
    copier->outline = source_outline(source);
    outline_need(&copier->outline, exercise->name);
    for (int i = 0; i < copier->outline.count; i++) {
        const Function *function = &copier->outline.functions[i];
        if (editor_takes(function, exercise) && body_read(&copier->body, function)) {
            switches_find(&copier->switches, &copier->body);
        }
    }
}

int copies_load(Tester *tester, const char *source, const Exercise *exercise,
                const CodePatch *patches, int count, bool *usable) {
    Copier *copier = tester_got_memory(tester, calloc(1, sizeof *copier));
    CompileResult result = copier ? COMPILE_REFUSED : COMPILE_NOT_RUN;
    if (copier) {
        prepare(copier, source, exercise);
    }
    for (int round = 0; round < MOST_ROUNDS && result == COMPILE_REFUSED; round++) {
        result = compile(tester, copier, patches, &count, usable);
        if (result == COMPILE_REFUSED &&
            !drop_refused(buffer_text(&tester->messages), usable, count)) {
            copier->switches.count = 0; // one is where C wants a constant, so all are copied whole
        }
    }
    if (result != COMPILE_DONE) {
        memset(usable, 0, (size_t)count * sizeof *usable);
    }
    free(copier);
    return count;
}
