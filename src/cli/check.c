#include "classroom/checker/quote.h"
#include "classroom/marking/native/gather.h"
#include "classroom/marking/native/marking.h"
#include "classroom/marking/native/report_folder.h"
#include "classroom/marking/report.h"
#include "cli/args.h"
#include "cli/handout.h"
#include "platform/process.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    bool json, csv, is_confined;
    const char *report; // the folder, or NULL
    ExerciseSet only;
    Roster roster;
    MarkColumns columns;
    Status status;
} Checking;

static void note_status(Checking *checking, Status status) {
    checking->status = status > checking->status ? status : checking->status;
}

// Messages hold students' text, which a terminal must not obey.
static void print_message(const char *text) {
    Buffer safe = {0};
    quote_terminal(&safe, text);
    Error message;
    error_set(&message, "%s", buffer_text(&safe));
    error_print(&message);
    buffer_free(&safe);
}

// On a terminal it is one line, written over; in a log, a line for every tenth of the class.
static void show_progress(int marked, int count) {
    enum { SMALLEST_CLASS = 2, LOG_LINES = 10 };
    if (count < SMALLEST_CLASS) {
        return;
    }
    bool is_terminal = isatty(STDERR_FILENO);
    if (is_terminal && marked < count) {
        fprintf(stderr, "Marked %d of %d\r", marked, count);
    } else if (!is_terminal && marked > 0 &&
               marked * LOG_LINES / count > (marked - 1) * LOG_LINES / count) {
        fprintf(stderr, "Marked %d of %d\n", marked, count);
    }
}

static void clear_progress(int count) {
    if (count > 1 && isatty(STDERR_FILENO)) {
        fprintf(stderr, "%*s\r", (int)strlen(text_format("Marked %d of %d", count, count).text),
                "");
    }
}

static void add_result(Buffer *out, const Checking *checking, int student) {
    const MarkSheet *sheet = &checking->roster.students[student]->sheet;
    if (checking->json) {
        gradebook_add_json(out, sheet);
    } else if (checking->csv) {
        if (student == 0) {
            gradebook_add_csv_heading(out, checking->columns);
        }
        gradebook_add_csv(out, checking->columns, sheet);
    } else {
        buffer_add(out, student > 0 ? "\n" : "");
        gradebook_add_text(out, sheet);
    }
}

static bool print_student(void *context, int student, Error *error) {
    Checking *checking = context;
    const MarkSheet *sheet = &checking->roster.students[student]->sheet;
    const Grade *grade = &sheet->grade;
    Buffer out = {0};
    add_result(&out, checking, student);
    clear_progress(checking->roster.count);
    bool written = !out.failed && fputs(buffer_text(&out), stdout) >= 0 && fflush(stdout) == 0;
    buffer_free(&out);
    if (!written) {
        return error_set(error, "cannot write the output: %s", strerror(errno));
    }
    for (int i = 0; i < grade->bad_line_count; i++) {
        Paragraph note = {""};
        paragraph_add(&note, "%s does not compile, outside the exercises: %s", sheet->files[0],
                      gradebook_quoted_hint(&grade->bad_lines[i]).text);
        print_message(note.text);
    }
    if (grade->bad_line_count > 0 ||
        grade_passed(grade, grade->checked) < exercises_count(grade->checked)) {
        note_status(checking, STATUS_FAILED);
    }
    show_progress(student + 1, checking->roster.count);
    return true;
}

// The report lists the files that are not marked, if there is one.
static void tell_what_was_found(const Checking *checking) {
    const Roster *roster = &checking->roster;
    Buffer words = {0};
    if (roster->found.size > 0) {
        quote_terminal(&words, roster->found.bytes);
        buffer_add(&words, "\n");
    }
    for (int i = 0; i < roster->unmarked_count && !checking->report; i++) {
        buffer_add(&words, "Not marked: ");
        quote_terminal(&words, roster->unmarked[i].path);
        buffer_format(&words, " %s.\n", roster->unmarked[i].why);
    }
    fputs(buffer_text(&words), stderr);
    buffer_free(&words);
}

// A path that cannot be read does not stop the others.
static void gather(Checking *checking, const char *path) {
    Error problem = {""};
    if (!gather_path(&checking->roster, path, checking->only, &problem)) {
        print_message(problem.message);
        note_status(checking, STATUS_BAD_INPUT);
    }
}

