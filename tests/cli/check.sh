#!/usr/bin/env bash
# The exercises and check commands. check_answers.sh covers what is said of each kind of answer.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/support/cli.sh
. tests/support/cli.sh

SOLUTIONS=$ROOT/docs/solutions/exercises.c

# rects_hit BODY: prints a file that has only this exercise.
rects_hit() {
    printf '#include "exercises.h"\n#include <stdio.h>\n#include <unistd.h>\n#include <poll.h>\n'
    printf 'bool rects_hit(Rect a, Rect b) {\n%s\n}\n' "$1"
}

# The eight results in the JSON, on one line.
results() {
    sed 's/.*"result": "\([a-z-]*\)".*/\1/' out | paste -s -d' ' -
}

test_the_handout_is_two_files_of_stubs() {
    flappy 0 exercises "new/class 1/"
    same "$(cd "new/class 1" && echo ./*)" "./exercises.c ./exercises.h"
    flappy 1 check --json "new/class 1/exercises.c"
    same "$(results)" "todo todo todo todo todo todo todo todo"
}

test_the_handout_builds_without_the_game() {
    flappy 0 exercises .
    echo 'int main(void) { return rects_hit((Rect){0}, (Rect){0}); }' >>exercises.c
    cc -std=c99 -pedantic -Wall -Werror exercises.c -o own
    ./own
}

test_the_handout_never_overwrites() {
    echo work >exercises.c
    flappy 2 exercises .
    has err "already exists"
    same "$(cat exercises.c)" work
    rm exercises.c
    echo edited >exercises.h
    flappy 0 exercises .
    same "$(cat exercises.h)" edited
}

test_bad_arguments_are_refused() {
    touch plain
    flappy 2 exercises
    flappy 2 exercises ""
    flappy 2 exercises plain
    has err "plain: cannot make the folder"
    flappy 2 check
    flappy 2 check --json --csv plain
}

test_a_failure_shows_the_simplest_input_and_how_to_draw_it() {
    rects_hit 'printf("gap %g\n", b.x - a.x - a.w);
        return a.x < b.x + b.w && b.x < a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;' >a.c
    flappy 1 check a.c
    has out "input     a = rect:0,0,1,3, b = rect:1,0,3,1"
    has out "expected  true"
    has out "got       false"
    has out "printed   gap 0"
    has out "flappy lesson pairs --shapes rect:0,0,1,3 rect:1,0,3,1"
    flappy 1 check --json a.c
    has out '"result": "fail", "case": "rect:0,0,1,3 rect:1,0,3,1", "expected": "true"'
    flappy 0 hit rect:0,0,1,3 rect:1,0,3,1
    same "$(cat out)" hit
}

test_a_file_from_windows_with_its_own_main_beside_a_stale_header_passes() {
    echo '#error stale' >exercises.h
    echo '#define ANSWER 42' >own.h
    {
        printf '\357\273\277#include "own.h"\r\n'
        sed 's/$/\r/' "$SOLUTIONS"
        printf 'int main(void) { return ANSWER; }'
    } >a.c
    flappy 0 check a.c
}

test_a_compile_error_costs_only_the_exercises_that_use_the_code() {
    sed 's/return fmin(fmax(value, low), high);/return fmin(fmax(value, low), high)/' "$SOLUTIONS" >a.c
    flappy 1 check --json a.c
    same "$(results)" "pass pass pass pass pass compile-error pass pass"
    grep -Eq "\"hint\": \"line $(grep -n 'return fmin' a.c | cut -d: -f1): expected" out
}

test_a_compile_error_outside_the_exercises_is_told_too() {
    { cat "$SOLUTIONS" && echo 'int main(void) { oops }'; } >a.c
    flappy 1 check a.c
    has out "8 of 8 pass."
    has err "a.c does not compile, outside the exercises: line $(grep -c '' a.c):"
}

test_an_exercise_that_calls_a_stub_says_so() {
    rects_hit 'return rects_overlap(a, b);' >a.c
    flappy 1 check a.c
    has out "It calls rects_overlap, which is not written yet."
}

