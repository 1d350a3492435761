#include "support/unit.h"

#include "classroom/marking/report.h"
#include "platform/process.h"

#include <stdlib.h>

static const char FIXTURES[] = "tests/fixtures/exports";

static const char ANSWER[] = "bool rects_hit(Rect a, Rect b) { return true; }";
static const char EXTRA[] = "double bounce_x(Rect a, Rect b, double dx) { return 0; }";
static const char STUB[] = "bool rects_hit(Rect a, Rect b) { return TODO; }";

// A path ends in a slash for a folder, or starts with ? for an untouched handout.
static void add_path(Export *export, const char *path) {
    const char *text = ANSWER;
    if (*path == '?') {
        text = STUB;
        path++;
    } else if (strstr(path, "extra")) {
        text = EXTRA;
    } else if (strstr(path, "-09.txt") || strstr(path, "notes.txt")) {
        text = "Some words.";
    }
    Error error;
    assert_true(path[strlen(path) - 1] == '/'
                    ? export_add_folder(export, path, &error)
                    : export_add_file(export, path, 0, text, strlen(text), &error));
}

// Frees the export.
static Roster roster_of(Export *export) {
    Roster roster = {0};
    Error error;
    assert_true(roster_add_export(&roster, export, "top", 0, &error));
    export_free(export);
    return roster;
}

static const char *within_top(const char *path) {
    return path + strlen("top/");
}

// A fixture lists an export's paths. Its lines that start with > say what must come of them.
static void check_fixture(void *count, const char *name, bool is_folder, time_t modified) {
    Error error;
    char *text = file_read_text(path_join(FIXTURES, name).text, 1 << 16, &error);
    Export export = {0};
    Buffer expected = {0};
    char *rest = text;
    for (const char *line; (line = text_next_line(&rest));) {
        if (line[0] == '>') {
            buffer_format(&expected, "%s\n", line + strlen("> "));
        } else if (line[0] && line[0] != '#') {
            add_path(&export, line);
        }
    }
    Roster roster = roster_of(&export);
    Buffer found = {0};
    buffer_format(&found, "%s\n", buffer_text(&roster.found));
    for (int i = 0; i < roster.count; i++) {
        const MarkSheet *sheet = &roster.students[i]->sheet;
        buffer_format(&found, "%s: %s\n", sheet->student,
                      sheet->is_unread ? "nothing" : within_top(sheet->files[0]));
    }
    for (int i = 0; i < roster.unmarked_count; i++) {
        buffer_format(&found, "%s %s\n", within_top(roster.unmarked[i].path),
                      roster.unmarked[i].why);
    }
    assert_string_equal(buffer_text(&found), buffer_text(&expected));
    ++*(int *)count;
    buffer_free(&found);
    buffer_free(&expected);
    roster_free(&roster);
    free(text);
}

static void each_fixture_gives_its_students_and_accounts_for_the_rest(void **state) {
    int count = 0;
    folder_list(FIXTURES, check_fixture, &count);
    assert_true(count > 0);
}

// Gives "student=the file to be marked;" for each, with - where there is none.
static Paragraph rows_of(const char *const *files) {
    Export export = {0};
    for (; *files; files++) {
        add_path(&export, *files);
    }
    Roster roster = roster_of(&export);
    Paragraph found = {""};
    for (int i = 0; i < roster.count; i++) {
        const MarkSheet *sheet = &roster.students[i]->sheet;
        paragraph_add(&found, "%s=%s;", sheet->student,
                      sheet->is_unread ? "-" : strrchr(sheet->files[0], '/') + 1);
    }
    roster_free(&roster);
    return found;
}

#define assert_roster(expected, ...)                                                               \
    assert_string_equal(rows_of((const char *[]){__VA_ARGS__, NULL}).text, expected)

