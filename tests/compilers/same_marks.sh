#!/usr/bin/env bash
# A file must get the same marks from every compiler in $COMPILERS, which has spaces between them.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/support/cli.sh
. tests/support/cli.sh

# The result, the mistake and the line of each exercise.
marks() {
    sed 's/, "trace": .*//; s/.*"result": "\([a-z-]*\)".*"mistake": "\{0,1\}\([a-z-]*\).*"line": \([0-9a-z]*\).*/\1 \2 \3/' out
}

test_every_compiler_gives_the_same_marks() {
    local compiler
    cp "$ROOT/tests/compilers/answers.c.txt" a.c
    for compiler in ${COMPILERS:?}; do
        echo "$compiler"
        CC=$compiler flappy 0 check "$ROOT"/docs/solutions/{exercises,extra}.c
        CC=$compiler flappy 1 check --json a.c
        same "$(marks)" "fail unset-variable 11
crash return-missing 19
pass null null
pass null null
fail x-y-mixed 32
compile-error undefined-function 36
crash return-missing 41
compile-error nested-function 48"
    done
}

run_tests
