#include "classroom/checker/hints/repair.h"

#include "classroom/checker/c/copies.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// Copies are first tried on a sample: some cases that the function gets wrong, and some right.
enum { WRONG_SAMPLES = 12, RIGHT_SAMPLES = 20, MAX_SAMPLES = 96 };

// The search is bounded by counts and not by time, so that it ends alike on every machine.
enum { BATCH = 160, BATCH_TOKENS = 16000, MOST_TOKENS = 110000, MOST_HANGS = 12 };

// How many of the most helpful edits are tried in pairs, and as a part of the mending.
enum { PAIRED = 10, TRIED_ALONE = 6 };

enum { HOPELESS = INT_MAX };

// Edits, by their places in the list, that are made together.
typedef struct {
    int steps[MAX_REPAIR_STEPS];
    int count;
    int wrong; // in the sample
} Candidate;

typedef struct {
    Repair *repair;
    Tester *tester;
    const Attempt *attempt;
    Original original;
    Edits edits;
    Candidate singles[MAX_EDITS], others[MAX_EDITS];
    Edit batch[BATCH];
    int sample[MAX_SAMPLES];
    int sample_count, sample_wrong;
    long tokens_left;
    int hangs;
    // The function is wrong about more than touching, so a copy may answer by either rule for it.
    bool is_lenient;
    bool needed_lenience; // for the copy that was tried last
} EditSearch;

static bool is_wrong(const EditSearch *search, int index) {
    const Attempt *attempt = search->attempt;
    return attempt_is_wrong(attempt, index) &&
           !(search->is_lenient && attempt_fits_other_rule(attempt, index, attempt->got[index]));
}

static int count_cases(const EditSearch *search, bool wrong) {
    int count = 0;
    for (int i = 0; i < search->attempt->cases->count; i++) {
        if (is_wrong(search, i) == wrong) {
            count++;
        }
    }
    return count;
}

// Takes cases evenly from among the wrong ones, or the right ones. Returns how many.
static int add_samples(EditSearch *search, bool wrong, int wanted) {
    int there_are = count_cases(search, wrong);
    int seen = 0, taken = 0;
    for (int i = 0; i < search->attempt->cases->count; i++) {
        if (is_wrong(search, i) != wrong) {
            continue;
        }
        if (seen * wanted >= taken * there_are) {
            search->sample[search->sample_count++] = i;
            taken++;
        }
        seen++;
    }
    return taken;
}

typedef enum { COPY_IS_RIGHT, COPY_IS_WRONG, COPY_FAILED } CopyResult;

static CopyResult ask(EditSearch *search, int copy, int index) {
    const Attempt *attempt = search->attempt;
    Answer answer =
        tester_call(search->tester, attempt->exercise, copy, &attempt->cases->items[index]);
    switch (answer.kind) {
    case ANSWER_VALUE:
        break;
    case ANSWER_UNRETURNED:
        return COPY_IS_WRONG;
    case ANSWER_ENDLESS:
        search->hangs++;
        return COPY_FAILED;
    case ANSWER_TOO_SLOW:
        search->hangs = MOST_HANGS;
        return COPY_FAILED;
    default:
        return COPY_FAILED;
    }
    if (exercise_same_answer(answer.value, attempt->cases->expected[index])) {
        return COPY_IS_RIGHT;
    }
    if (search->is_lenient && attempt_fits_other_rule(attempt, index, answer.value)) {
        search->needed_lenience = true;
        return COPY_IS_RIGHT;
    }
    return COPY_IS_WRONG;
}

// 0 only if the copy is right in every case. A case that alone shows it wrong joins the sample.
static int count_wrong(EditSearch *search, int copy, int too_many) {
    int wrong = 0;
    search->needed_lenience = false;
    for (int i = 0; i < search->sample_count; i++) {
        CopyResult result = ask(search, copy, search->sample[i]);
        if (result != COPY_IS_RIGHT) {
            wrong++;
        }
        if (result == COPY_FAILED || wrong >= too_many) {
            return HOPELESS;
        }
    }
    for (int i = 0; wrong == 0 && i < search->attempt->cases->count; i++) {
        if (ask(search, copy, i) != COPY_IS_RIGHT) {
            wrong = 1;
            if (search->sample_count < MAX_SAMPLES) {
                search->sample[search->sample_count++] = i;
            }
        }
    }
    return wrong;
}

static bool join_steps(const EditSearch *search, const Candidate *candidate, Edit *joined) {
    *joined = search->edits.items[candidate->steps[0]];
    bool fits = true;
    for (int i = 1; i < candidate->count; i++) {
        fits = fits && edit_join(joined, &search->edits.items[candidate->steps[i]]);
    }
    return fits;
}

