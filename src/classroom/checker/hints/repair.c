#include "classroom/checker/hints/repair.h"

#include "base/array.h"
#include "classroom/checker/hints/tryout.h"
#include "classroom/checker/language.h"

#include <stdlib.h>
#include <string.h>

// The search is bounded by counts and not by time, so that it ends alike on every machine.
enum { MAX_CANDIDATES = 2 * MAX_EDITS, BATCH = 600, LOADS_FOR_SINGLES = 4, MOST_LOADS = 6 };

// How many of the most helpful changes are tried in pairs, and as a part of the mending.
enum { PAIRED = 10, TRIED_ALONE = 6 };

typedef struct {
    Repair repair;
    int wrong; // in the sample
    int order; // of making, which breaks ties, or each system's qsort would give its own order
} Candidate;

typedef struct {
    Candidate items[MAX_CANDIDATES];
    int count;
} Candidates;

typedef struct {
    Repairs *repairs;
    const Suspect *suspect;
    Tryout tryout;
    Candidates singles; // each makes one change, in one place or in several
    Candidates others;
    CodePatch patches[BATCH];
    bool usable[BATCH];
    int loads;
} RepairSearch;

bool repair_is_plain(const Repair *repair) {
    for (int i = 0; i < repair->count; i++) {
        if (repair->edits[i]->kind > LAST_PLAIN_SLIP || repair->edits[i]->origin) {
            return false;
        }
    }
    return true;
}

const Edit *repair_main_edit(const Repair *repair) {
    for (int i = 0; i < repair->count; i++) {
        if (repair->edits[i]->kind != EDIT_TOUCHING) {
            return repair->edits[i];
        }
    }
    return repair->edits[0];
}

bool repair_is_one_change(const Repair *repair) {
    uint64_t change = repair_main_edit(repair)->likeness[SAME_CHANGE];
    for (int i = 0; i < repair->count; i++) {
        const Edit *edit = repair->edits[i];
        if (edit->kind != EDIT_TOUCHING && edit->likeness[SAME_CHANGE] != change) {
            return false;
        }
    }
    return true;
}

static bool has_edit(const Repair *repair, const Edit *edit) {
    for (int i = 0; i < repair->count; i++) {
        if (repair->edits[i] == edit) {
            return true;
        }
    }
    return false;
}

static bool has_all(const Repair *repair, const Repair *part) {
    for (int i = 0; i < part->count; i++) {
        if (!has_edit(repair, part->edits[i])) {
            return false;
        }
    }
    return true;
}

static CodePatch patch_of(const Repair *repair) {
    CodePatch patch = {0};
    for (int i = 0; i < repair->count; i++) {
        patch_add(&patch, repair->edits[i]);
    }
    return patch;
}

// False if the edit is there already, or does not fit.
static bool add_edit(Repair *repair, const Edit *edit) {
    CodePatch patch = patch_of(repair);
    if (repair->count == MAX_PLACES || has_edit(repair, edit) || !patch_add(&patch, edit)) {
        return false;
    }
    repair->edits[repair->count++] = edit;
    return true;
}

static void add_candidate(Candidates *candidates, Repair repair) {
    if (candidates->count < MAX_CANDIDATES) {
        candidates->items[candidates->count] = (Candidate){repair, HOPELESS, candidates->count};
        candidates->count++;
    }
}

static void add_both(Candidates *candidates, Repair first, const Repair *second) {
    for (int i = 0; i < second->count; i++) {
        if (!add_edit(&first, second->edits[i])) {
            return;
        }
    }
    add_candidate(candidates, first);
}

// The edit with all those like it, as far as `end` in the source. It stays alone if one of them
// comes before it, from `start` on.
static Repair everywhere(const Reading *reading, const Edit *first, Likeness likeness,
                         const char *start, const char *end) {
    Repair repair = {{first}, .count = 1};
    for (const Edit *next = reading->edits; next < reading->edits + reading->count; next++) {
        if (next->likeness[likeness] == first->likeness[likeness] && next->place >= start &&
            next->place < end) {
            if (next < first) {
                break;
            }
            add_edit(&repair, next);
        }
    }
    return repair;
}

static int likelier_first(const void *first, const void *second) {
    const Candidate *a = first;
    const Candidate *b = second;
    if (a->wrong != b->wrong) {
        return a->wrong - b->wrong;
    }
    if (a->repair.edits[0]->kind != b->repair.edits[0]->kind) {
        return (int)a->repair.edits[0]->kind - (int)b->repair.edits[0]->kind;
    }
    return a->repair.count != b->repair.count ? a->repair.count - b->repair.count
                                              : a->order - b->order;
}

static void sort(Candidates *candidates) {
    qsort(candidates->items, (size_t)candidates->count, sizeof(Candidate), likelier_first);
}

