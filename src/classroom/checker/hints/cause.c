#include "classroom/checker/hints/cause.h"

#include "classroom/checker/hints/blame.h"
#include "classroom/checker/hints/mistakes.h"
#include "classroom/checker/hints/pattern.h"
#include "classroom/checker/lines.h"

// One of the cases that are `mended`, or if that is NULL, of all the wrong ones. A case where the
// shapes just touch may be wrong for that reason alone, so it is the last choice.
static int case_to_show(const Attempt *attempt, const bool *mended) {
    int touching = -1;
    for (int i = 0; i < attempt->cases->count; i++) {
        bool will_do = mended ? mended[i] : attempt_is_wrong(attempt, i);
        if (will_do && !attempt_fits_other_rule(attempt, i, attempt->got[i])) {
            return i;
        }
        if (will_do && touching < 0) {
            touching = i;
        }
    }
    return touching;
}

// A slip in the touching rule may come on top of any mistake.
static bool agrees(const Mistake *mistake, const Repair *repair) {
    for (int i = 0; i < repair->count; i++) {
        EditKind kind = repair->edits[i]->kind;
        if (kind != EDIT_TOUCHING && !mistake_is_mended_by(mistake, kind)) {
            return false;
        }
    }
    return true;
}

// No line is marked, since all but one of them may be right.
static void tell_of_lines(Diagnosis *diagnosis, const Blame *blame) {
    Phrase lines = text_format("%d", blame->lines[0]);
    for (int i = 1; i < blame->line_count; i++) {
        text_append(&lines, i + 1 < blame->line_count ? ", %d" : " and %d", blame->lines[i]);
    }
    paragraph_add(&diagnosis->hint,
                  "Look at lines %s together. A change to one of them can mend it, so they may not "
                  "all be wrong: what is each one meant to do?",
                  lines.text);
}

static void tell_of_other_edits(Diagnosis *diagnosis, const Blame *blame, const char *source) {
    const Repair *repair = blame->repair;
    int alike = 0;
    for (int i = 0; i < repair->count; i++) {
        const Edit *edit = repair->edits[i];
        if (edit->kind == blame->edit->kind) {
            if (i == 0 || edit->place != repair->edits[i - 1]->place) {
                alike++;
            }
        } else if (blame->names_slip) {
            paragraph_add(&diagnosis->hint, "Look too at `%s` on line %d.", edit->code.text,
                          blame_line_of(edit, source));
        }
    }
    if (alike > 1) {
        paragraph_add(&diagnosis->hint, "The same comes up in %d places.", alike);
    }
}

static void tell_repair(Diagnosis *diagnosis, const Blame *blame, const Repairs *repairs,
                        const char *source) {
    diagnosis->mistake = WRONG_FORMULA;
    if (blame->line_count > 1) {
        tell_of_lines(diagnosis, blame);
        return;
    }
    diagnosis->line = blame->lines[0];
    if (blame->names_slip || blame->repair->count == 1) {
        const EditWords *words = &EDIT_WORDS[blame->edit->kind];
        diagnosis->mistake = words->mistake;
        paragraph_add(&diagnosis->hint, words->hint, blame->edit->code.text);
        tell_of_other_edits(diagnosis, blame, source);
    } else {
        paragraph_add(&diagnosis->hint, "The mistake is on this line: the rest can stay as it is.");
    }
    if (repairs->is_partial) {
        paragraph_add(&diagnosis->hint, "There will be more to mend after that.");
    } else if (blame->repair->leaves_touching) {
        paragraph_add(&diagnosis->hint,
                      "After that, check what it says of shapes that just touch.");
    }
}

