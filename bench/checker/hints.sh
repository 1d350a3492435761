#!/usr/bin/env bash
# hints.sh FLAPPY FILE: prints the hint for each wrong answer in a labelled file (see
# tests/support/answers.sh) under its label, and counts. Whether a name is apt is for a reader to judge.
set -euo pipefail
# shellcheck source=tests/support/answers.sh
. tests/support/answers.sh

answers=$(realpath "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
write_labelled "$answers" >labels
"$1" check --json [0-9]*.c >out 2>log || true

wrong=0 on_line=0 named=0 off_line=0
while IFS='|' read -r file exercise _ label _ _ faulty; do
    mark=$(mark_of "$file" "$exercise")
    line=$(value_of line "$mark")
    mistake=$(value_of mistake "$mark")
    [ "$(value_of result "$mark")" != pass ] || continue
    wrong=$((wrong + 1))
    if [[ $faulty = *" $line "* ]]; then
        verdict='ON THE LINE' on_line=$((on_line + 1))
    elif [[ $line != null && $faulty != ' ' ]]; then
        verdict='ON ANOTHER LINE' off_line=$((off_line + 1))
    elif [ "$mistake" != null ]; then
        verdict=NAMED named=$((named + 1))
    else
        verdict='DESCRIBED ONLY'
    fi
    hint=${mark#*\"hint\": }
    printf '%s %s: %s\n    %s, %s: %s\n' "$file" "$exercise" "$label" "$verdict" "$mistake" "${hint%%, \"student\"*}"
done <labels
echo "Of $wrong wrong answers: $on_line on a faulty line, $named only named, $off_line on another line."
