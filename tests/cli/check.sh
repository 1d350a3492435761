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

test_short_sleeps_are_not_slept() {
    sed 's/^bool rects_hit.*/& usleep(5000);/; s/^bool rects_overlap.*/& sleep(1);/
        s/^#include <math.h>/&\n#include <unistd.h>/' "$SOLUTIONS" >a.c
    flappy 1 check --json --only rects_hit,rects_overlap a.c
    same "$(results)" "pass timeout"
    has out "It waits in sleep()"
}

test_a_leak_runs_into_the_memory_limit() {
    rects_hit 'void *malloc(size_t); char *leak = malloc(1 << 20); leak[0] = 1; return true;' >a.c
    flappy 1 check --json --only rects_hit a.c
    same "$(results) $(field mistake)" "crash out-of-memory"
}

test_the_compiler_is_asked_to_speak_english() {
    # shellcheck disable=SC2016 # for the script that is written
    printf '#!/bin/sh\n[ "$LC_ALL" = C ] && exec cc "$@"\n' >english
    chmod +x english
    LC_ALL=C.UTF-8 CC=./english flappy 0 check --only rects_hit "$SOLUTIONS"
}

test_a_bad_line_costs_only_itself() {
    local line
    for line in 'Ada Lovelace' 'Ada' 'Ada Lovelace (year 9)' "O'Brien, period 3" '# my answers' \
        '# if they touch' '#include <conio.h>' '#include <algorithm>' 'double gap = 1' 'using namespace std;'; do
        { echo "$line" && cat "$SOLUTIONS"; } >a.c
        flappy 1 check --only point_in_rect,circle_hits_rect a.c
        has out "2 of 2 pass."
        has err "Line 1 is: $line"
    done
}

test_a_misspelt_header_and_a_global_called_y1_still_work() {
    sed 's/"exercises.h"/"Exercises.h"/; s/^#include <math.h>/&\ndouble y1;/
        s/^bool rects_hit.*/& y1 = a.y;/' "$SOLUTIONS" >a.c
    flappy 1 check a.c
    has out "8 of 8 pass."
    has err 'Line 3 is: #include "Exercises.h"'
    has err "Line 6 is: double y1;"
}

test_compile_errors_speak_to_a_beginner() {
    local body advice
    while IFS='|' read -r body advice; do
        rects_hit "$(printf '%b' "$body")" >a.c
        flappy 1 check --json --only rects_hit a.c
        has out "$advice"
        has out '"line": 6'
    done <<'END'
return True;|true and false are all small letters
return puts(\0342\0200\0234x\0342\0200\0235);|curly quotes
return a.width > 0;|width is called w
const int n = 1; n = 2; return n;|keeps its first value
d = math.sqrt(2); return d;|needs a type, as in `double d = 0;`. C has no `math.`
return a.x =< b.x;|written <= and >=
double d = a.x\ndouble e = d; return e;|ends with a semicolon
END
    sed 's/^static double clamp/inline double clamp/' "$SOLUTIONS" >a.c
    flappy 1 check --json --only circle_hits_rect a.c
    has out "static inline"
    same "$(field line)" "$(grep -n '^inline' a.c | cut -d: -f1)"
}

test_the_wrong_function_is_blamed_and_not_its_callers() {
    sed 's/<= c.r \* c.r/<= c.r/' "$SOLUTIONS" >a.c
    flappy 1 check --json a.c
    same "$(results)" "pass pass pass fail pass pass pass pass"
    has out "This function is right, and gets its mark: it passes with a right point_in_circle."
    sed -i 's/a.r + b.r}/a.r + a.r}/' a.c
    flappy 1 check --json --only circles_hit a.c
    same "$(field mistake) $(field line)" "wrong-shape $(grep -n 'a.r + a.r' a.c | cut -d: -f1)"
}

test_a_missing_brace_is_reported_on_its_own_function_alone() {
    sed '/^bool rects_hit/,/^}/{/^}/d}' "$SOLUTIONS" >a.c
    flappy 1 check --json a.c
    same "$(results)" "pass compile-error pass pass pass pass pass pass"
    sed -i 's/fraction <= 1/fraction < 1/' a.c
    flappy 1 check --json --only sweep_x a.c
    same "$(results) $(field line)" "fail $(grep -n 'fraction < 1' a.c | cut -d: -f1)"
}

