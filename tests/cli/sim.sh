#!/usr/bin/env bash
# flappy sim, and what every command shares.
# shellcheck source=tests/support/cli.sh
. tests/support/cli.sh

test_a_bird_at_rest_falls_to_the_ground() {
    flappy 0 sim --seed 7
    has out '{"seed": 7, "ticks": 33, "score": 0, "crashed": true, "hit": "ground", "hash": "'
}

test_the_trace_has_a_line_for_each_step_with_its_rects() {
    flappy 0 sim --trace --seconds 0.5 --set bird.gravity=3600 --set bird.flap_speed=630 --flaps 0
    same "$(grep -c '^{"tick"' out)" 30
    has out '{"tick": 0, "bird": [80, 224, 20, 20], "pipes": [[388, -1000, 52, '
    has out '"crashed": false, "hit": null'
}

test_flaps_may_come_in_any_order() {
    flappy 0 sim --flaps 0,20,40
    local sorted
    sorted=$(cat out)
    flappy 0 sim --flaps '40, 0,20,20'
    same "$(cat out)" "$sorted"
    flappy 0 sim --flaps 0,21,40
    lacks out "$sorted"
}

test_the_autopilot_clears_default_courses() {
    for seed in 1 2 3 18446744073709551615; do
        flappy 0 sim --autopilot --seed "$seed"
        has out '"ticks": 3600, "score": 44, "crashed": false'
    done
}

test_the_log_has_each_test_and_then_the_crash() {
    flappy 0 sim --log-collisions --flaps "$(seq -s, 0 5 300)"
    has out 'tick 0: bird left 80.00 top 228.93 right 100.00 bottom 248.93 | pipe left 388.00 top -1000.00 right 440.00'
    same "$(tail -n 2 out | head -n 1)" crash
    same "$(field hit)" pipe
}

test_bad_arguments_are_named() {
    flappy 2 sim --flaps 1,x
    has err "'x' is not one"
    flappy 2 sim --flaps 1,,2
    has err "--flaps takes tick numbers"
    flappy 2 sim --flaps 1 --autopilot
    has err "not both"
    flappy 2 sim --seconds -1
    has err "--seconds must be a number from 0 to 86400"
    flappy 2 sim --seed 1.5
    has err "--seed must be a whole number"
    flappy 2 sim --seed
    has err "--seed needs N"
    flappy 2 sim --seed 1 --seed 2
    has err "--seed is given twice"
    flappy 2 sim --bogus
    has err "unknown option '--bogus'"
    flappy 2 sim extra
    has err "unexpected 'extra'"
    flappy 2 smi
    has err "did you mean 'sim'"
    flappy 2 --size 10x10
    has err "--size must be like"
    flappy 2 --assets nowhere
    has err "nowhere: no such folder"
}

test_every_command_has_help() {
    flappy 0 --version
    has out 'flappy '
    flappy 0 --help
    local commands
    commands=$(sed -n 's/^  \([a-z]*\) .*/\1/p' out)
    same "$(echo "$commands" | wc -l)" "$(grep -l "^const Command COMMAND_" "$ROOT"/src/cli/*.c | wc -l)"
    for command in $commands; do
        flappy 0 "$command" --help
        has out "Usage: flappy $command"
    done
}

test_without_a_display_the_game_says_so() {
    unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
    XDG_RUNTIME_DIR=$PWD flappy 1 --quit-after 1
    has err display
}

test_headless_commands_write_no_user_files() {
    flappy 0 sim --autopilot --record run
    flappy 0 replay run --verify
    flappy 0 config
    flappy 0 analyze
    same "$(find data -type f)" ''
}

test_output_that_cannot_be_written_is_an_error() {
    "$FLAPPY" sim >/dev/full 2>err && fail 'it claimed success'
    has err 'cannot write the output'
}

run_tests
