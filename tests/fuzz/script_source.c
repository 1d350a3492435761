// Any text, as a student's Python and as their JavaScript.
#include "classroom/checker/language.h"
#include "require.h"

#include <stdlib.h>
#include <string.h>

static void require_edits_lie_in(Language language, const char *text) {
    static Reading reading;
    reading.count = 0;
    language_read_edits(language, &reading, text, exercise_find("rects_hit"));
    const char *end = strchr(text, '\0');
    for (const Edit *edit = reading.edits; edit < reading.edits + reading.count; edit++) {
        require(edit->place >= text && edit->place < end);
        for (int i = 0; i < edit->splice_count; i++) {
            const Splice *splice = &edit->splices[i];
            require(splice->at >= text && splice->length >= 0 &&
                    splice->at + splice->length <= end);
        }
    }
    buffer_free(&reading.words);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = strndup((const char *)bytes, size);
    for (Language language = LANGUAGE_PYTHON; language <= LANGUAGE_JAVASCRIPT; language++) {
        char *part = language_keep_only(language, text, "rects_hit");
        require(strlen(part) == strlen(text));
        Diagnosis found;
        char *mended = language_remove_bad_line(language, text, "2 4 words", &found);
        require(!mended || strlen(mended) == strlen(text));
        require_edits_lie_in(language, part);
        free(mended);
        free(part);
    }
    free(text);
    return 0;
}