test_a_later_exercise_may_be_the_wrong_one_that_is_called() {
    {
        sed '/^bool point_in_rect/,/^}/d; /^bool rects_hit/,/^}/d; /^bool circle_hits_rect/,$d' "$SOLUTIONS"
        echo 'bool point_in_rect(Point p, Rect r) { return circle_hits_rect((Circle){p.x, p.y, 0}, r); }'
        echo 'bool rects_hit(Rect a, Rect b) { return sweep_x(a, b, 0) == 0; }'
        echo 'bool circle_hits_rect(Circle c, Rect r) { return *(int *)0; }'
        echo 'double sweep_x(Rect box, Rect wall, double dx) { return dx +; }'
    } >a.c
    flappy 1 check --json a.c
    same "$(results)" "pass pass pass pass pass crash todo compile-error"
}

test_two_functions_that_only_call_each_other_both_fail() {
    sed 's/^bool point_in_circle.*/& return circles_hit((Circle){p.x, p.y, 0}, c);/' "$SOLUTIONS" >a.c
    flappy 1 check --json --only point_in_circle,circles_hit a.c
    lacks out '"pass"'
}

test_a_file_in_utf16_or_with_pasted_spaces_passes() {
    { printf '\357\273\277' && sed 's/$/\r/' "$SOLUTIONS"; } >marked
    iconv -f UTF-8 -t UTF-16LE marked >little.c
    iconv -f UTF-8 -t UTF-16BE marked >big.c
    sed 's/    /\xE3\x80\x80/; s/ /\xC2\xA0/g; s/return/\xE2\x80\x8B&/' "$SOLUTIONS" >pasted.c
    flappy 0 check little.c big.c pasted.c
}

test_a_huge_array_passes_if_it_fits_and_is_named_if_not() {
    { echo 'char fits[200000000];' && cat "$SOLUTIONS"; } >a.c
    flappy 0 check --only rects_hit a.c
    sed -i '1s/2/4/' a.c
    flappy 1 check --only rects_hit a.c
    has out "ran out of memory"
}

test_a_python_file_is_said_to_be_no_c() {
    echo 'def rects_hit(a, b): return True' >a.py
    flappy 2 check --json a.py
    has err "a.py is Python, which flappy-lab-python.html marks"
    lacks out compile-error
    flappy 2 --collide-with a.py
    has err "a.py is Python"
    mv a.py a.py.txt
    flappy 2 check a.py.txt
    has err "a.py.txt is Python"
}

test_a_note_that_repeats_is_in_the_csv_each_time() {
    sed 's/^bool rects_\(hit\|overlap\).*/& exit(3);/' "$SOLUTIONS" >a.c
    flappy 1 check --csv --only rects_hit,rects_overlap a.c
    has out "rects_hit: It called exit(3)"
    has out "rects_overlap: It called exit(3)"
}

test_calling_the_other_rules_test_is_not_blamed_on_a_comparison() {
    sed 's/!rects_overlap(box, wall)/!rects_hit(box, wall)/' "$SOLUTIONS" >a.c
    flappy 1 check --json --only snap_x a.c
    same "$(field mistake) $(field line)" "wrong-function $(grep -n '!rects_hit' a.c | cut -d: -f1)"
    lacks out "against <"
}

test_a_missing_handout_comes_with_the_command_that_writes_it() {
    flappy 2 check
    has err "flappy exercises DIR"
    flappy 2 check --only first_hit
    has err "flappy exercises --extra DIR"
}

test_a_misspelt_name_is_said_to_be_one() {
    sed 's/^bool circles_hit/bool circlesHit/' "$SOLUTIONS" >a.c
    flappy 1 check --json --only circles_hit a.c
    same "$(results) $(field mistake)" "todo misspelt-name"
}

