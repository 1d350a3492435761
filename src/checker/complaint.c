#include "checker/complaint.h"

#include "base/array.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *signs[8]; // as the linker, clang and gcc put it
    const char *advice;
} ADVICE[] = {
    {{"operands to binary ^"}, ". In C, ^ is not a power: write x * x."},
    {{"to `min'", "to `max'", "function 'min'", "function 'max'", "function ‘min’",
      "function ‘max’"},
     ". C has no min or max: use fmin and fmax."},
    {{"conflicting types for"},
     ". Define a helper above its first use, and leave an exercise's first line as it was."},
};

static const char *advice_for(const char *line) {
    for (int i = 0; i < COUNT_OF(ADVICE); i++) {
        for (const char *const *sign = ADVICE[i].signs; *sign; sign++) {
            if (strstr(line, *sign)) {
                return ADVICE[i].advice;
            }
        }
    }
    return "";
}

static const char *skip_past(const char *line, const char *label) {
    const char *found = strstr(line, label);
    return found ? found + strlen(label) : line;
}

void complaint_find(char *said, Error *error) {
    error_set(error, "it failed without saying why");
    for (const char *line; (line = text_next_line(&said));) {
        if (!line[0] || strchr(":,", line[strlen(line) - 1])) {
            continue; // it only says where, such as "In function 'rects_hit':"
        }
        const char *place = skip_past(line, STUDENT_FILE ":");
        char *rest;
        long number = strtol(place, &rest, 10);
        if (place != line && number > 0) {
            error_set(error, "line %ld: %s%s", number, skip_past(skip_past(rest, ": "), "error: "),
                      advice_for(line));
        } else { // the linker's words follow "(.text+0x2b): "
            error_set(error, "%s%s", skip_past(line, "): "), advice_for(line));
        }
        return;
    }
}