static void folders_and_loose_files_are_students(void **state) {
    assert_roster("a b=exercises.c; d=d.c.txt; e=-; f=-; g=g.C;", "a b/mywork/exercises.c", "g.C",
                  "d.c.txt", "e/", "f.pdf", "marks.csv", "exercises.h", ".git/x.c", "notes.txt");
    assert_roster("a=a.c; b=b.c; c=c.c;", "a.c", "b.c", "c.c");
    assert_roster("a=exercises.c; c=exercises.c;", "9b/", "9b/a/exercises.c", "9b/c/exercises.c");
    assert_roster("a=exercises.c; b=-;", "Blue/a/exercises.c", "Blue/b/photo.png");
    assert_roster("a=aufgabe.c; b=aufgabe.c;", "a/Arbeit/aufgabe.c", "b/Arbeit/aufgabe.c");
    assert_roster("a=lab_1_2_x.c; b=y_1_2_x.c;", "a/lab_1_2_x.c", "b/y_1_2_x.c");
}

static void one_students_folder_is_one_row(void **state) {
    assert_roster("a b=exercises.c;", "a b/mywork/exercises.c");
    assert_roster("a=exercises.c;", "a/exercises.c", "a/build/a.out");
    assert_roster("top=exercises.c;", "exercises.c", "exercises.h", "notes.txt.pdf", "build/");
    assert_roster("top=exercises.c;", "exercises.c", "exercises_old.c", "extra.c");
}

static void without_evidence_each_file_gets_a_row(void **state) {
    assert_roster("exercises=exercises.c; exercises (1)=exercises (1).c;", "exercises.c",
                  "exercises (1).c");
    assert_roster("Blue/03=exercises.c; Red/01=exercises.c; Red/02=exercises.c;",
                  "Red/01/exercises.c", "Red/02/exercises.c", "Blue/03/exercises.c");
    assert_roster("1001=exercises_1001.c; 1002=exercises_1002.c;", "exercises_1001.c",
                  "exercises_1002.c");
    assert_roster("a=a.c; top=top.c;", "a.c", "top.c");
    assert_roster("a=a.c; a (1)=a (1).c;", "a.c", "a (1).c");
    assert_roster("a=a.c; a=a.c;", "p1/a.c", "p2/a.c");
    assert_roster("hw_26_11_3_a=hw_26_11_3_a.c; hw_26_11_4_b=hw_26_11_4_b.c;", "hw_26_11_3_a.c",
                  "hw_26_11_4_b.c");
    assert_roster("a=1.c; a=2.c;", "x/Submitted files/a/1.c", "y/Submitted files/a/2.c");
    assert_roster("a=exercises.c; late/b=exercises.c; late/d=exercises.c;", "a/exercises.c",
                  "late/b/exercises.c", "late/d/exercises.c");
}

static void numbered_files_in_nobodys_folder_get_a_row_each(void **state) {
    assert_roster("Lab 4/exercises=exercises.c; Lab 4/exercises(1)=exercises(1).c; "
                  "Lab 5/exercises=exercises.c; Lab 5/exercises(1)=exercises(1).c;",
                  "Lab 4/exercises.c", "Lab 4/exercises(1).c", "Lab 5/exercises.c",
                  "Lab 5/exercises(1).c");
    assert_roster("exercises=exercises.c; exercises copy=exercises copy.c; "
                  "exercises copy 2=exercises copy 2.c;",
                  "exercises.c", "exercises copy.c", "exercises copy 2.c");
    assert_roster("a=exercises.c; b=exercises.c;", "a/exercises.c", "a/exercises copy.c",
                  "b/exercises.c");
}

static void a_stray_file_costs_nobody_their_name(void **state) {
    assert_roster("fig=collide.c; kiwi=exercises_kiwi.c; lime=exercises_lime.c; plum=collide.c;",
                  "kiwi/exercises_kiwi.c", "lime/exercises_lime.c", "lime/Untitled1.c",
                  "plum/collide.c", "fig/collide.c");
    assert_roster("kiwi=exercises_kiwi.c;", "kiwi/exercises_kiwi.c",
                  "kiwi/exercises-DESKTOP-4F2.c");
    assert_roster("kiwi=exercises.c; lime=exercises.c;", "Rubric.pdf", "Blue/kiwi/exercises.c",
                  "Blue/lime/exercises.c");
}

