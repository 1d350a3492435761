#include "classroom/checker/language.h"

#include "classroom/checker/c/bad_lines.h"
#include "classroom/checker/c/compile_error.h"
#include "classroom/checker/c/copies.h"
#include "classroom/checker/c/editor.h"
#include "classroom/checker/c/faults.h"
#include "classroom/checker/c/program.h"
#include "classroom/checker/c/tracer.h"
#include "classroom/checker/script/blocks.h"
#include "classroom/checker/script/edits.h"
#include "classroom/checker/script/faults.h"
#include "classroom/checker/script/loading.h"

const LanguageFacts LANGUAGES[LANGUAGE_COUNT] = {
    [LANGUAGE_C] = {"C", "c", "c", "c cpp cc cxx", "is C, which flappy-lab.html marks",
                    "is not a C file"},
    [LANGUAGE_PYTHON] = {"Python", "python", "py", "py",
                         "is Python, which flappy-lab-python.html marks", "is not a Python file"},
    [LANGUAGE_JAVASCRIPT] = {"JavaScript", "javascript", "js", "js mjs",
                             "is JavaScript, which flappy-lab-javascript.html marks",
                             "is not a JavaScript file"},
};

Outline language_outline(Language language, const char *source) {
    return language == LANGUAGE_C ? source_outline(source) : blocks_outline(language, source);
}

char *language_keep_only(Language language, const char *source, const char *function) {
    return language == LANGUAGE_C ? source_keep_only(source, function)
                                  : blocks_keep_only(language, source, function);
}

void language_add_program(Language language, Buffer *out, const char *source) {
    if (language == LANGUAGE_C) {
        program_of_source(out, source);
    } else {
        loading_add_program(out, source);
    }
}

void language_add_right_function(Language language, Buffer *out, const Exercise *exercise) {
    if (language == LANGUAGE_C) {
        buffer_format(out, "\n%s %s%s { %s }", exercise->task->returns, exercise->name,
                      program_parameters(exercise).text, exercise->right_body);
    } else {
        loading_add_right_function(language, out, exercise);
    }
}

Diagnosis language_explain_refusal(Language language, const char *messages, const char *source) {
    return language == LANGUAGE_C ? compile_error_explain(messages, source)
                                  : loading_explain_refusal(messages);
}

char *language_remove_bad_line(Language language, const char *source, const char *messages,
                               Diagnosis *found) {
    if (language == LANGUAGE_C) {
        return bad_line_remove(source, messages, found);
    }
    *found = loading_explain_refusal(messages);
    return blocks_remove_statement(language, source, found->line);
}

bool language_find_fault(Language language, Diagnosis *diagnosis, const char *source,
                         const Exercise *exercise) {
    return language == LANGUAGE_C ? faults_find(diagnosis, source, exercise)
                                  : script_faults_find(language, diagnosis, source, exercise);
}

void language_read_edits(Language language, Reading *reading, const char *source,
                         const Exercise *exercise) {
    if (language == LANGUAGE_C) {
        editor_read(reading, source, exercise);
    } else {
        edits_read(language, reading, source, exercise);
    }
}

int language_load_copies(Tester *tester, const char *source, const Exercise *exercise,
                         const CodePatch *patches, int count, bool *usable) {
    return tester->toolchain->language == LANGUAGE_C
               ? copies_load(tester, source, exercise, patches, count, usable)
               : loading_load_copies(tester, source, patches, count, usable);
}

Answer language_trace(Tester *tester, const char *source, const Exercise *exercise,
                      const Case *input, Trace *trace) {
    return tester->toolchain->language == LANGUAGE_C
               ? tracer_run(tester, source, exercise, input, trace)
               : loading_trace(tester, source, exercise, input, trace);
}
