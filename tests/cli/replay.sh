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

test_replays_of_every_physics_verify() {
    for replay in "$ROOT"/tests/fixtures/physics[123]/*.replay; do
        flappy 0 replay "$replay" --verify
    done
    sed 's/^physics 1/physics 2/' "$ROOT/tests/fixtures/physics1/pixel.replay" >relabelled
    flappy 1 replay relabelled --verify
    sed 's/^physics 3/physics 2/' "$ROOT/tests/fixtures/physics3/fast.replay" >relabelled
    flappy 1 replay relabelled --verify
}

rescue() {
    sed 's/.*"rescue": \[\(.*\)\]}/\1/' out
}

test_why_names_the_miss_and_gives_flaps_that_score_more() {
    unset DISPLAY
    flappy 0 sim --seed 3 --flaps 0,36,72,108 --record run
    flappy 0 replay run --why
    has out '{"sentence": "46 px too low. Flap '
    has out '"rescue": [0, 36, 72, 108, '
    flappy 0 sim --seed 3 --flaps "$(rescue)"
    same "$(field score)" 1
}

test_the_rescue_of_an_old_replay_is_flown_under_its_physics() {
    local old=(sim --physics 1 --seed 8 --set game.tick_rate=20 --set collision.inset=-4)
    flappy 0 "${old[@]}" --flaps 0,12,24,36 --record run
    has run 'physics 1'
    flappy 0 replay run --why
    flappy 0 "${old[@]}" --flaps "$(rescue)"
    same "$(field score)" 1
    flappy 2 sim --physics 4
    has err '--physics must be a whole number from 1 to 3'
}

test_why_has_no_rescue_without_a_crash_or_a_way() {
    record
    flappy 0 replay run --why
    same "$(cat out)" '{"sentence": "No crash.", "rescue": null}'
    flappy 0 sim --set pipes.gap=15 --flaps 0,36,72,108 --record run
    flappy 0 replay run --why
    has out 'would have scored more.", "rescue": null}'
    sed 's/^score .*/score 9/' run >edited
    flappy 1 replay edited --why
    has err 'the rerun differs'
}

test_inspect_is_refused_with_no_code_to_inspect() {
    flappy 2 --inspect
    has err '--inspect needs --collide-with'
}

run_tests
