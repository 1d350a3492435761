#!/usr/bin/env bash
# flappy starter: what it hands out, and that its game is the main game's.
. tests/support/cli.sh

unset MAKEFLAGS MAKELEVEL

test_it_builds_under_strict_warnings_and_brings_the_fonts_licence() {
    flappy 0 starter 'class/my game'
    make -sC 'class/my game' CFLAGS="-O2 -Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion \
        -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla -Wwrite-strings"
    [ -x 'class/my game/flappy' ] || fail 'make built nothing'
    cmp 'class/my game/assets/OFL.txt' "$ROOT/assets/fonts/OFL.txt"
}

test_it_never_overwrites_but_puts_back_what_is_missing() {
    flappy 0 starter game
    echo mine | tee game/flappy.c game/Makefile >game/assets/pipe.svg
    rm game/assets/day.svg
    flappy 2 starter game
    has err 'game/flappy.c already exists'
    same "$(cat game/flappy.c game/Makefile game/assets/pipe.svg | xargs)" 'mine mine mine'
    has game/assets/day.svg 'width="576" height="1024"'
    rm game/flappy.c
    flappy 2 starter game
    has err 'game/Makefile already exists'
}

test_it_needs_one_folder() {
    flappy 2 starter
    has err 'flappy starter DIR'
    touch file
    flappy 2 starter file/game
    has err 'cannot make the folder'
}

test_its_collision_test_is_the_main_games_word_for_word() {
    local body='/bool aabb_hit(/,/^}/{s/^static //;p}'
    sed -n "$body" "$ROOT/assets/starter/flappy.c" >starter
    has starter 'a.x + a.w >= b.x'
    same "$(cat starter)" "$(sed -n "$body" "$ROOT/src/collide/aabb.c")"
}

# compare SEED FLAP...: adds how the run ended to the file "endings".
compare() {
    local seed=$1
    shift
    flappy 0 sim --seed "$seed" --seconds 20 --trace --flaps "$(IFS=, && echo "$*")"
    ./compare "$@" <out >>endings
}

test_its_flaps_verdicts_and_scores_are_the_main_games() {
    # shellcheck disable=SC2046 # a list of words
    cc -std=c11 -ffp-contract=off "$ROOT/tests/starter/compare.c" -o compare \
        $(pkg-config --cflags --libs sdl2 SDL2_image SDL2_ttf) -lm
    local seed flaps missed
    for seed in 1 2 3 4 5 6; do
        flappy 0 sim --seed "$seed" --seconds 20 --autopilot --record run.replay
        mapfile -t flaps < <(sed -n 's/^flap //p' run.replay)
        compare "$seed" "${flaps[@]}"
        for missed in 0 5 8 11 14 17 20; do
            compare "$seed" "${flaps[@]:0:missed}" "${flaps[@]:missed+1}"
        done
    done
    compare 1 {0..200..5} # along the ceiling
    same "$(sort -u endings | xargs)" 'alive ground pipe'
}

run_tests
