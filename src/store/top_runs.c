#include "store/top_runs.h"

#include "base/random.h"
#include "store/bests.h"
#include "store/date.h"
#include "store/mode_name.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

int top_runs_find(const TopRuns *top, uint64_t course) {
    int i = top->count - 1;
    while (i >= 0 && top->runs[i].course != course) {
        i--;
    }
    return i;
}

uint64_t top_run_course(const Replay *run) {
    return hash_int(bests_key(&run->settings), run->seed);
}

Phrase top_run_file(uint64_t course) {
    return text_format("run-%" PRIu64 ".replay", course);
}

static void remove_run(TopRuns *top, int index) {
    TopRun *run = &top->runs[index];
    memmove(run, run + 1, (size_t)(--top->count - index) * sizeof *run);
}

// Ties are broken all the way, so that two copies of the game agree on which runs are in.
static bool is_above(const TopRun *a, const TopRun *b) {
    if (a->score != b->score) {
        return a->score > b->score;
    }
    return a->date != b->date ? a->date < b->date : a->course < b->course;
}

static void drop_surplus(TopRuns *top, const char *mode) {
    int of_mode = 0;
    for (int i = 0; i < top->count; i++) {
        of_mode += mode_names_equal(top->runs[i].mode.text, mode);
        if (of_mode > MAX_TOP_RUNS_OF_A_MODE || i == MAX_TOP_RUNS) {
            remove_run(top, i);
            return;
        }
    }
}

bool top_runs_add(TopRuns *top, TopRun run) {
    int old = top_runs_find(top, run.course);
    if (run.score <= (old < 0 ? 0 : top->runs[old].score)) {
        return false;
    }
    if (old >= 0) {
        remove_run(top, old);
    }
    int place = top->count++;
    for (; place > 0 && is_above(&run, &top->runs[place - 1]); place--) {
        top->runs[place] = top->runs[place - 1];
    }
    run.mode = mode_name_tidy(run.mode.text);
    top->runs[place] = run;
    drop_surplus(top, run.mode.text);
    return top_runs_find(top, run.course) >= 0;
}

static bool read_run(void *list, char *words) {
    uint64_t score, date, seed, course;
    if (!list_read_number(&words, INT_MAX, &score) || !list_read_number(&words, MAX_DATE, &date) ||
        !list_read_number(&words, UINT64_MAX, &seed) ||
        !list_read_number(&words, UINT64_MAX, &course)) {
        return false;
    }
    top_runs_add(list, (TopRun){(int)score, (int)date, seed, course, mode_name_tidy(words)});
    return true;
}

static void write_run(const void *list, int index, FILE *out) {
    const TopRun *run = &((const TopRuns *)list)->runs[index];
    fprintf(out, " %d %d %" PRIu64 " %" PRIu64 " %s", run->score, run->date, run->seed, run->course,
            run->mode.text);
}

static int count_runs(const void *list) {
    return ((const TopRuns *)list)->count;
}

const ListFormat TOP_RUNS_FORMAT = {
    "runs.txt", "flappy-runs", 1, "run", read_run, write_run, count_runs, "run-",
};
