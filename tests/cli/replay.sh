#!/usr/bin/env bash
# shellcheck source=tests/support/cli.sh
. tests/support/cli.sh

record() {
    flappy 0 sim --autopilot --seconds 10 --seed 5 --set bird.gravity=1000.1 --record run
    mv out recorded
}

test_a_replay_reruns_whatever_the_local_settings_are() {
    record
    echo 'not even a setting' >"$("$FLAPPY" config --path)"
    flappy 0 replay run --verify --set pipes.speed=9
    cmp out recorded
}

test_a_replay_that_an_editor_saved_again_still_verifies() {
    record
    { printf '\357\273\277' && sed 's/^/ /; s/$/ \r\n\r/' run | tr '[:lower:]' '[:upper:]'; } >resaved
    flappy 0 replay resaved --verify
    cmp out recorded
}

test_an_edited_replay_fails_to_verify() {
    record
    for edit in 's/^score .*/score 99/' 's/^seed 5/seed 6/' '0,/^flap /{/^flap /d}' \
        's/gap=96/gap=97/' 's/^ticks/flap 9999\nticks/'; do
        sed "$edit" run >edited
        flappy 1 replay edited --verify
        has err 'edited: the rerun differs'
    done
}

test_a_cut_or_oversized_replay_is_bad_input() {
    record
    head -n 20 run >short
    flappy 2 replay short --verify
    has err 'short:20: the replay is cut short'
    flappy 2 replay short
    has err 'cut short'
    flappy 2 --ghost short
    has err 'cut short'
    flappy 2 replay /dev/zero --verify
    has err 'too large'
}

test_a_recording_that_cannot_be_saved_is_a_failure() {
    flappy 1 sim --record nowhere/run
    has err 'nowhere/run: cannot save it'
}

test_files_of_format_version_1_open_whole() {
    for replay in "$ROOT"/tests/fixtures/v1/*.replay; do
        flappy 0 replay "$replay" --verify
    done
    flappy 0 config --config "$ROOT/tests/fixtures/v1/flappy.ini"
    has out 'gap = 120.5'
}

run_tests
