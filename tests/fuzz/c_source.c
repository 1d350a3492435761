// Whatever a student hands in and whatever a compiler says of it, the checker reads both, and its
// copies of the file keep their lines. The input is the file, a line of "====", and the messages.
#include "require.h"

#include "classroom/checker/c/bad_lines.h"
#include "classroom/checker/c/compile_error.h"
#include "classroom/checker/c/editor.h"
#include "classroom/checker/c/faults.h"
#include "classroom/checker/c/messages.h"
#include "classroom/checker/c/probes.h"
#include "classroom/checker/c/program.h"
#include "classroom/checker/c/saved.h"
#include "classroom/checker/c/source.h"

#include <string.h>

static int count_lines(const char *text) {
    return source_line_at(text, text + strlen(text));
}

static void check_copy(const char *source, char *copy) {
    require(!copy || count_lines(copy) == count_lines(source));
    free(copy);
}

static void check_source(const char *source) {
    Outline outline = source_outline(source);
    for (int i = 0; i < outline.count; i++) {
        const Function *function = &outline.functions[i];
        require(function->start >= source && function->end >= function->start);
    }
    check_copy(source, source_keep_only(source, "rects_hit"));
    check_copy(source, source_guard_ends(source, "abort();"));
    check_copy(source, source_fill_blanks(source, " = 0", " 0"));
    Buffer program = {0};
    program_of_source(&program, source);
    buffer_free(&program);
}

// Only code that compiles gets this far, but with macros that can look like anything.
static void check_search(const char *source) {
    static Probes probes;
    static Reading reading;
    const Exercise *exercise = exercise_find("rects_hit");
    char *probed = probes_add(&probes, source, exercise->name);
    require(!probed || !probed[0] || count_lines(probed) == count_lines(source));
    free(probed);
    faults_find(&(Diagnosis){0}, source, exercise);
    reading.count = 0;
    editor_read(&reading, source, exercise);
    buffer_free(&reading.words);
}

static void check_messages(const char *source, const char *messages) {
    Paragraph warnings = {""};
    Diagnosis found;
    messages_add_warnings(messages, source, &warnings);
    require(compile_error_explain(messages, source).line >= 0);
    check_copy(source, bad_line_remove(source, messages, &found));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const char DIVIDER[] = "====\n";
    char *text = strndup((const char *)bytes, size);
    const char *divider = strstr(text, DIVIDER);
    char *source = strndup(text, divider ? (size_t)(divider - text) : size);
    saved_tidy(source);
    check_source(source);
    check_search(source);
    check_messages(source, divider ? divider + strlen(DIVIDER) : "");
    free(source);
    free(text);
    return 0;
}
