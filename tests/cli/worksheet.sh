#!/bin/bash
# `flappy worksheet`, and the commands and links in the teacher's guide.
# shellcheck disable=SC2016 # the backquotes are Markdown's
. tests/support/cli.sh

# attribute NAME FILE: its values, one a line.
attribute() {
    sed -n "s/.* $1=\"\([^\"]*\)\".*/\1/p" "$2"
}

test_every_answer_in_a_key_is_the_programs() {
    for seed in $(seq 0 40) 18446744073709551615; do
        "$FLAPPY" worksheet --seed "$seed" --key
    done >keys
    attribute data-shapes keys | flappy 0 hit -
    same "$(wc -l <out)" 420
    attribute data-answer keys | cmp - out
}

test_the_key_answers_the_pairs_that_the_sheet_asks_about_and_the_sheet_does_not() {
    "$FLAPPY" worksheet --seed 7 --key >key
    flappy 0 worksheet --seed 7
    same "$(attribute data-shapes out)" "$(attribute data-shapes key)"
    same "$(grep -c '<article' out)" 15
    lacks out data-answer
    lacks out 'is true'
    has key 'is true'
}

test_each_seed_gives_its_own_sheet_with_hits_and_misses_in_both_parts() {
    for seed in $(seq 1 30); do
        flappy 0 worksheet --seed "$seed" --key
        attribute data-shapes out | cksum >>sheets
        same "$(attribute data-answer out | head -n 5 | sort -u | xargs)" 'hit miss'
        same "$(attribute data-answer out | tail -n 5 | sort -u | xargs)" 'hit miss'
    done
    same "$(sort -u sheets | wc -l)" 30
    "$FLAPPY" worksheet --seed 1 >first
    flappy 0 worksheet
    cmp first out
}

test_the_working_of_sheet_3() {
    flappy 0 worksheet --seed 3 --key
    has out 'A: left 4, right 4 + 4 = 8, top 2, bottom 2 + 3 = 5'
    has out 'a.bottom ≥ b.top: 5 ≥ 6 is false.'
    has out 'distance² ≤ 5²: 25 ≤ 25 is true.'
    has out 'Snap: wall.x − box.w = 10 − 3, so x = 7.'
    has out 'Bounce: 2 back out from flush, so x = 10.'
    has out 'gap ÷ move = 4 ÷ 10 = 0.4'
    has out '6 × 50 = 300 a second.'
}

test_the_page_needs_no_other_file() {
    flappy 0 worksheet --key
    has out '@page'
    ! grep -Eq 'src=|href=|url\(|@import' out || fail "the page refers to another file"
}

test_a_bad_seed_is_named() {
    flappy 2 worksheet --seed seven
    has err "--seed must be a whole number"
}

test_every_lesson_that_the_guide_shows_opens() {
    local count=0 words
    while read -ra words; do
        flappy 0 "${words[@]}" --size 64x64 --screenshot page.png
        count=$((count + 1))
    done < <(sed -n 's/^|.*`?lesson=\([^`]*\)`.*/lesson \1/p' "$ROOT/docs/teaching.md" |
        sed 's/&/ --/g; s/+/ /g')
    [ "$count" -ge 20 ] || fail "found only $count commands"
}

run_tests
