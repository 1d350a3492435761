#include "classroom/checker/hints/isolate.h"

#include <stdlib.h>

static bool calls(Language language, const char *source, const Exercise *caller,
                  const Exercise *called) {
    Outline outline = language_outline(language, source);
    outline_need(&outline, caller->name);
    const Function *function = outline_find(&outline, called->name);
    return function && function->needed;
}

// One that calls this function back stays, or two that only call each other would pass.
char *isolate_function(Language language, const char *source, const Exercise *exercise,
                       ExerciseSet wrong, Phrase *replaced) {
    char *part = language_keep_only(language, source, exercise->name);
    Outline outline = language_outline(language, part ? part : "");
    Buffer ending = {0};
    for (const Exercise *other = EXERCISES; part && other < EXERCISES + EXERCISE_COUNT; other++) {
        if (other == exercise || !other->right_body) {
            continue;
        }
        const Function *own = outline_find(&outline, other->name);
        bool is_wrong =
            own && exercise_is_in(other, wrong) && !calls(language, source, other, exercise);
        if (is_wrong) {
            part[own->name.start - part] = '_'; // now nothing calls it
            text_append(replaced, "%s%s", replaced->text[0] ? " and " : "", other->name);
        }
        if (is_wrong || (!own && source_mentions(part, other->name))) {
            language_add_right_function(language, &ending, other);
        }
    }
    char *rest = part ? language_keep_only(language, part, exercise->name) : NULL;
    Buffer whole = {.failed = !rest || ending.failed};
    buffer_format(&whole, "%s%s", rest ? rest : "", buffer_text(&ending));
    buffer_free(&ending);
    free(rest);
    free(part);
    return buffer_take(&whole);
}
