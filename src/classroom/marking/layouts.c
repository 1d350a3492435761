#include "classroom/marking/layouts.h"

#include "base/array.h"
#include "classroom/marking/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";
static const char TYPED[] =
    "was typed into a text box, and only files are marked: it must be handed in as a .c file";

// What follows `start`, or NULL if the text does not begin with it.
static const char *after(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

static Phrase between(const char *start, const char *end) {
    return text_format("%.*s", (int)(end - start), start);
}

// "Kiwi Green_501_assignsubmission_file_": a folder, or the start of a file's name. Under blind
// marking everyone is called Participant.
static bool read_moodle(const char *path, Owner *owner) {
    Phrase part = name_of_first_part(path);
    const char *end = strstr(part.text, "_assignsubmission_");
    if (!end) {
        return false;
    }
    Phrase front = between(part.text, end);
    const char *gap = strrchr(front.text, '_');
    uint64_t number;
    if (!gap || gap == front.text || !text_to_whole(gap + 1, UINT64_MAX, &number)) {
        return false;
    }
    owner->name = between(front.text, gap);
    owner->id = text_format("%s", gap + 1);
    if (strcmp(owner->name.text, "Participant") == 0) {
        text_append(&owner->name, " %s", owner->id.text);
    }
    bool is_folder = !strchr(end, '.');
    owner->folder = is_folder ? part : text_format("%s_assignsubmission_file_", front.text);
    if (after(end, "_assignsubmission_onlinetext") && name_has_ending(path, "html")) {
        owner->unmarked = TYPED;
    }
    return true;
}

// Canvas adds "-1", "-2" and so on to a name that is uploaded again.
static Phrase without_repeat(const char *name) {
    const char *dash = strrchr(name, '-');
    const char *ending = strrchr(name, '.');
    if (dash && dash + 1 + strspn(dash + 1, DIGITS) == ending) {
        return text_format("%s%s", between(name, dash).text, ending);
    }
    return text_format("%s", name);
}

// What Canvas puts after the student: "881_exercises.c", where a later upload has a greater number,
// or "text.html" or "link.html". It names only files and zips so, and never a plain folder.
static bool read_canvas_upload(const char *upload, const char *path, Owner *owner) {
    if (name_after_first_part(path) && !name_has_ending(upload, "zip")) {
        return false;
    }
    size_t digits = strspn(upload, DIGITS);
    if (digits > 0 && upload[digits] == '_') {
        owner->upload = strtoull(upload, NULL, 10);
        owner->upload_name = without_repeat(upload + digits + 1);
        return strchr(upload, '.') != NULL;
    }
    owner->unmarked = after(upload, "link") ? "is only a link" : TYPED;
    return name_has_ending(upload, "html");
}

// "anon_k1W9x_881_exercises.c", perhaps with "LATE_" in front.
static bool read_anonymous_canvas(const char *path, Owner *owner) {
    Phrase part = name_of_first_part(path);
    const char *late = after(part.text, "LATE_");
    const char *name = after(late ? late : part.text, "anon_");
    const char *end = name ? strchr(name, '_') : NULL;
    if (!end || end == name) {
        return false;
    }
    owner->name = between(name, end);
    return read_canvas_upload(end + 1, path, owner);
}

// "greenkiwi_123_881_exercises-1.c", perhaps with "LATE_" after the name.
static bool read_canvas(const char *path, Owner *owner) {
    Phrase part = name_of_first_part(path);
    for (const char *end = strchr(part.text, '_'); end; end = strchr(end + 1, '_')) {
        const char *id = after(end, "_LATE_") ? after(end, "_LATE_") : end + 1;
        const char *id_end = id + strspn(id, DIGITS);
        if (end > part.text && id_end > id && *id_end == '_') {
            *owner = (Owner){.name = between(part.text, end), .id = between(id, id_end)};
            if (read_canvas_upload(id_end + 1, path, owner)) {
                return name_read(owner->name.text).kind == NAME_OF_PERSON;
            }
        }
    }
    return false;
}

// A number that is greater for a later time.
static uint64_t moment(int year, int month, int day, int hour, int minute, int second) {
    Phrase digits = text_format("%d%02d%02d%02d%02d%02d", year, month, day, hour, minute, second);
    return strtoull(digits.text, NULL, 10);
}

// "Lab 4_kiwi7_attempt_2026-11-03-14-05-09_exercises.c", and a receipt with ".txt" after the time.
static bool read_blackboard(const char *path, Owner *owner) {
    Phrase part = name_of_first_part(path);
    const char *end = strstr(part.text, "_attempt_");
    int at[6];
    if (!end || sscanf(end, "_attempt_%4d-%2d-%2d-%2d-%2d-%2d", &at[0], &at[1], &at[2], &at[3],
                       &at[4], &at[5]) != COUNT_OF(at)) {
        return false;
    }
    // The assignment's title and the user's name may both have underscores in them.
    owner->id = between(part.text, end);
    const char *name = strchr(owner->id.text, '_');
    if (!name) {
        return false;
    }
    for (const char *next; (next = strchr(name + 1, '_')); name = next) {
        Phrase word = between(name + 1, next);
        if (word.text[strspn(word.text, DIGITS)] && name_read(word.text).kind == NAME_OF_PERSON) {
            break;
        }
    }
    owner->name = text_format("%s", name + 1);
    owner->attempt = moment(at[0], at[1], at[2], at[3], at[4], at[5]);
    return true;
}

// "Nov 3, 2026 110 PM" or "3 November 2026 110 PM", in which the time has no colon. 0 if it is
// written in another way.
static uint64_t brightspace_time(const char *text) {
    static const char MONTHS[] = "JanFebMarAprMayJunJulAugSepOctNovDec";
    char month[sizeof "Jan"];
    int day, year, time;
    int length = 0;
    bool is_read =
        sscanf(text, "%2d %3s%*[^0-9]%4d %4d%n", &day, month, &year, &time, &length) == 4 ||
        sscanf(text, "%3s%*[^0-9]%2d, %4d %4d%n", month, &day, &year, &time, &length) == 4;
    if (!is_read || !strstr(MONTHS, month) || !strchr(" AP", text[length])) {
        return 0;
    }
    const char *end = strstr(text, " - ");
    Phrase date = between(text, end ? end : text + strlen(text));
    int hour = time / 100;
    if (strstr(date.text, "AM")) {
        hour = hour % 12;
    } else if (strstr(date.text, "PM")) {
        hour = hour % 12 + 12;
    }
    return moment(year, (int)(strstr(MONTHS, month) - MONTHS) / 3, day, hour, time % 100, 0);
}

// "61-902 - Kiwi Green - Nov 3, 2026 110 PM": a folder for each attempt, or the start of a file's
// name.
static bool read_brightspace(const char *path, Owner *owner) {
    Phrase part = name_of_first_part(path);
    int id_length = 0;
    sscanf(part.text, "%*[0-9]-%*[0-9]%n", &id_length);
    const char *name = after(part.text + id_length, " - ");
    const char *end = name ? strstr(name, " - ") : NULL;
    if (id_length == 0 || !end) {
        return false;
    }
    for (const char *gap = end; gap && !owner->attempt; gap = strstr(gap + 1, " - ")) {
        owner->attempt = brightspace_time(after(gap, " - "));
        end = owner->attempt ? gap : end;
    }
    owner->is_undated = !owner->attempt;
    owner->id = between(part.text, part.text + id_length);
    owner->name = between(name, end);
    return true;
}

// "Submitted files/Kiwi Green/Lab 4/Version 2/exercises.c". The library has each student again in
// "Working files".
static bool read_teams(const char *path, Owner *owner) {
    const char *working = after(path, "Working files/");
    const char *name = working ? working : after(path, "Submitted files/");
    if (!name || (!name_after_first_part(name) && name_is_work(name))) {
        return false;
    }
    owner->name = name_of_first_part(name);
    const char *version = strstr(name, "/Version ");
    if (working) {
        owner->unmarked = "is a working file, which was not turned in";
    } else if (version) {
        owner->attempt = strtoull(after(version, "/Version "), NULL, 10);
    }
    return true;
}

// The first that fits is taken.
static const Layout LAYOUTS[] = {
    {"Moodle's export", read_moodle, .gradebook = GRADEBOOK_MOODLE},
    {"Blackboard's export", read_blackboard, .gradebook = GRADEBOOK_NONE},
    {"Brightspace's export", read_brightspace, .gradebook = GRADEBOOK_NONE},
    {"a Teams library", read_teams, .gradebook = GRADEBOOK_NONE},
    {"Canvas's anonymous export", read_anonymous_canvas, .gradebook = GRADEBOOK_NONE},
    {"Canvas's export", read_canvas, .is_vague = true, .gradebook = GRADEBOOK_CANVAS},
};

bool layouts_read(const char *path, Owner *owner) {
    for (const Layout *layout = LAYOUTS; layout < LAYOUTS + COUNT_OF(LAYOUTS); layout++) {
        Owner found = {0};
        if (layout->read(path, &found) && found.name.text[0]) {
            *owner = found;
            owner->layout = layout;
            return true;
        }
    }
    return false;
}