static void accept(EditSearch *search, const Candidate *candidate) {
    search->repair->count = candidate->count;
    for (int i = 0; i < candidate->count; i++) {
        search->repair->steps[i] = search->edits.items[candidate->steps[i]];
    }
}

static bool can_go_on(const EditSearch *search) {
    return !search->repair->is_whole && !search->tester->stopped && search->hangs < MOST_HANGS;
}

// Leaves the copies compiled, with copy i + 1 for candidate i.
static void compile_batch(EditSearch *search, const Candidate *candidates, int count,
                          bool *usable) {
    for (int i = 0; i < count; i++) {
        usable[i] = join_steps(search, &candidates[i], &search->batch[i]);
    }
    if (!copies_compile(search->tester, &search->original, search->batch, count, usable)) {
        memset(usable, 0, (size_t)count * sizeof *usable);
    }
}

static long count_tokens(const Function *function) {
    long count = 1;
    for (Token token = function->name; token_next(&token) && token.start < function->end;) {
        count++;
    }
    return count;
}

static int places_of(const EditSearch *search, const Candidate *candidate) {
    int places = 0;
    for (int i = 0; i < candidate->count; i++) {
        places += search->edits.items[candidate->steps[i]].places;
    }
    return places;
}

// Of the copies that mend the function, it takes the first that changes the fewest places.
static void score_batch(EditSearch *search, Candidate *candidates, const bool *usable, int count,
                        int too_many) {
    double least_change = INFINITY;
    for (int i = 0; i < count && search->hangs < MOST_HANGS; i++) {
        double change = places_of(search, &candidates[i]);
        if (usable[i] && change < least_change) {
            candidates[i].wrong = count_wrong(search, i + 1, too_many);
            change += search->needed_lenience ? 0.5 : 0;
        }
        if (candidates[i].wrong == 0 && change < least_change) {
            least_change = change;
            accept(search, &candidates[i]);
            search->repair->is_whole = true;
            search->repair->leaves_touching = search->needed_lenience;
        }
    }
}

// Scores the candidates in batches, until one mends the function.
static void try_all(EditSearch *search, Candidate *candidates, int count, int too_many) {
    long size = count_tokens(search->original.function);
    int most = (int)fmin(BATCH_TOKENS / (double)size + 1, BATCH);
    for (int i = 0; i < count; i++) {
        candidates[i].wrong = HOPELESS;
    }
    for (int first = 0; first < count && can_go_on(search) && search->tokens_left > 0;
         first += most) {
        int taken = count - first < most ? count - first : most;
        bool usable[BATCH];
        search->tokens_left -= taken * size;
        compile_batch(search, candidates + first, taken, usable);
        score_batch(search, candidates + first, usable, taken, too_many);
    }
}

static int better_first(const void *first, const void *second) {
    const Candidate *a = first;
    const Candidate *b = second;
    if (a->wrong != b->wrong) {
        return a->wrong - b->wrong;
    }
    if (a->steps[0] != b->steps[0]) {
        return a->steps[0] - b->steps[0];
    }
    return a->steps[1] - b->steps[1];
}

// The best of the candidates and `best`.
static Candidate try_others(EditSearch *search, int count, Candidate best) {
    try_all(search, search->others, count, best.wrong);
    qsort(search->others, (size_t)count, sizeof(Candidate), better_first);
    return count > 0 && search->others[0].wrong < best.wrong ? search->others[0] : best;
}

// Tries `base` with each edit up to a kind added to it.
static Candidate try_one_more(EditSearch *search, Candidate base, EditKind last_kind) {
    int count = 0;
    for (; count < search->edits.count && search->edits.items[count].kind <= last_kind; count++) {
        search->others[count] = base;
        search->others[count].steps[search->others[count].count++] = count;
    }
    return try_others(search, count, base);
}

static void try_together(EditSearch *search, int helpful) {
    const Candidate *singles = search->singles;
    int count = 0;
    for (int j = 1; j < helpful && j < PAIRED; j++) {
        for (int i = 0; i < j; i++) {
            search->others[count++] = (Candidate){{singles[i].steps[0], singles[j].steps[0]}, 2, 0};
        }
    }
    Candidate best = try_others(search, count, singles[0]);
    if (2 * singles[0].wrong <= search->sample_wrong) {
        Candidate pair = try_one_more(search, singles[0], EDIT_SIZE_FOR_EDGE);
        best = pair.wrong <= best.wrong ? pair : best;
    }
    if (best.count == 2 && 2 * best.wrong <= search->sample_wrong) {
        try_one_more(search, best, EDIT_SHAPE);
    }
}

