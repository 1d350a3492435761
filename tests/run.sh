#!/bin/sh
# Runs the given test programs, each with a home of its own, and counts those that pass.
# A program's output is shown only when it fails.
set -u

if [ $# -eq 0 ]; then
    echo "No test to run${ONLY:+: none has $ONLY in its name}" >&2
    exit 2
fi

passed=0
failed=0
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for program; do
    home=$scratch/$((passed + failed))
    mkdir "$home"
    if HOME=$home XDG_DATA_HOME=$home TMPDIR=$home "$program" >"$scratch/log" 2>&1 </dev/null; then
        passed=$((passed + 1))
        echo "ok    $program ($(grep -c -e '^\[       OK \]' -e '^ok ' "$scratch/log") tests)"
    else
        failed=$((failed + 1))
        cat "$scratch/log"
        echo "FAIL  $program"
    fi
done

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
