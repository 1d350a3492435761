// What the name of a file or a folder says: what kind of thing it is, and whose.
#ifndef MARKING_NAMES_H
#define MARKING_NAMES_H

#include "classroom/checker/language.h"

// Whether the name ends in one of `endings`, such as "c cpp", in any letter case.
bool name_has_ending(const char *name, const char *endings);

bool name_is_in(const char *name, Language language);

// For what a student may hand in by mistake, such as a picture or a file in another language: why
// it is not marked, to follow its name. Otherwise NULL.
const char *name_why_other_work(const char *name, Language language);

// Any of the above, or text, or a zip. Other files, such as index.html, are nobody's work.
bool name_is_work(const char *name);

typedef enum {
    NAME_OF_WORK,     // "exercises.c", "mywork", "attempt 2": it says nothing of whose it is
    NAME_OF_NUMBERED, // "exercises (2).c": the same, but it may be another student's download
    NAME_OF_PERSON,   // anything else, as far as can be told
} NameKind;

typedef struct {
    NameKind kind;
    Phrase text; // without its ending; of a person, just that: "kiwi" for "exercises_kiwi.c"
} Name;

Name name_read(const char *name);

// Such as "p1", "Period 2" or "9b".
bool name_is_of_class(const char *name);

// Whether a path has a word such as "old" or "backup" in it.
bool name_is_old(const char *path);

// Of a path with slashes: its last part, its first, and what follows that, or NULL.
const char *name_of_last_part(const char *path);
Phrase name_of_first_part(const char *path);
const char *name_after_first_part(const char *path);

#endif
