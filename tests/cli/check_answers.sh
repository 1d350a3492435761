#!/usr/bin/env bash
# What is said of the solutions, and of the labelled answers in tests/answers.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/support/cli.sh
. tests/support/cli.sh
# shellcheck source=tests/support/answers.sh
. tests/support/answers.sh

# check_labelled FILE UNNAMED: every result is as labelled, no hint misleads, every line given is a
# faulty one, a hint has the needed words, and at most UNNAMED of the wrong
# answers have no name for their mistake.
check_labelled() {
    local file exercise result misleading needed faulty mark line unnamed=0
    write_labelled "$ROOT/tests/answers/$1" >labels
    [ -s labels ] || fail "no answers in $1"
    flappy 1 check --json [0-9]*.c
    while IFS='|' read -r file exercise result _ misleading needed faulty; do
        mark=$(mark_of "$file" "$exercise")
        line=$(value_of line "$mark")
        [ "$(value_of result "$mark")" = "$result" ] || fail "not $result: $mark"
        [[ -z $misleading || ${mark%%, \"student\"*} != *"$misleading"* ]] || fail "misleading: $mark"
        [[ ${mark%%, \"student\"*} = *'"hint": '*"$needed"* ]] || fail "no '$needed': $mark"
        [[ $faulty = ' ' || $line = null || $faulty = *" $line "* ]] || fail "not in$faulty: $mark"
        [[ $result = pass || $mark != *'"hint": null'* ]] || fail "no hint: $mark"
        [[ $result != fail || $mark = *'"got": "TODO"'* || $mark = *'"kind": "return"'* ]] || fail "no trace: $mark"
        [[ $result = pass || $mark != *'"mistake": null'* ]] || unnamed=$((unnamed + 1))
    done <labels
    [ "$unnamed" -le "$2" ] || fail "$unnamed mistakes have no name"
}

test_the_solutions_pass() {
    flappy 0 check "$ROOT/docs/solutions/exercises.c"
    has out "8 of 8 pass."
}

test_other_correct_answers_pass() {
    check_labelled right.txt 0
}

test_typical_mistakes() {
    check_labelled wrong.txt 0
}

test_accidents() {
    check_labelled accidents.txt 6
}

# The Nth accident of each exercise goes into one file.
test_accidents_in_one_file_are_each_reported_for_their_own_exercise() {
    local file exercise result
    local -A count=()
    write_labelled "$ROOT/tests/answers/accidents.txt" >labels
    while IFS='|' read -r file exercise result _; do
        count[$exercise]=$((${count[$exercise]:-0} + 1))
        tail -n +5 "$file" >>"part${count[$exercise]}"
        echo "all${count[$exercise]}.c $exercise $result"
    done <labels >expected
    for file in part*; do
        head -n 4 001.c | cat - "$file" >"all${file#part}.c"
    done
    flappy 1 check --json all*.c
    while read -r file exercise result; do
        same "$file $exercise $(value_of result "$(mark_of "$file" "$exercise")")" "$file $exercise $result"
    done <expected
}

test_mistakes_that_students_ask_about() {
    check_labelled students.txt 0
}

test_slips_that_only_the_search_finds() {
    check_labelled slips.txt 1
}

test_wrong_ideas_are_named_or_placed_and_no_right_line_is_blamed() {
    check_labelled ideas.txt 0
}

run_tests