// A slip in C itself is a mistake for sure. Any other edit must mend a good part, and break
// nothing.
static bool mends_a_part(EditSearch *search, int copy, EditKind kind) {
    const Attempt *attempt = search->attempt;
    int mended = 0;
    for (int i = 0; i < attempt->cases->count; i++) {
        CopyResult result = ask(search, copy, i);
        bool was_wrong = is_wrong(search, i);
        if (result == COPY_FAILED ||
            (result == COPY_IS_WRONG && !was_wrong && kind >= EDIT_UNSET)) {
            return false;
        }
        search->repair->mended[i] = was_wrong && result == COPY_IS_RIGHT;
        if (search->repair->mended[i]) {
            mended++;
        }
    }
    return kind < EDIT_UNSET ? mended > 0 : 3 * mended >= count_cases(search, true);
}

// These point to a fault even if they mend only a part. Others may help by chance.
static bool is_sure(EditKind kind) {
    return kind <= EDIT_WHOLE_DIVISION || kind == EDIT_OFFSET || kind == EDIT_SIZE ||
           kind == EDIT_ELSE;
}

static void try_for_a_part(EditSearch *search, int helpful) {
    Candidate chosen[TRIED_ALONE];
    int count = 0;
    for (int i = 0; i < helpful && count < TRIED_ALONE; i++) {
        if (is_sure(search->edits.items[search->singles[i].steps[0]].kind)) {
            chosen[count++] = search->singles[i];
        }
    }
    bool usable[TRIED_ALONE];
    if (count > 0) {
        compile_batch(search, chosen, count, usable);
    }
    for (int i = 0; i < count && search->repair->count == 0; i++) {
        if (usable[i] && mends_a_part(search, i + 1, search->batch[i].kind)) {
            accept(search, &chosen[i]);
        }
    }
}

static void run_search(EditSearch *search, bool together) {
    int count = search->edits.count;
    search->is_lenient = true;
    if (count_cases(search, true) == 0) {
        search->is_lenient = false; // touching is all that is wrong
    }
    search->sample_wrong = add_samples(search, true, WRONG_SAMPLES);
    add_samples(search, false, RIGHT_SAMPLES);
    for (int i = 0; i < count; i++) {
        search->singles[i] = (Candidate){{i}, 1, 0};
    }
    try_all(search, search->singles, count, search->sample_wrong + 1);
    qsort(search->singles, (size_t)count, sizeof(Candidate), better_first);
    int helpful = 0;
    while (helpful < count && search->singles[helpful].wrong < search->sample_wrong) {
        helpful++;
    }
    if (together && helpful > 0 && can_go_on(search)) {
        try_together(search, helpful);
    }
    if (helpful > 0 && can_go_on(search)) {
        try_for_a_part(search, helpful);
    }
}

// Other exercises that the function calls are known to be right, so they are not edited.
static void make_edits(EditSearch *search, const Outline *outline, Body *body,
                       const char *callable) {
    Original *original = &search->original;
    for (const Function *next = outline->functions; next < outline->functions + outline->count;
         next++) {
        bool is_helper = next->needed && !exercise_find(token_text(next->name).text);
        if (is_helper) {
            original->helpers[original->helper_count++] = next;
        }
        if ((is_helper || next == original->function) && body_read(body, next)) {
            const Exercise *exercise = is_helper ? NULL : search->attempt->exercise;
            edits_add_all(&(Editor){&search->edits, body, exercise, callable});
        }
    }
}

void repair_find(Repair *repair, const Suspect *suspect, EditKinds kinds, bool together) {
    Tester *tester = suspect->tester;
    const Attempt *attempt = suspect->attempt;
    const char *source = suspect->source;
    *repair = (Repair){0};
    Outline outline = source_outline(source);
    outline_need(&outline, attempt->exercise->name);
    const Function *function = outline_find(&outline, attempt->exercise->name);
    EditSearch *search = tester_got_memory(tester, calloc(1, sizeof *search));
    Body *body = tester_got_memory(tester, malloc(sizeof *body));
    if (search && body && function) {
        search->repair = repair;
        search->tester = tester;
        search->attempt = attempt;
        search->original.source = source;
        search->original.function = function;
        search->tokens_left = MOST_TOKENS;
        make_edits(search, &outline, body, suspect->callable);
        edits_finish(&search->edits, kinds);
        run_search(search, together);
    }
    for (int i = 0; search && repair->is_whole && i < attempt->cases->count; i++) {
        repair->mended[i] = is_wrong(search, i);
    }
    free(body);
    free(search);
}
