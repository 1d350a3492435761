#include "support/unit.h"

#include "classroom/marking/roster.h"

static const char ANSWER[] = "bool rects_hit(Rect a, Rect b) { return true; }";
static const char STUB[] = "bool rects_hit(Rect a, Rect b) { return TODO; }";

// Each file is a path, which ends in a slash for a folder, or starts with ? for an untouched
// handout. Gives "student=the file to be marked;" for each, with - where there is none.
static Paragraph roster_of(const char *const *files) {
    Export export = {0};
    Roster roster = {0};
    Error error;
    for (; *files; files++) {
        const char *text = **files == '?' ? STUB : ANSWER;
        const char *path = *files + (**files == '?');
        assert_true(path[strlen(path) - 1] == '/'
                        ? export_add_folder(&export, path, &error)
                        : export_add_file(&export, path, 0, text, strlen(text), &error));
    }
    assert_true(roster_add_export(&roster, &export, "top", 0, &error));
    Paragraph found = {""};
    for (int i = 0; i < roster.count; i++) {
        const MarkSheet *sheet = &roster.students[i]->sheet;
        paragraph_add(&found, "%s=%s;", sheet->student,
                      sheet->is_unread ? "-" : strrchr(sheet->files[0], '/') + 1);
    }
    roster_free(&roster);
    export_free(&export);
    return found;
}

#define assert_roster(expected, ...)                                                               \
    assert_string_equal(roster_of((const char *[]){__VA_ARGS__, NULL}).text, expected)

static void moodles_names_are_read_and_namesakes_kept_apart(void **state) {
    assert_roster(
        "A B=1.c; A B=2.c; C_D=C_D_3_assignsubmission_file_3.c; E=-;",
        "course/A B_1_assignsubmission_file_/1.c", "course/A B_2_assignsubmission_file/x/2.c",
        "course/A B_2_assignsubmission_onlinetext_/onlinetext.html",
        "course/C_D_3_assignsubmission_file_3.c", "course/index.html",
        "course/E_4_assignsubmission_onlinetext_/onlinetext.html", "__MACOSX/course/._1.c");
}

static void canvass_names_are_read_and_the_last_upload_is_marked(void **state) {
    assert_roster("ab=ab_LATE_1_100_exercises-1.c; ab=ab_2_50_exercises.c; cd=-;",
                  "ab_1_99_exercises.c", "ab_LATE_1_100_exercises-1.c", "ab_2_50_exercises.c",
                  "cd_3_7_photo.jpg");
}

static void folders_and_loose_files_are_students(void **state) {
    assert_roster("a b=exercises.c; c=c.C; d=d.c.txt; e=-; f=-;", "a b/mywork/exercises.c", "c.C",
                  "d.c.txt", "e/", "f.pdf", "marks.csv", "exercises.h", ".git/x.c");
    assert_roster("a=exercises.c; b=exercises.c;", "9b/", "9b/a/exercises.c", "9b/b/exercises.c");
    assert_roster("a=exercises.c; b=-;", "9b/a/exercises.c", "9b/b/photo.png");
    assert_roster("a b=exercises.c;", "a b/mywork/exercises.c");
    assert_roster("a=exercises.c;", "a/exercises.c", "a/build/a.out");
    assert_roster("top=exercises.c;", "exercises.c", "exercises.h", "notes.txt.pdf", "build/");
}

static void the_latest_attempt_with_work_in_it_is_marked(void **state) {
    assert_roster("a=exercises (10).c; b=mine.c; c=new.c;", "a/exercises.c", "a/exercises (10).c",
                  "a/exercises (2).c", "?b/exercises-2.c", "b/mine.c", "c/old/2.c", "c/new.c");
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
        cmocka_unit_test(moodles_names_are_read_and_namesakes_kept_apart),
        cmocka_unit_test(canvass_names_are_read_and_the_last_upload_is_marked),
        cmocka_unit_test(folders_and_loose_files_are_students),
        cmocka_unit_test(the_latest_attempt_with_work_in_it_is_marked),
        cmocka_unit_test(an_export_past_its_limits_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
