#!/usr/bin/env bash
# The starter, built as a student builds it and played in its real window.
. tests/support/window.sh

unset MAKEFLAGS MAKELEVEL

# play_starter [SED_SCRIPT]: edits flappy.c, builds it and opens it.
play_starter() {
    flappy 0 starter .
    sed -i "${1:-}" flappy.c
    make -s
    # shellcheck disable=SC2119 # the starter takes no arguments
    FLAPPY=./flappy open_window
}

has_crashed() {
    [ "$(grep -c 'Game over' err)" -ge "$1" ]
}

click_until_crashed() {
    has_crashed "$1" || { click 100 100 && sleep 0.7 && false; }
}

test_a_flap_starts_a_run_which_ends_and_can_be_played_again() {
    play_starter
    press space
    eventually has_crashed 1
    has err 'Score: 0'
    eventually click_until_crashed 2
    xdotool keydown Escape
    wait "$GAME" || fail "exit $?: $(cat err)"
}

test_it_finds_its_assets_from_any_folder_and_names_one_that_is_missing() {
    flappy 0 starter mine
    make -sC mine
    # shellcheck disable=SC2119 # the starter takes no arguments
    FLAPPY=mine/flappy open_window
    close_window
    rm mine/assets/pipe.svg
    ! mine/flappy 2>err || fail 'it ran without a picture'
    has err mine/assets/pipe.svg
}

# The bird sinks slowly through gaps that reach the ground, past pipes that come fast.
test_changed_constants_change_the_game() {
    play_starter 's/PIPE_SPEED = 120/PIPE_SPEED = 600/; s/FLAP_SPEED = 313/FLAP_SPEED = 0/
        s/GRAVITY = 1045/GRAVITY = 73/; s/PIPE_GAP = 96/PIPE_GAP = 400/
        s/LOWEST_GAP = 264/LOWEST_GAP = 84/'
    press space
    eventually has_crashed 1
    has err 'Score: 6' # 2 s to sink 146 px, in which the pipes come 1200 px
    close_window
}

run_tests
