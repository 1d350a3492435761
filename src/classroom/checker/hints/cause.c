#include "classroom/checker/hints/cause.h"

#include "classroom/checker/hints/mistakes.h"
#include "classroom/checker/hints/pattern.h"

// A case where the shapes just touch may be wrong for that reason alone, so it is the last choice.
static int case_to_show(const Attempt *attempt, const bool *among) {
    int first = -1;
    for (int i = 0; i < attempt->cases->count; i++) {
        if (among ? among[i] : attempt_is_wrong(attempt, i)) {
            if (!attempt_fits_other_rule(attempt, i, attempt->got[i])) {
                return i;
            }
            first = first < 0 ? i : first;
        }
    }
    return first;
}

// The touching rule is seldom the main thing, when there is another.
static const Edit *main_step(const Repair *repair) {
    return &repair->steps[repair->count > 1 && repair->steps[0].kind == EDIT_TOUCHING];
}

static bool agrees(const Mistake *mistake, const Repair *repair) {
    EditKinds kinds = 0;
    for (int i = 0; i < repair->count; i++) {
        kinds |= (EditKinds)1 << repair->steps[i].kind;
    }
    return (kinds & ~(mistake->mended_by | KIND(TOUCHING))) == 0;
}

// The line that the edit changes, which in a long expression may not be the line where that starts.
static int line_of(const Edit *edit, const char *source) {
    const Splice *first = &edit->splices[0];
    return source_line_at(source, first->length > 0 ? first->at : edit->place);
}

static void tell_of_other_places(Diagnosis *diagnosis, const Edit *edit) {
    if (edit->places > 1) {
        paragraph_add(&diagnosis->hint, "The same comes up in %d places.", edit->places);
    }
}

static void tell_repair(Diagnosis *diagnosis, const Repair *repair, const char *source) {
    const Edit *first = main_step(repair);
    diagnosis->mistake = EDIT_WORDS[first->kind].mistake;
    diagnosis->line = line_of(first, source);
    paragraph_add(&diagnosis->hint, EDIT_WORDS[first->kind].hint, first->code.text);
    tell_of_other_places(diagnosis, first);
    for (const Edit *step = repair->steps; step < repair->steps + repair->count; step++) {
        if (step != first) {
            paragraph_add(&diagnosis->hint, "Look too at `%s` on line %d.", step->code.text,
                          line_of(step, source));
        }
    }
    if (!repair->is_whole) {
        paragraph_add(&diagnosis->hint, "There will be more to mend after that.");
    } else if (repair->leaves_touching) {
        paragraph_add(&diagnosis->hint,
                      "After that, check what it says of shapes that just touch.");
    }
}

static void tell_mistake(Diagnosis *diagnosis, const Mistake *mistake, const Repair *repair,
                         const char *source) {
    diagnosis->mistake = mistake->name;
    paragraph_add(&diagnosis->hint, "%s", mistake->hint);
    if (repair->is_whole && agrees(mistake, repair)) {
        const Edit *first = main_step(repair);
        diagnosis->line = line_of(first, source);
        paragraph_add(&diagnosis->hint, "Look at `%s`.", first->code.text);
        tell_of_other_places(diagnosis, first);
    }
}

// One edit that mends everything is the best evidence, and so is a slip in C itself. Several edits
// may only be working around a wrong idea.
static bool repair_comes_first(const Repair *repair, const Mistake *mistake) {
    if (repair->count == 0 || !mistake) {
        return repair->count > 0;
    }
    bool is_sure = repair->is_whole && (repair->count == 1 || mistake->mended_by == 0 ||
                                        mistake->mended_by == NO_CAUSE);
    bool is_slip = main_step(repair)->kind <= EDIT_UNSET;
    EditKinds kind = (EditKinds)1 << main_step(repair)->kind;
    return (is_sure && !agrees(mistake, repair)) ||
           (is_slip && (mistake->mended_by == ANY_KIND || !(mistake->mended_by & kind)));
}

// Once a mistake has a name, the search need only find its line, or a simpler slip that explains
// the same answers.
static EditKinds kinds_to_try(const Mistake *mistake) {
    if (!mistake || mistake->mended_by == NO_CAUSE) {
        return ANY_KIND;
    }
    return mistake->mended_by == ANY_KIND
               ? KINDS_UP_TO(TOUCHING) | KIND(SIGN) | KIND(BRACKETS) | KIND(HALF)
               : KINDS_UP_TO(INVERTED) | mistake->mended_by;
}

// Whether the function could get at this member: by name, or by handing on the whole shape.
static bool can_use(const Body *body, const Variable *shape, const char *member) {
    bool used = false;
    for (int at = body->opening; at < body->count; at++) {
        used |= body_variable(body, at) == shape &&
                (!body_is(body, at + 1, ".") || body_is(body, at + 2, member));
    }
    return used;
}

// Every exercise's answer depends on every number that it is given.
static void tell_of_unused(Diagnosis *diagnosis, const Suspect *suspect) {
    Outline outline = source_outline(suspect->source);
    const Function *function = outline_find(&outline, suspect->attempt->exercise->name);
    Body body;
    if (!function || !body_read(&body, function) || source_mentions(suspect->source, "define")) {
        return;
    }
    Phrase unused = {""};
    for (int i = 0; i < body.variable_count && body.variables[i].declared < body.opening; i++) {
        const Variable *shape = &body.variables[i];
        for (const char *name = "xywhr"; *name; name++) {
            if (variable_has_member(shape, *name) &&
                !can_use(&body, shape, (char[]){*name, '\0'})) {
                text_append(&unused, "%s`%s.%c`", unused.text[0] ? " or " : "",
                            token_text(shape->name).text, *name);
            }
        }
    }
    if (unused.text[0]) {
        diagnosis->mistake = "value-unused";
        paragraph_add(&diagnosis->hint, "It never uses %s, and no right answer can do without.",
                      unused.text);
    }
}

int cause_find(Diagnosis *diagnosis, const Suspect *suspect) {
    const Attempt *attempt = suspect->attempt;
    const char *source = suspect->source;
    const Mistake *mistake = mistakes_find(attempt, source);
    Diagnosis pattern = {0};
    int shown = pattern_describe(attempt, &pattern);
    Repair repair;
    repair_find(&repair, suspect, kinds_to_try(mistake), mistake || !pattern.mistake);
    if (repair_comes_first(&repair, mistake)) {
        tell_repair(diagnosis, &repair, source);
        return case_to_show(attempt, repair.mended);
    }
    if (mistake) {
        tell_mistake(diagnosis, mistake, &repair, source);
        return case_to_show(attempt, NULL);
    }
    *diagnosis = pattern;
    if (!diagnosis->mistake) {
        tell_of_unused(diagnosis, suspect);
    }
    return shown;
}
