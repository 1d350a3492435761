#!/usr/bin/env bash
# What is said of the labelled answers in tests/answers.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/support/cli.sh
. tests/support/cli.sh
# shellcheck source=tests/support/answers.sh
. tests/support/answers.sh

# check_labelled FILE UNNAMED: every result is as labelled, no hint misleads, every line given is a
# faulty one, and just UNNAMED of the wrong answers have no name for their mistake.
check_labelled() {
    local file exercise result misleading faulty mark line unnamed=0
    write_labelled "$ROOT/tests/answers/$1" >labels
    flappy 1 check --json [0-9]*.c
    while IFS='|' read -r file exercise result _ misleading faulty; do
        mark=$(mark_of "$file" "$exercise")
        line=$(value_of line "$mark")
        [ "$(value_of result "$mark")" = "$result" ] || fail "not $result: $mark"
        [[ -z $misleading || $mark != *"$misleading"* ]] || fail "misleading: $mark"
        [[ $faulty = ' ' || $line = null || $faulty = *" $line "* ]] || fail "not in$faulty: $mark"
        [[ $result = pass || $mark != *'"hint": null'* ]] || fail "no hint: $mark"
        [[ $result = pass || $mark != *'"mistake": null'* ]] || unnamed=$((unnamed + 1))
    done <labels
    same "$unnamed" "$2"
}

test_mistakes_that_students_ask_about() {
    check_labelled students.txt 0
}

test_slips_that_only_the_search_finds() {
    check_labelled slips.txt 1
}

run_tests