// With no path given, the handouts in the current folder that the exercises are in.
static bool gather_handouts(Checking *checking, Error *error) {
    bool only_extras = checking->only && !(checking->only & exercises_of_handout(false));
    const char *name = only_extras ? "extra.c" : "exercises.c";
    if (!file_exists(name)) {
        return error_set(error,
                         "there is no %s here. Name a file, a folder or a zip to check, or get the "
                         "exercises with: flappy exercises %sDIR",
                         name, only_extras ? "--extra " : "");
    }
    ExerciseSet only = checking->only;
    ExerciseSet extras =
        only_extras || !file_exists("extra.c") ? 0 : only & exercises_of_handout(true);
    checking->only = only & ~extras;
    gather(checking, name);
    if (extras) {
        checking->only = extras;
        gather(checking, "extra.c");
    }
    checking->only = only;
    return true;
}

static bool read_options(Checking *checking, const Args *args, Error *error) {
    const char *only = args_value(args, "only");
    checking->json = args_flag(args, "json");
    checking->csv = args_flag(args, "csv");
    checking->report = args_value(args, "report");
    if (checking->json && checking->csv) {
        return error_set(error, "choose --json or --csv, not both");
    }
    if (checking->report && !checking->report[0]) {
        return error_set(error, "--report needs the name of a folder");
    }
    return !only || exercises_read(only, &checking->only, error) || error_prefix(error, "--only: ");
}

// Anything but one file.
static bool is_class(const Args *args) {
    return args->operand_count > 1 ||
           (args->operand_count == 1 && gather_is_export(args->operands[0]));
}

static bool choose_confinement(Checking *checking, const Args *args, Error *error) {
    if (args_flag(args, "unconfined")) {
        return true;
    }
    checking->is_confined = process_can_confine();
    if (checking->is_confined || !is_class(args)) {
        return true;
    }
    return error_set(error,
                     "this system cannot confine students' code, so it checks one file at a time.\n"
                     "Mark the class in the lab, flappy-lab.html, which confines it in a browser.\n"
                     "Or add --unconfined, and the code can do whatever you can.");
}

static Status mark(Checking *checking, Error *error) {
    const char *report = checking->report;
    if (report && !make_folders(report, error)) {
        return errno == ENOTDIR ? STATUS_BAD_INPUT : STATUS_FAILED;
    }
    if (report && !report_folder_check(report, &checking->roster, error)) {
        return STATUS_BAD_INPUT;
    }
    tell_what_was_found(checking);
    checking->columns = gradebook_columns(checking->only, roster_exercises(&checking->roster));
    show_progress(0, checking->roster.count);
    process_hold_interrupts();
    bool marked =
        marking_run(&checking->roster, checking->is_confined, print_student, checking, error);
    process_release_interrupts();
    if (!marked ||
        (report && !report_folder_save(report, &checking->roster, checking->columns, error))) {
        return STATUS_FAILED;
    }
    if (report) {
        fprintf(stderr, "Open %s in a browser.\n", path_join(report, REPORT_INDEX).text);
    }
    return checking->status;
}

static Status run(const Args *args, Error *error) {
    Checking checking = {0};
    if (!process_supported(error)) {
        return STATUS_FAILED;
    }
    if (!read_options(&checking, args, error) || !choose_confinement(&checking, args, error) ||
        (args->operand_count == 0 && !gather_handouts(&checking, error))) {
        return STATUS_BAD_INPUT;
    }
    for (int i = 0; i < args->operand_count; i++) {
        gather(&checking, args->operands[i]);
    }
    Status status = checking.roster.count > 0 ? mark(&checking, error) : STATUS_BAD_INPUT;
    roster_free(&checking.roster);
    return status;
}

static const Option OPTIONS[] = {
    {"only", "NAME,NAME", "Check just these exercises"},
    {"json", NULL, "Print a line of JSON for each exercise"},
    {"csv", NULL, "Print a spreadsheet, with a row for each student"},
    {"report", "DIR", "Write a page for each student, and the marks for a gradebook"},
    {"unconfined", NULL, "Run the code with all your rights, where it cannot be confined"},
    {0},
};

const Command COMMAND_CHECK = {
    .name = "check",
    .operands = "[PATH]...",
    .summary = "Test answers to the exercises, or mark a class",
    .details =
        "A PATH is a C file, or a class: a folder or a zip, such as a learning platform exports.\n"
        "With none, it checks exercises.c. It compiles each file with $CC, or else cc, and\n"
        "exits with 0 only if every function passes. On Linux the code is confined; elsewhere\n"
        "a class needs the lab or --unconfined. Put -- before a name that starts with -.",
    .options = OPTIONS,
    .run = run,
};