// Each edit is tried alone; with its like on the other axis; all along its line; and everywhere.
static void list_singles(Candidates *singles, const Suspect *suspect, EditKind last_kind) {
    const Reading *reading = suspect->reading;
    const char *source = suspect->source;
    const char *end = strchr(source, '\0');
    for (const Edit *edit = reading->edits; edit < reading->edits + reading->count; edit++) {
        if (edit->kind > last_kind) {
            continue;
        }
        const char *line = edit->place;
        while (line > source && line[-1] != '\n') {
            line--;
        }
        Repair ways[] = {{{edit}, .count = 1},
                         everywhere(reading, edit, SAME_CHANGE_TO_LIKE_CODE, source, end),
                         everywhere(reading, edit, SAME_CHANGE, line, line + strcspn(line, "\n")),
                         everywhere(reading, edit, SAME_CHANGE, source, end)};
        for (int i = 0; i < COUNT_OF(ways); i++) {
            bool is_new = true;
            for (int j = 0; j < i; j++) {
                is_new = is_new && !has_all(&ways[j], &ways[i]);
            }
            if (is_new) {
                add_candidate(singles, ways[i]);
            }
        }
    }
    sort(singles);
}

// Returns how many of them were loaded, with copy i + 1 for candidate i.
static int load(RepairSearch *search, const Candidate *candidates, int count) {
    const Suspect *suspect = search->suspect;
    count = count < BATCH ? count : BATCH;
    for (int i = 0; i < count; i++) {
        search->patches[i] = patch_of(&candidates[i].repair);
        search->usable[i] = true;
    }
    search->loads++;
    return language_load_copies(suspect->tester, suspect->source, suspect->attempt->exercise,
                                search->patches, count, search->usable);
}

// It can tell nothing new if it has a whole repair in it, or is far less likely than one.
static bool is_needless(const Repairs *found, const Repair *repair) {
    for (const Repair *next = found->items; next < found->items + found->count; next++) {
        if (has_all(repair, next) ||
            (repair_is_plain(next) && repair->edits[0]->kind >= FIRST_GUESS)) {
            return true;
        }
    }
    return found->count == MAX_REPAIRS;
}

// Scores the candidates, keeps those that mend the function, and sorts them with the best first.
static void try_all(RepairSearch *search, Candidates *candidates, int too_many, int most_loads) {
    Repairs *found = search->repairs;
    int first = 0, loaded = 0;
    for (int i = 0; i < candidates->count && tryout_can_go_on(&search->tryout); i++) {
        Candidate *candidate = &candidates->items[i];
        if (is_needless(found, &candidate->repair)) {
            continue;
        }
        if (i >= first + loaded) {
            if (search->loads >= most_loads) {
                break;
            }
            first = i;
            loaded = load(search, candidate, candidates->count - i);
        }
        if (search->usable[i - first]) {
            candidate->wrong = tryout_count_wrong(&search->tryout, i - first + 1, too_many);
        }
        if (candidate->wrong == 0) {
            candidate->repair.leaves_touching = search->tryout.needed_lenience;
            found->items[found->count++] = candidate->repair;
            candidate->wrong = HOPELESS; // nothing is to be built on it
        }
    }
    sort(candidates);
}

// Whether there is a repair that needs no second line to account for it.
static bool is_settled(const Repairs *found) {
    for (int i = 0; i < found->count; i++) {
        if (!repair_main_edit(&found->items[i])->origin) {
            return true;
        }
    }
    return false;
}

// Tries `base` with each change up to a kind added to it, and gives the best of them and `base`.
static Candidate try_one_more(RepairSearch *search, Candidate base, EditKind last_kind) {
    Candidates *others = &search->others;
    others->count = 0;
    for (int i = 0; i < search->singles.count; i++) {
        const Repair *more = &search->singles.items[i].repair;
        if (more->edits[0]->kind <= last_kind) {
            add_both(others, base.repair, more);
        }
    }
    try_all(search, others, base.wrong, MOST_LOADS);
    return others->count > 0 && others->items[0].wrong < base.wrong ? others->items[0] : base;
}

static void try_together(RepairSearch *search, int helpful) {
    const Candidate *singles = search->singles.items;
    for (int j = 1; j < helpful && j < PAIRED; j++) {
        for (int i = 0; i < j; i++) {
            add_both(&search->others, singles[i].repair, &singles[j].repair);
        }
    }
    try_all(search, &search->others, singles[0].wrong, MOST_LOADS);
    Candidate best = singles[0];
    if (!is_settled(search->repairs) && 2 * best.wrong <= search->tryout.sample_wrong) {
        best = try_one_more(search, best, LAST_PLAIN_SLIP);
    }
    if (!is_settled(search->repairs) && best.wrong < singles[0].wrong) {
        try_one_more(search, best, EDIT_SHAPE);
    }
}