// `blame` is NULL if the repairs have nothing to add.
static void tell_mistake(Diagnosis *diagnosis, const Mistake *mistake, const Blame *blame,
                         const char *source) {
    diagnosis->mistake = mistake->name;
    paragraph_add(&diagnosis->hint, "%s", mistake->hint);
    if (blame && blame->line_count > 1) {
        tell_of_lines(diagnosis, blame);
    } else if (blame) {
        diagnosis->line = blame->lines[0];
        // An edit that only happens to mend a wrong idea may be to the part of the line that is
        // right.
        if (mistake->mended.by != ANY_EDIT || repair_is_plain(blame->repair)) {
            paragraph_add(&diagnosis->hint, "Look at `%s`.", blame->edit->code.text);
            tell_of_other_edits(diagnosis, blame, source);
        }
    }
}

// Whether a repair is better evidence than the known mistake, which may be NULL.
static bool repair_comes_first(const Blame *blame, const Repairs *repairs, const Mistake *mistake) {
    if (!mistake) {
        return true;
    }
    // A slip in the language is sure, unless it is just what the mistake is about.
    EditKind kind = blame->edit->kind;
    if (kind <= LAST_LANGUAGE_SLIP) {
        return kind != mistake->mended.kind;
    }
    if (mistake->mended.by == NO_CAUSE) {
        return blame->names_slip && blame->line_count == 1 && kind != mistake->mended.kind;
    }
    // So is one plain slip that explains everything. Several may be working around the mistake.
    bool is_sure = !repairs->is_partial && blame->line_count == 1 && blame->names_slip &&
                   repair_is_plain(blame->repair) &&
                   (blame->repair->count <= 2 || repair_is_one_change(blame->repair));
    return is_sure && !agrees(mistake, blame->repair);
}

// If all the code is on one line, then so is the mistake.
static int only_line(const Suspect *suspect) {
    const Reading *reading = suspect->reading;
    int line = reading->count > 0 ? blame_line_of(&reading->edits[0], suspect->source) : 0;
    for (int i = 1; i < reading->count && line > 0; i++) {
        if (blame_line_of(&reading->edits[i], suspect->source) != line) {
            line = 0;
        }
    }
    return line;
}

// Every exercise's answer depends on every number that it is given.
static int describe(Diagnosis *diagnosis, const Suspect *suspect) {
    const char *unused = suspect->reading->unused.text;
    int shown = pattern_describe(suspect->attempt, diagnosis);
    if (unused[0] && !diagnosis->mistake) {
        diagnosis->mistake = "value-unused";
        paragraph_add(&diagnosis->hint, "It never uses %s, and no right answer can do without.",
                      unused);
    }
    return shown;
}

int cause_find(Diagnosis *diagnosis, const Suspect *suspect) {
    const Attempt *attempt = suspect->attempt;
    const char *source = suspect->source;
    const Mistake *mistake = mistakes_find(attempt, buffer_text(&suspect->reading->words));
    // A mistake that no edit mends gives way only to a plain slip that explains the same answers.
    bool needs_rewriting = mistake && mistake->mended.by == NO_EDIT;
    Repairs repairs;
    repairs_find(&repairs, suspect, needs_rewriting ? EDIT_TEST_EXTRA : EDIT_QUANTITY,
                 !mistake || mistake->mended.by == NO_CAUSE);
    Blame blame = blame_weigh(&repairs, source);
    int shown;
    if (blame.repair && repair_comes_first(&blame, &repairs, mistake)) {
        Diagnosis pattern = {0};
        int typical = pattern_describe(attempt, &pattern);
        shown = case_to_show(attempt, repairs.mended);
        if (pattern.mistake && (!blame.names_slip || blame.line_count > 1)) {
            diagnosis->hint = pattern.hint; // it says what goes wrong, and the repair only where
            shown = typical;
        }
        tell_repair(diagnosis, &blame, &repairs, source);
    } else if (mistake) {
        bool is_placed = blame.repair && !repairs.is_partial && agrees(mistake, blame.repair);
        tell_mistake(diagnosis, mistake, is_placed ? &blame : NULL, source);
        shown = case_to_show(attempt, NULL);
    } else {
        shown = describe(diagnosis, suspect);
    }
    if (diagnosis->line == 0) {
        diagnosis->line = only_line(suspect);
    }
    return shown;
}
