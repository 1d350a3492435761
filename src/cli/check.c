#include "checker/gradebook.h"
#include "checker/source.h"
#include "cli/args.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef void GradeWriter(FILE *out, const char *file, const Grade *grade);

static Status worse(Status a, Status b) {
    return a > b ? a : b;
}

// A file that is there but cannot be read still gets its row, so no student drops off the list.
static Status refuse_file(const char *path, const Error *reason, GradeWriter *write) {
    if (write != gradebook_write_text && file_exists(path)) {
        Grade grade = grade_refusal(reason);
        write(stdout, path, &grade);
    }
    error_print(reason);
    return STATUS_BAD_INPUT;
}

static Status report(const char *path, const Grade *grade, GradeWriter *write) {
    write(stdout, path, grade);
    if (grade->stray_error.text[0]) {
        Error note;
        error_set(&note, "%s does not compile, outside the exercises: %s", path,
                  grade->stray_error.text);
        error_print(&note);
        return STATUS_FAILED;
    }
    return grade_count(grade, RESULT_PASS) == EXERCISE_COUNT ? STATUS_DONE : STATUS_FAILED;
}

static Status check_files(Grader *grader, const Args *args, GradeWriter *write, Error *error) {
    if (write == gradebook_write_csv) {
        gradebook_write_csv_heading(stdout);
    }
    Status status = STATUS_DONE;
    for (int i = 0; i < args->operand_count; i++) {
        const char *path = args->operands[i];
        Error reason;
        char *text = source_read(path, &reason);
        if (!text) {
            status = refuse_file(path, &reason, write);
            continue;
        }
        Grade grade;
        bool checked = grader_check(grader, path, text, &grade, error);
        free(text);
        if (!checked || process_interrupted()) {
            return STATUS_FAILED;
        }
        if (i > 0 && write == gradebook_write_text) {
            putchar('\n');
        }
        status = worse(status, report(path, &grade, write));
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
    GradeWriter *write = args_flag(args, "json")  ? gradebook_write_json
                         : args_flag(args, "csv") ? gradebook_write_csv
                                                  : gradebook_write_text;
    Status status = STATUS_FAILED;
    process_hold_interrupts();
    Grader *grader = grader_open(error);
    if (grader) {
        status = check_files(grader, args, write, error);
        grader_close(grader);
    }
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
