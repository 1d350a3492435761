#include "classroom/checker/hints/cause.h"

#include "classroom/checker/hints/mistakes.h"
#include "classroom/checker/hints/pattern.h"

// One of the cases that `repair` mends, or if that is NULL, of all the wrong ones. A case where the
// shapes just touch may be wrong for that reason alone, so it is the last choice.
static int case_to_show(const Attempt *attempt, const Repair *repair) {
    int touching = -1;
    for (int i = 0; i < attempt->cases->count; i++) {
        bool will_do = repair ? repair->mended[i] : attempt_is_wrong(attempt, i);
        if (will_do && !attempt_fits_other_rule(attempt, i, attempt->got[i])) {
            return i;
        }
        if (will_do && touching < 0) {
            touching = i;
        }
    }
    return touching;
}

// The touching rule is seldom the main thing, when there is another.
static const Edit *main_step(const Repair *repair) {
    if (repair->count > 1 && repair->steps[0].kind == EDIT_TOUCHING) {
        return &repair->steps[1];
    }
    return &repair->steps[0];
}

// A slip in the touching rule may come on top of any mistake.
static bool agrees(const Mistake *mistake, const Repair *repair) {
    for (int i = 0; i < repair->count; i++) {
        EditKind kind = repair->steps[i].kind;
        if (kind != EDIT_TOUCHING && !mistake_is_mended_by(mistake, kind)) {
            return false;
        }
    }
    return true;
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

// Whether the repair is better evidence than the known mistake, which may be NULL.
static bool repair_comes_first(const Repair *repair, const Mistake *mistake) {
    if (repair->count == 0) {
        return false;
    }
    if (!mistake) {
        return true;
    }
    // A slip in C itself is sure, unless it is just what the mistake is about.
    EditKind kind = main_step(repair)->kind;
    if (kind <= EDIT_UNSET &&
        (mistake->mended.by == ANY_EDIT || !mistake_is_mended_by(mistake, kind))) {
        return true;
    }
    if (!repair->is_whole || agrees(mistake, repair)) {
        return false;
    }
    // One edit that mends everything is sure too. Several may only be working around the mistake.
    return repair->count == 1 || mistake->mended.by != THESE_EDITS;
}

// Once a mistake has a name, the search need only find its line, or a simpler slip that explains
// the same answers.
static bool is_worth_trying(EditKind kind, const Mistake *mistake) {
    if (!mistake || mistake->mended.by == NO_CAUSE) {
        return true;
    }
    if (mistake->mended.by == ANY_EDIT) {
        return kind <= EDIT_TOUCHING || kind == EDIT_SIGN || kind == EDIT_BRACKETS ||
               kind == EDIT_HALF;
    }
    return kind <= EDIT_INVERTED || mistake_is_mended_by(mistake, kind);
}

// Whether the function could get at this member: by name, or by handing on the whole shape.
static bool can_use(const Body *body, const Variable *shape, const char *member) {
    for (int at = body->opening; at < body->count; at++) {
        if (body_variable(body, at) == shape &&
            (!body_is(body, at + 1, ".") || body_is(body, at + 2, member))) {
            return true;
        }
    }
    return false;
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
    EditKinds kinds;
    for (EditKind kind = 0; kind < EDIT_KIND_COUNT; kind++) {
        kinds.has[kind] = is_worth_trying(kind, mistake);
    }
    Repair repair;
    repair_find(&repair, suspect, kinds, mistake || !pattern.mistake);
    if (repair_comes_first(&repair, mistake)) {
        tell_repair(diagnosis, &repair, source);
        return case_to_show(attempt, &repair);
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
