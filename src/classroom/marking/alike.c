#include "classroom/marking/alike.h"

#include "classroom/checker/c/token.h"
#include "classroom/marking/pages.h"
#include "classroom/marking/report.h"

#include <stdlib.h>
#include <string.h>

// A file that has a mistake.
typedef struct {
    int student;
    ExerciseSet wrong;
    Buffer tokens; // its code, one token on each line
} WrongFile;

static ExerciseSet wrong_in(const Submission *submission, const HandedIn *file) {
    ExerciseSet wrong = 0;
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        const Mark *mark = grade_mark(&submission->sheet.grade, next);
        if (mark && file->source && exercise_is_in(next, file->exercises) &&
            mark->result != RESULT_PASS && mark->result != RESULT_TODO) {
            wrong |= exercise_bit(next);
        }
    }
    return wrong;
}

static int find_wrong_files(const Roster *roster, WrongFile *files) {
    int count = 0;
    for (int i = 0; i < roster->count; i++) {
        const Submission *submission = roster->students[i];
        for (const HandedIn *next = submission->files; next < submission->files + HANDOUTS;
             next++) {
            WrongFile file = {i, wrong_in(submission, next), {0}};
            if (!file.wrong) {
                continue;
            }
            for (Token token = {next->source, .language = roster->language}; token_next(&token);) {
                buffer_add_bytes(&file.tokens, token.start, (size_t)token.length);
                buffer_add(&file.tokens, "\n");
            }
            files[count++] = file;
        }
    }
    return count;
}

static int compare_code(const WrongFile *a, const WrongFile *b) {
    if (a->wrong != b->wrong) {
        return a->wrong < b->wrong ? -1 : 1;
    }
    return strcmp(buffer_text(&a->tokens), buffer_text(&b->tokens));
}

static int by_code_and_student(const void *first, const void *second) {
    const WrongFile *a = first;
    const WrongFile *b = second;
    int order = compare_code(a, b);
    return order != 0 ? order : a->student - b->student;
}

static void add_group(Buffer *out, const Roster *roster, const WrongFile *files, int count) {
    buffer_add(out, "<li>");
    for (int i = 0; i < count; i++) {
        PAGE_HTML(out, "%s<a href='%s'>%s</a>", i > 0 ? ", " : "",
                  report_file_name(roster, files[i].student).text,
                  roster->students[files[i].student]->sheet.student);
    }
    buffer_add(out, ": wrong in");
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        if (exercise_is_in(next, files->wrong)) {
            PAGE_HTML(out, " <code>%s</code>", next->name);
        }
    }
    buffer_add(out, "\n");
}

void alike_add_section(Buffer *out, const Roster *roster) {
    WrongFile *files = calloc((size_t)roster->count * HANDOUTS, sizeof *files);
    if (!files) {
        out->failed = true;
        return;
    }
    int count = find_wrong_files(roster, files);
    qsort(files, (size_t)count, sizeof *files, by_code_and_student);
    Buffer groups = {0};
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_code(&files[first], &files[end]) == 0) {
            end++;
        }
        if (end - first > 1) {
            add_group(&groups, roster, &files[first], end - first);
        }
    }
    if (groups.size > 0) {
        buffer_format(out,
                      "<h2>Files that are the same</h2>\n<p>These are the same apart from spaces "
                      "and comments, and share a mistake. That says nothing of how they came to "
                      "be.</p>\n<ul class=alike>\n%s</ul>\n",
                      groups.bytes);
    }
    buffer_free(&groups);
    for (int i = 0; i < count; i++) {
        if (files[i].tokens.failed) {
            out->failed = true;
        }
        buffer_free(&files[i].tokens);
    }
    free(files);
}