// Each of the repair's edits is left out in turn. The copies for that start after `*copy`.
static Repair needed_part(RepairSearch *search, const Repair *repair, int *copy, int loaded) {
    Repair needed = {0};
    for (int i = 0; i < repair->count && repair->count > 1; i++) {
        ++*copy;
        if (*copy > loaded || !search->usable[*copy - 1] ||
            tryout_count_wrong(&search->tryout, *copy, 1) > 0) {
            needed.edits[needed.count++] = repair->edits[i];
        }
    }
    return needed;
}

// A change that is made everywhere also falls on right lines, where it does no harm. So a repair
// gives way to those of its edits that are needed, if they are enough.
static void drop_needless_edits(RepairSearch *search) {
    Repairs *found = search->repairs;
    Candidates *others = &search->others;
    others->count = 0;
    for (const Repair *repair = found->items; repair < found->items + found->count; repair++) {
        for (int i = 0; i < repair->count && repair->count > 1; i++) {
            Repair less = *repair;
            less.edits[i] = less.edits[--less.count];
            add_candidate(others, less);
        }
    }
    int loaded = others->count > 0 ? load(search, others->items, others->count) : 0;
    Candidate parts[MAX_REPAIRS];
    int count = 0, copy = 0;
    for (int i = 0; i < found->count; i++) {
        Repair needed = needed_part(search, &found->items[i], &copy, loaded);
        if (needed.count > 0 && needed.count < found->items[i].count) {
            parts[count++] = (Candidate){needed, .order = i};
        }
    }
    loaded = count > 0 ? load(search, parts, count) : 0;
    for (int i = 0; i < loaded; i++) {
        if (search->usable[i] && tryout_count_wrong(&search->tryout, i + 1, 1) == 0) {
            parts[i].repair.leaves_touching = search->tryout.needed_lenience;
            found->items[parts[i].order] = parts[i].repair;
        }
    }
}

// These point to a fault even if they mend only a part. Others may help by chance.
static bool is_sure(EditKind kind) {
    return kind <= LAST_LANGUAGE_SLIP || kind == EDIT_WHOLE_NUMBER || kind == EDIT_WHOLE_DIVISION ||
           kind == EDIT_SIZE || kind == EDIT_ELSE;
}

// A slip in the language is a mistake for sure. Any other edit must mend a good part, and break
// nothing.
static bool is_enough(Improvement improvement, EditKind kind) {
    if (kind <= LAST_LANGUAGE_SLIP) {
        return improvement.mended > 0;
    }
    return improvement.mended > 0 && improvement.broken == 0 &&
           2 * improvement.mended >= improvement.left_wrong;
}

static void try_for_a_part(RepairSearch *search, int helpful) {
    Repairs *found = search->repairs;
    Candidate chosen[TRIED_ALONE];
    int count = 0;
    for (int i = 0; i < helpful && count < TRIED_ALONE; i++) {
        if (is_sure(search->singles.items[i].repair.edits[0]->kind)) {
            chosen[count++] = search->singles.items[i];
        }
    }
    int loaded = count > 0 ? load(search, chosen, count) : 0;
    for (int i = 0; i < loaded && !found->is_partial; i++) {
        const Repair *repair = &chosen[i].repair;
        if (search->usable[i] &&
            is_enough(tryout_improvement(&search->tryout, i + 1, found->mended),
                      repair->edits[0]->kind)) {
            found->items[0] = *repair;
            found->count = 1;
            found->is_partial = true;
        }
    }
}

static void run_search(RepairSearch *search, bool together) {
    Repairs *found = search->repairs;
    const Candidates *singles = &search->singles;
    try_all(search, &search->singles, search->tryout.sample_wrong + 1, LOADS_FOR_SINGLES);
    int helpful = 0;
    while (helpful < singles->count &&
           singles->items[helpful].wrong < search->tryout.sample_wrong) {
        helpful++;
    }
    if (together && !is_settled(found) && helpful > 0) {
        try_together(search, helpful);
    }
    if (!is_settled(found)) {
        try_for_a_part(search, helpful);
    }
    if (found->is_partial) {
        return;
    }
    drop_needless_edits(search);
    for (int i = 0; i < search->suspect->attempt->cases->count; i++) {
        found->mended[i] = tryout_is_wrong(&search->tryout, i);
    }
}

void repairs_find(Repairs *repairs, const Suspect *suspect, EditKind last_kind, bool together) {
    *repairs = (Repairs){0};
    RepairSearch *search = tester_got_memory(suspect->tester, calloc(1, sizeof *search));
    if (search) {
        search->repairs = repairs;
        search->suspect = suspect;
        search->tryout = tryout_start(suspect->tester, suspect->attempt);
        list_singles(&search->singles, suspect, last_kind);
        run_search(search, together);
    }
    free(search);
}