test_a_function_that_sleeps_times_out() {
    rects_hit 'sleep(60); return true;' >a.c
    flappy 1 check --json a.c
    same "$(results)" "todo timeout todo todo todo todo todo todo"
}

test_cc_may_hold_arguments_or_a_name_with_spaces() {
    rects_hit 'return CHOSEN;' >a.c
    CC=" env  cc -DCHOSEN=1 -Wall -Werror -std=c99" flappy 1 check --json a.c
    same "$(results)" "todo fail todo todo todo todo todo todo"
    printf '#!/bin/sh\nexec cc "$@"\n' >"my cc"
    chmod +x "my cc"
    CC="./my cc" flappy 0 check "$SOLUTIONS"
}

test_no_compiler_gives_advice() {
    CC=./absent flappy 1 check "$SOLUTIONS"
    has err "cannot run the compiler './absent'"
    has err "sudo apt install gcc"
    CC=false flappy 1 check --csv "$SOLUTIONS"
    has err "the compiler 'false' does not work"
    same "$(cat out)" ""
}

# shellcheck disable=SC2016 # the names are meant to look like commands
test_file_names_stay_text() {
    local names=('-o x.c' '=1+1.c' '@a.c' 'a,"b".c' $'two\nlines.c' '$(touch ran);.c' $'Zo\xc3\xab\xff\\.c')
    for name in "${names[@]}"; do rects_hit 'return TODO;' >"./$name"; done
    flappy 1 check --csv -- "${names[@]}"
    same "$(sed 's/,0,\(todo,\)\{8\}"",".*"$//; s/,0,\(todo,\)\{8\}"","two$//; /^lines"$/d' out)" "$(printf '%s\n' \
        file,passed,point_in_rect,rects_hit,rects_overlap,point_in_circle,circles_hit,circle_hits_rect,snap_x,sweep_x,notes,student \
        "\"'-o x.c\"" "\"'=1+1.c\"" "\"'@a.c\"" '"a,""b"".c"' $'"two\nlines.c"' '"$(touch ran);.c"' \
        $'"Zo\xc3\xab\xef\xbf\xbd\\.c"')"
    flappy 1 check --json -- "${names[@]:3}"
    has out '{"file": "a,\"b\".c",'
    has out '{"file": "two\u000alines.c",'
    has out $'{"file": "Zo\xc3\xab\xef\xbf\xbd\\\\.c",'
    [ ! -e ran ]
}

test_an_unreadable_file_does_not_stop_the_class() {
    printf '\377\376b\0o\0' >wide.c
    flappy 2 check --csv absent.c wide.c "$SOLUTIONS"
    has err "absent.c: cannot open it"
    has err "wide.c: not UTF-8"
    has out '"wide.c",0,compile-error,'
    has out 'exercises.c",8,pass,'
}

# A function that writes a file, forks, leaves both process ids in the file "ids", and sleeps.
lingering() {
    rects_hit "fopen(\"litter\", \"w\");
        FILE *ids = fopen(\"$PWD/ids\", \"a\");
        int child = fork();
        if (child) fprintf(ids, \"%d %d\\n\", getpid(), child), fclose(ids);
        return poll(NULL, 0, 20000);"
}

nothing_is_left() {
    local started id
    same "$(find scratch . -name litter -o -name 'flappy-*')" ""
    read -ra started <ids
    same "${#started[@]}" 2
    for id in "${started[@]}"; do
        for _ in {1..100}; do
            if ! grep -qs '^State:.[^Z]' "/proc/$id/status"; then continue 2; fi
            sleep 0.02
        done
        fail "process $id is still running"
    done
}

test_no_child_or_file_is_left_behind() {
    mkdir scratch
    lingering >a.c
    TMPDIR=scratch flappy 1 check a.c
    nothing_is_left
}

test_ctrl_c_leaves_nothing_behind_either() {
    local status=0
    mkdir scratch
    lingering >a.c
    set -m # or a background job would ignore the signal
    TMPDIR=scratch "$FLAPPY" check a.c a.c a.c a.c >out &
    until [ -s ids ] || ! kill -0 $!; do sleep 0.01; done
    kill -INT $!
    set +m
    wait $! || status=$?
    same "$status" 130
    nothing_is_left
}

run_tests
