#include "classroom/checker/script/faults.h"

#include "classroom/checker/script/blocks.h"

// What can only be followed by a value.
static const char BEFORE_A_VALUE[] =
    "return = += -= ( if elif while and or not && || ! + - * / < <= > >= == ===";

static bool gives_nothing(const Function *function) {
    Token before = {function->start, .language = function->name.language};
    for (Token token = before; token_next(&token) && token.start < function->end; before = token) {
        if (token_is_any(token, "class return yield") ||
            (token_is(before, "=>") && !token_is(token, "{"))) {
            return false;
        }
    }
    return true;
}

// The first function of the outline that gives nothing, and whose value `user` takes; or NULL.
static const Function *empty_helper_of(const Function *user, const Outline *outline,
                                       const bool *is_empty) {
    Token before = user->name;
    for (Token token = before; token_next(&token) && token.start < user->end; before = token) {
        for (int i = 0; i < outline->count; i++) {
            const Function *helper = &outline->functions[i];
            if (is_empty[i] && token_equals(token, helper->name) &&
                token_is_any(before, BEFORE_A_VALUE) && token_is(token_after(token), "(") &&
                // As in `DEBUG && show(a)`.
                !(token_is_any(before, "and &&") && function_mentions(helper, "print console"))) {
                return helper;
            }
        }
    }
    return NULL;
}

bool script_faults_find(Language language, Diagnosis *diagnosis, const char *source,
                        const Exercise *exercise) {
    Outline outline = blocks_outline(language, source);
    outline_need(&outline, exercise->name);
    bool is_empty[MAX_FUNCTIONS];
    for (int i = 0; i < outline.count; i++) {
        is_empty[i] = gives_nothing(&outline.functions[i]);
    }
    for (const Function *user = outline.functions; user < outline.functions + outline.count;
         user++) {
        const Function *helper = user->needed ? empty_helper_of(user, &outline, is_empty) : NULL;
        if (helper) {
            diagnosis->mistake = "return-missing";
            diagnosis->line = source_line_at(source, helper->name.start);
            paragraph_add(&diagnosis->hint, "%s has no `return`, but %s needs an answer from it.",
                          token_text(helper->name).text, token_text(user->name).text);
            return true;
        }
    }
    return false;
}