static void a_folder_that_may_be_a_students_stays_in_its_rows_names(void **state) {
    assert_roster(
        "kiwi/exercises=exercises.c; kiwi/part1=part1.c; kiwi/part2=part2.c; lime=exercises.c;",
        "kiwi/exercises.c", "kiwi/part1.c", "kiwi/part2.c", "lime/exercises.c");
    assert_roster("kiwi/monday=exercises.c; kiwi/tuesday=exercises.c; lime=exercises.c;",
                  "kiwi/monday/exercises.c", "kiwi/tuesday/exercises.c", "lime/exercises.c");
    assert_roster("late=exercises.c; Mon/kiwi=exercises.c; Mon/lime=exercises.c; Tue/fig=-; "
                  "Tue/plum=exercises.c;",
                  "Mon/kiwi/exercises.c", "Mon/lime/exercises.c", "Tue/plum/exercises.c",
                  "Tue/fig/essay.pdf", "late/exercises.c");
    assert_roster("Biology/kiwi=exercises.c; Physics/lime=exercises.c;", "Biology/kiwi/exercises.c",
                  "Physics/lime/exercises.c");
}

static void students_with_a_long_start_to_their_names_in_common_are_two(void **state) {
    char paths[2][400];
    snprintf(paths[0], sizeof paths[0], "%0300da/exercises.c", 0);
    snprintf(paths[1], sizeof paths[1], "%0300db/exercises.c", 0);
    Export export = {0};
    add_path(&export, paths[0]);
    add_path(&export, paths[1]);
    Roster roster = roster_of(&export);
    assert_int_equal(roster.count, 2);
    roster_free(&roster);
}

static void the_latest_attempt_with_work_in_it_is_marked(void **state) {
    assert_roster("a=exercises (10).c; b=mine.c; d=new.c;", "a/exercises.c", "a/exercises (10).c",
                  "a/exercises (2).c", "?b/exercises-2.c", "b/mine.c", "d/old/2.c", "d/new.c");
}

static void a_pages_name_keeps_the_letters_and_nothing_else(void **state) {
    Export export = {0};
    add_path(&export, "Kiwi Lévy/exercises.c");
    add_path(&export, "林 \xE2\x80\x8F#?\xFF\\Kiwi%.c");
    Roster roster = roster_of(&export);
    assert_string_equal(report_file_name(&roster, 0).text, "001-kiwi-lévy.html");
    assert_string_equal(report_file_name(&roster, 1).text, "002-林-kiwi.html");
    roster_free(&roster);
}

static void an_export_past_its_limits_is_refused(void **state) {
    Export export = {.seen = MAX_EXPORT_FILES - 1};
    Error error;
    assert_true(export_add_file(&export, "a.c", 0, "", 0, &error));
    assert_false(export_add_file(&export, "b.c", 0, "", 0, &error));
    assert_contains(error.message, "too many files");
    export_free(&export);
    export.bytes = ((size_t)MAX_EXPORT_MIB << 20) - 1;
    assert_true(export_add_file(&export, "a.c", 0, ";", 1, &error));
    assert_false(export_add_file(&export, "b.c", 0, ";", 1, &error));
    assert_contains(error.message, "too large");
    export_free(&export);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fixture_gives_its_students_and_accounts_for_the_rest),
        cmocka_unit_test(folders_and_loose_files_are_students),
        cmocka_unit_test(one_students_folder_is_one_row),
        cmocka_unit_test(without_evidence_each_file_gets_a_row),
        cmocka_unit_test(numbered_files_in_nobodys_folder_get_a_row_each),
        cmocka_unit_test(a_stray_file_costs_nobody_their_name),
        cmocka_unit_test(a_folder_that_may_be_a_students_stays_in_its_rows_names),
        cmocka_unit_test(students_with_a_long_start_to_their_names_in_common_are_two),
        cmocka_unit_test(a_pages_name_keeps_the_letters_and_nothing_else),
        cmocka_unit_test(the_latest_attempt_with_work_in_it_is_marked),
        cmocka_unit_test(an_export_past_its_limits_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
