#!/bin/bash
# The teacher's guide, the worksheet and its key say what the program says.
# shellcheck disable=SC2016 # the backquotes are Markdown's
. tests/support/cli.sh

KEY=$ROOT/docs/worksheet-key.md

test_every_answer_in_the_key_is_the_programs() {
    local count=0 number command answer words
    while IFS='|' read -r number command answer; do
        read -ra words <<<"$command"
        flappy 0 "${words[@]}"
        same "$number: $(cat out)" "$number: $answer"
        count=$((count + 1))
    done < <(sed -n 's/^| \([0-9]*\) | `flappy \([^`]*\)` | \([^|]*\) |.*/\1|\2|\3/p' "$KEY")
    same "$count" 15
}

test_the_key_answers_the_pairs_that_the_worksheet_asks_about() {
    local count=0 number pair
    while read -r number pair; do
        has "$KEY" "| $number | \`flappy hit $pair\` |"
        count=$((count + 1))
    done < <(sed -n 's/^| \([0-9]*\) | `\([^`]*\)` | `\([^`]*\)` |.*/\1 \2 \3/p' \
        "$ROOT/docs/worksheet.md")
    same "$count" 11
}

test_every_lesson_that_the_guide_shows_opens() {
    local count=0 words
    while read -ra words; do
        flappy 0 "${words[@]}" --size 64x64 --screenshot page.png
        count=$((count + 1))
    done < <(sed -n 's/^|.*`flappy \(lesson [^`]*\)`.*/\1/p' "$ROOT/docs/teaching.md")
    [ "$count" -ge 20 ] || fail "found only $count commands"
}

run_tests
