#include "checker/hints/cause.h"

#include "checker/hints/mistakes.h"
#include "checker/hints/pattern.h"

// A case where the shapes just touch may be wrong for that reason alone, so it is the last choice.
static int case_to_show(const Attempt *attempt, const bool *among) {
    const Exercise *exercise = attempt->exercise;
    CollideEdges other_rule = exercise->edges == COLLIDE_TOUCH ? COLLIDE_OVERLAP : COLLIDE_TOUCH;
    int first = -1;
    for (int i = 0; i < attempt->cases->count; i++) {
        if (among ? among[i] : attempt_is_wrong(attempt, i)) {
            double by_other_rule = exercise_answer(exercise, attempt->cases->items[i], other_rule);
            if (!exercise_same_answer(attempt->got[i], by_other_rule)) {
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

int cause_find(Diagnosis *diagnosis, const Suspect *suspect) {
    const Attempt *attempt = suspect->attempt;
    const char *source = suspect->source;
    const Mistake *mistake = mistakes_find(attempt, source);
    Repair repair;
    repair_find(&repair, suspect, kinds_to_try(mistake));
    if (repair_comes_first(&repair, mistake)) {
        tell_repair(diagnosis, &repair, source);
        return case_to_show(attempt, repair.mended);
    }
    if (mistake) {
        tell_mistake(diagnosis, mistake, &repair, source);
        return case_to_show(attempt, NULL);
    }
    return pattern_describe(attempt, diagnosis);
}
