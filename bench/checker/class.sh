#!/usr/bin/env bash
# class.sh FLAPPY STUDENTS...: times the marking of a zipped Moodle export of each size, with its
# report. Each student has the solutions, but for two wrong answers from tests/answers/slips.txt.
set -euo pipefail
# shellcheck source=tests/support/answers.sh
. tests/support/answers.sh

root=$PWD
flappy=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Those with a helper of their own are left out, as its name may clash with the solutions'.
write_labelled "$root/tests/answers/slips.txt" | grep -vE 'first_hit|bounce_x|shadow_overlap|helper' >labels
mapfile -t labels <labels

# student FIRST SECOND: prints the solutions, with the answers on these lines of the labels.
student() {
    local file1 name1 file2 name2
    IFS='|' read -r file1 name1 _ <<<"${labels[$1]}"
    IFS='|' read -r file2 name2 _ <<<"${labels[$2]}"
    sed -E "/^(bool|double) ($name1|$name2)\(/,/^}/d" "$root/docs/solutions/exercises.c"
    cat "$file1" "$file2"
}

TIMEFORMAT='%1R s, with %1U + %1S s of processor time'
for count; do
    rm -rf class export.zip
    for ((i = 0; i < count; i++)); do
        folder="class/Student ${i}_${i}_assignsubmission_file_"
        mkdir -p "$folder"
        student $((i % ${#labels[@]})) $(((i + ${#labels[@]} / 2) % ${#labels[@]})) >"$folder/exercises.c"
    done
    zip -qr export.zip class
    printf '%s students on %s cores: ' "$count" "$(nproc)"
    time "$flappy" check export.zip --csv --report report >marks.csv 2>log || true
    [ "$(grep -c ',fail,' marks.csv)" -eq "$count" ] || { cat log && exit 1; }
done
