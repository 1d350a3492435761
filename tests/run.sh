#!/usr/bin/env bash
# Runs the given test programs, each with a home of its own, and counts those that pass.
# JOBS of them run at a time, or one to a core. A program's output is shown only when it fails.
set -u

if [ $# -eq 0 ]; then
    echo "No test to run${ONLY:+: none has $ONLY in its name}" >&2
    exit 2
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

run_one() {
    local home count
    home=$(mktemp -d "$scratch/XXXXXX")
    if HOME=$home XDG_DATA_HOME=$home TMPDIR=$home "$1" >"$home.log" 2>&1 </dev/null; then
        count=$(grep -v '# SKIP' "$home.log" | grep -c -e '^\[       OK \]' -e '^ok ')
        echo "ok    $1 ($count tests, $SECONDS s)"
        echo >>"$scratch/passed"
    else
        echo "FAIL  $1" | cat "$home.log" -
    fi
}

export scratch
export -f run_one
touch "$scratch/passed"
# shellcheck disable=SC2016 # the shell that xargs starts expands it
printf '%s\0' "$@" | xargs -0 -n 1 -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" bash -c 'run_one "$0"'

passed=$(($(wc -l <"$scratch/passed")))
echo "$passed passed, $(($# - passed)) failed"
[ "$passed" -eq $# ]
