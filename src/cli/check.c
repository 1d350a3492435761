#include "checker/gradebook.h"
#include "checker/native/toolchain.h"
#include "checker/source.h"
#include "cli/args.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static Status report(const MarkSheet *sheet, const Args *args) {
    Buffer out = {0};
    if (args_flag(args, "json")) {
        gradebook_add_json(&out, sheet);
    } else if (args_flag(args, "csv")) {
        gradebook_add_csv(&out, gradebook_columns(0, 0), sheet);
    } else {
        gradebook_add_text(&out, sheet);
    }
    fputs(buffer_text(&out), stdout);
    buffer_free(&out);
    const Grade *grade = &sheet->grade;
    for (int i = 0; i < grade->bad_line_count; i++) {
        Error note;
        error_set(&note, "%s does not compile, outside the exercises: %s", sheet->files[0],
                  grade->bad_lines[i].diagnosis.hint.text);
        error_print(&note);
    }
    bool passes = grade_passed(grade, grade->checked) == exercises_count(grade->checked);
    return passes && grade->bad_line_count == 0 ? STATUS_DONE : STATUS_FAILED;
}

static Status check_files(NativeToolchain *native, const Cases *cases, const Args *args,
                          Error *error) {
    if (args_flag(args, "csv")) {
        Buffer out = {0};
        gradebook_add_csv_heading(&out, gradebook_columns(0, 0));
        fputs(buffer_text(&out), stdout);
        buffer_free(&out);
    }
    Status status = STATUS_DONE;
    for (int i = 0; i < args->operand_count; i++) {
        const char *path = args->operands[i];
        const char *name = path_name(path);
        Phrase student = text_format("%.*s", (int)strcspn(name, "."), name);
        MarkSheet sheet = {.student = student.text, .files = {path, path}};
        Error reason;
        char *text = file_read_text(path, MAX_SOURCE_BYTES, &reason);
        bool checked = true;
        if (text) {
            source_tidy(text);
            compiler_look_beside(&native->compiler, path);
            Work work = {text, NULL, grade_exercises_in(text)};
            checked = grade_work(&sheet.grade, &work, cases, &native->toolchain, error);
            free(text);
        } else {
            error_print(&reason);
            status = STATUS_BAD_INPUT;
            checked =
                grade_refuse(&sheet.grade, exercises_of_handout(false), reason.message, error);
        }
        Status result = checked && file_exists(path) ? report(&sheet, args) : STATUS_FAILED;
        grade_free(&sheet.grade);
        status = result > status ? result : status;
        if (!checked || process_interrupted()) {
            return STATUS_FAILED;
        }
        if (fflush(stdout) != 0) {
            error_set(error, "cannot write the output: %s", strerror(errno));
            return STATUS_FAILED;
        }
    }
    return status;
}

static Status run(const Args *args, Error *error) {
    if (args->operand_count == 0) {
        error_set(error, "name the file to check: flappy check exercises.c");
        return STATUS_BAD_INPUT;
    }
    if (args_flag(args, "json") && args_flag(args, "csv")) {
        error_set(error, "choose --json or --csv, not both");
        return STATUS_BAD_INPUT;
    }
    if (!process_supported(error)) {
        return STATUS_FAILED;
    }
    Status status = STATUS_FAILED;
    process_hold_interrupts();
    Cases *cases = cases_make_all();
    NativeToolchain native;
    if (cases && native_toolchain_open(&native, error)) {
        status = check_files(&native, cases, args, error);
        native_toolchain_close(&native);
    }
    free(cases);
    process_release_interrupts();
    return status;
}

const Command COMMAND_CHECK = {
    .name = "check",
    .operands = "FILE.c...",
    .summary = "Test answers to the exercises",
    .details =
        "Compiles each file with $CC, or else cc, and compares its functions with the\n"
        "collision library. It exits with 0 only if they all pass. The code runs with your\n"
        "own rights, so read a stranger's file first. Put -- before a name that starts with -.",
    .options = (const Option[]){{"json", NULL, "Print a line of JSON for each exercise"},
                                {"csv", NULL, "Print a spreadsheet, with a row for each file"},
                                {0}},
    .run = run,
};
