#!/usr/bin/env bash
# Checks the solutions, and every answer in tests/answers.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/support/cli.sh
. tests/support/cli.sh

# Writes 1.c, 2.c and so on: file N has the Nth answer to each exercise. Where an answer calls an
# exercise other than itself, it gets the solution. Prints what is expected of each.
write_answers() {
    awk -F' [|] ' '
        FNR == NR {
            if (/^(bool|double) /) {
                split($0, words, /[ (]/)
                heading[words[2]] = $0
            }
            solutions = solutions $0 "\n"
            next
        }
        /^[a-z]/ {
            name = $1
            file = (++count[name]) ".c"
            print file "|" $1 "|" $2 "|" $3
            files[file]
        }
        /^ / { body[file, name] = body[file, name] solved($0, name) "\n" }
        function solved(text, except,    other) {
            for (other in heading) if (other != except) gsub(other "[(]", "solved_&", text)
            return text
        }
        END {
            for (file in files) {
                print "#include <stdio.h>\n#include <stdlib.h>\n" solved(solutions) >file
                for (name in heading) if ((file, name) in body)
                    print heading[name] "\n" body[file, name] "}" >file
            }
        }' "$ROOT/docs/solutions/exercises.c" "$ROOT/tests/answers/$1"
}

check_answers() {
    local file exercise result hint line wrong=''
    write_answers "$1" >expected
    [ -s expected ] || fail "no answers in $1"
    flappy 1 check --json ./*.c
    while IFS='|' read -r file exercise result hint; do
        line=$(grep -F "\"./$file\", \"exercise\": \"$exercise\"" out)
        if [ "$hint" = - ]; then hint='"mistake": null'; fi
        if [[ $line != *"\"result\": \"$result\""*'"hint": '*"$hint"* ]]; then
            wrong+="wanted $result and '$hint' in $line"$'\n'
        fi
    done <expected
    [ -z "$wrong" ] || fail "$wrong"
}

test_the_solutions_pass() {
    flappy 0 check "$ROOT/docs/solutions/exercises.c"
    has out "8 of 8 pass."
}

test_other_correct_answers_pass() {
    check_answers right.txt
}

test_typical_mistakes_are_named_and_no_others() {
    check_answers wrong.txt
}

test_accidents_are_reported_for_their_own_exercise() {
    check_answers accidents.txt
    has out '"./2.c", "exercise": "sweep_x", "result": "todo"'
}

run_tests
