#include "classroom/checker/hints/tryout.h"

enum { WRONG_SAMPLES = 12, RIGHT_SAMPLES = 20, MOST_HANGS = 4 };

bool tryout_is_wrong(const Tryout *tryout, int index) {
    const Attempt *attempt = tryout->attempt;
    return attempt_is_wrong(attempt, index) &&
           !(tryout->is_lenient && attempt_fits_other_rule(attempt, index, attempt->got[index]));
}

static int count_cases(const Tryout *tryout, bool wrong) {
    int count = 0;
    for (int i = 0; i < tryout->attempt->cases->count; i++) {
        if (tryout_is_wrong(tryout, i) == wrong) {
            count++;
        }
    }
    return count;
}

// Takes cases evenly from among the wrong ones, or the right ones. Returns how many.
static int add_samples(Tryout *tryout, bool wrong, int wanted) {
    int there_are = count_cases(tryout, wrong);
    int seen = 0, taken = 0;
    for (int i = 0; i < tryout->attempt->cases->count; i++) {
        if (tryout_is_wrong(tryout, i) != wrong) {
            continue;
        }
        if (seen * wanted >= taken * there_are) {
            tryout->sample[tryout->sample_count++] = i;
            taken++;
        }
        seen++;
    }
    return taken;
}

Tryout tryout_start(Tester *tester, const Attempt *attempt) {
    Tryout tryout = {tester, attempt, .is_lenient = true};
    if (count_cases(&tryout, true) == 0) {
        tryout.is_lenient = false; // touching is all that is wrong
    }
    tryout.sample_wrong = add_samples(&tryout, true, WRONG_SAMPLES);
    add_samples(&tryout, false, RIGHT_SAMPLES);
    return tryout;
}

bool tryout_can_go_on(const Tryout *tryout) {
    return !tryout->tester->stopped && tryout->hangs < MOST_HANGS;
}

typedef enum { COPY_IS_RIGHT, COPY_IS_WRONG, COPY_FAILED } CopyResult;

static CopyResult ask(Tryout *tryout, int copy, int index) {
    const Attempt *attempt = tryout->attempt;
    Answer answer =
        tester_call(tryout->tester, attempt->exercise, copy, &attempt->cases->items[index]);
    switch (answer.kind) {
    case ANSWER_VALUE:
        break;
    case ANSWER_UNRETURNED:
        return COPY_IS_WRONG;
    case ANSWER_ENDLESS:
        tryout->hangs++;
        return COPY_FAILED;
    case ANSWER_TOO_SLOW:
        tryout->hangs = MOST_HANGS;
        return COPY_FAILED;
    default:
        return COPY_FAILED;
    }
    if (exercise_same_answer(answer.value, attempt->cases->expected[index])) {
        return COPY_IS_RIGHT;
    }
    if (tryout->is_lenient && attempt_fits_other_rule(attempt, index, answer.value)) {
        tryout->needed_lenience = true;
        return COPY_IS_RIGHT;
    }
    return COPY_IS_WRONG;
}

// A case that alone shows it wrong joins the sample.
int tryout_count_wrong(Tryout *tryout, int copy, int too_many) {
    int wrong = 0;
    tryout->needed_lenience = false;
    for (int i = 0; i < tryout->sample_count; i++) {
        CopyResult result = ask(tryout, copy, tryout->sample[i]);
        if (result != COPY_IS_RIGHT) {
            wrong++;
        }
        if (result == COPY_FAILED || wrong >= too_many) {
            return HOPELESS;
        }
    }
    for (int i = 0; wrong == 0 && i < tryout->attempt->cases->count; i++) {
        if (ask(tryout, copy, i) != COPY_IS_RIGHT) {
            wrong = 1;
            if (tryout->sample_count < MAX_SAMPLES) {
                tryout->sample[tryout->sample_count++] = i;
            }
        }
    }
    return wrong;
}

Improvement tryout_improvement(Tryout *tryout, int copy, bool *mended) {
    Improvement improvement = {0};
    for (int i = 0; i < tryout->attempt->cases->count; i++) {
        CopyResult result = ask(tryout, copy, i);
        if (result == COPY_FAILED) {
            return (Improvement){0};
        }
        bool was_wrong = tryout_is_wrong(tryout, i);
        mended[i] = was_wrong && result == COPY_IS_RIGHT;
        if (mended[i]) {
            improvement.mended++;
        } else if (was_wrong) {
            improvement.left_wrong++;
        } else if (result == COPY_IS_WRONG) {
            improvement.broken++;
        }
    }
    return improvement;
}