test_a_function_under_a_lessons_name_is_told_the_exercises() {
    rects_hit 'return TODO;' >a.c
    sed -n '/^bool aabb_hit(/,/^}/p' "$ROOT/src/collide/aabb.c" >>a.c
    flappy 1 check --json --only rects_hit a.c
    same "$(results) $(field mistake) $(field line)" "todo lesson-name 8"
    has out "the checker looks for rects_hit"
}

test_a_todo_that_is_left_above_the_answer_is_marked() {
    rects_hit "$(printf 'return TODO;\nreturn a.x < b.x;')" >a.c
    flappy 1 check --json --only rects_hit a.c
    same "$(results) $(field line)" "todo 6"
}

test_a_variable_named_as_a_broken_function_costs_nothing() {
    { echo 'int gap(void) { return 1 +; }' && rects_hit 'double gap = a.x; return gap > 0;'; } >a.c
    flappy 1 check --json --only rects_hit a.c
    same "$(results)" "fail"
}

test_a_brace_too_few_or_too_many_marks_its_function() {
    local body
    for body in 'if (a.x) {\nreturn 1;' 'if (a.x) {\nreturn 1;\nelse {\nreturn 0; }' 'if (a.x)\nreturn 1; }\nreturn 0;'; do
        { rects_hit "$(printf '%b' "$body")" && sed -n '/^bool rects_overlap/,$p' "$SOLUTIONS"; } >a.c
        flappy 1 check --json --only rects_hit a.c
        same "$(field mistake) $(field line)" "brace-missing 5"
    done
}

test_the_compilers_warning_is_shown_with_its_function() {
    rects_hit 'if (a.x > b.x + b.w);
        return true;' >a.c
    flappy 1 check a.c
    has out "warning   line 6: "
    same "$(grep -c warning out)" 1
}

test_see_it_draws_what_was_checked() {
    local edit name verdict command
    while IFS='|' read -r edit name verdict; do
        sed "$edit" "$SOLUTIONS" >a.c
        flappy 1 check --only "$name" a.c
        read -ra command < <(sed -n 's/.*flappy lesson pairs --shapes//p' out)
        flappy 0 hit "${command[@]}"
        same "$(cat out)" "$verdict"
    done <<'END'
s/a.x < b.x/a.x <= b.x/|rects_overlap|miss
s/!rects_overlap/!rects_hit/|snap_x|miss
s/wall.x - box.w :/wall.x :/|snap_x|hit
s/fraction <= 1/fraction < 1/|sweep_x|hit
END
}

test_plain_check_finds_the_handout_and_only_picks_exercises() {
    cp "$SOLUTIONS" exercises.c
    flappy 0 check --only " Snap_x, rects_hit" --csv
    same "$(cat out)" 'file,passed,rects_hit,snap_x,notes,student
"exercises.c",2,pass,pass,"","exercises"'
    flappy 2 check --only rect_hit
    has err "no exercise is called 'rect_hit'"
}

test_the_extras_are_a_second_handout() {
    flappy 0 exercises --extra .
    flappy 1 check --json extra.c
    same "$(results)" "todo todo todo"
    cp "$ROOT/docs/solutions/extra.c" .
    flappy 0 check extra.c
    has out "3 of 3 extras pass."
}

test_an_older_answer_may_have_a_helper_with_an_extras_name() {
    { cat "$SOLUTIONS" && echo 'double first_hit(double x) { return x; }'; } >a.c
    flappy 0 check a.c
    has out "8 of 8 pass."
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
    printf 'b\0o\0' >wide.c
    flappy 2 check --csv absent.c wide.c "$SOLUTIONS"
    has err "absent.c: cannot open it"
    has err "wide.c is not text"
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
    TMPDIR=scratch flappy 1 check a.c --unconfined
    nothing_is_left
}

test_ctrl_c_leaves_nothing_behind_either() {
    local status=0
    mkdir scratch
    lingering >a.c
    # A background job ignores the signal, unless it is told not to.
    TMPDIR=scratch env --default-signal=INT "$FLAPPY" check a.c a.c a.c a.c --unconfined >out &
    until [ -s ids ] || ! kill -0 $!; do sleep 0.01; done
    kill -INT $!
    wait $! || status=$?
    same "$status" 130
    nothing_is_left
}

run_tests
