#!/usr/bin/env bash
# The run of a wrong function, step by step.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck disable=SC2016 # backticks mark code in what is printed
# shellcheck source=tests/support/cli.sh
. tests/support/cli.sh

# Each step of the JSON, as "LINE TEXT".
steps() {
    grep -o '{"line": [^}]*}' out | sed 's/{"line": \([0-9]*\).*"text": "\(.*\)"}/\1 \2/'
}

test_every_kind_of_step_is_told_with_the_value_that_it_really_had() {
    cat >a.c <<'END'
#include "exercises.h"
typedef struct { int n; } Tally;
static int half(double v, Point p) { return v / 2; }
bool rects_hit(Rect a, Rect b) {
    int whole = 2.75, unset, twice = 2 * whole;
    const Rect r = {1, 2, 3, 4.5};
    Tally tally = {.n = 1};
    double list[] = {1, 2}, *first = list;
    list[1] += half(5, (Point){1, 2});
    for (int i = 0; i < 1; i++) ++tally.n;
    if (first && 0.1 + 0.2 == 0.3) return false;
    else if (3 <= whole <= 1) whole--;
    for (unsigned long n = 7; ; ) if (n) break; else continue;
    return "false";
}
END
    flappy 1 check --json --only rects_hit a.c
    same "$(steps)" '5 whole = 2
5 twice = 4
6 r = rect:1,2,3,4.5
7 tally = (not shown)
8 first = (not shown)
3 half is called
3 v = 5
3 p = point:1,2
3 half returns 2
9 list[1] = 4
10 i = 0
10 `i < 1` is true: 0 < 1
10 tally.n = 2
10 i = 1
10 `i < 1` is false: 1 < 1
11 `0.1 + 0.2 == 0.3` is false: 0.30000000000000004 == 0.3
11 `first && 0.1 + 0.2 == 0.3` is false
12 `3 <= whole <= 1` is true
12 whole = 1
13 n = 7
13 `n` is true
13 `break` runs
14 rects_hit returns true'
}

test_a_long_loop_keeps_its_start_and_its_end() {
    printf '#include "exercises.h"\nbool rects_hit(Rect a, Rect b) {\nint i = 0;\nwhile (i < 500) i++;\nreturn i;\n}\n' >a.c
    flappy 1 check --json --only rects_hit a.c
    same "$(steps | sed -n '1p; 24,26p; 36,$p')" '3 i = 0
4 `i < 500` is true: 11 < 500
0 (967 steps are left out)
4 `i < 500` is true: 495 < 500
4 `i < 500` is false: 500 < 500
5 rects_hit returns true'
}

test_the_way_to_a_missing_return_is_printed_and_stays_text_in_the_report() {
    printf '#include "exercises.h"\nbool rects_hit(Rect a, Rect b) {\nif (!"<b>\033") return true;\n}\n' >a.c
    flappy 1 check --only rects_hit --report report a.c
    has report/001-a.html '<details class=run open>'
    has report/001-a.html '<code>!&#34;&#60;b&#62;\x1b&#34;</code> is false'
    flappy 1 check --only rects_hit a.c
    has out 'the run   line 3    `!"<b>\x1b"` is false'
}

test_a_run_that_ends_otherwise_when_it_is_repeated_is_not_shown() {
    printf '#include "exercises.h"\nbool rects_hit(Rect a, Rect b) {\nstatic int calls;\nreturn ++calls == 1;\n}\n' >a.c
    flappy 1 check --json --only rects_hit a.c
    has out '"got": "false"'
    has out '"trace": []'
    has out 'left over from earlier calls'
}

run_tests
