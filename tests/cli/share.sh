#!/usr/bin/env bash
# shellcheck source=tests/support/cli.sh
. tests/support/cli.sh

# Plays for a moment with no display, and leaves the autopilot's run in the file "flown".
play() {
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy \
        flappy 0 "$@" --size 64x64 --autopilot --quit-after 0.7 --record flown
}

test_a_run_of_100_pipes_fits_in_a_chat_and_reruns() {
    flappy 0 sim --autopilot --seconds 134 --seed 18446744073709551615 --record run.replay
    same "$(field score)" 101
    mv out recorded
    flappy 0 share run.replay
    code=$(cat out)
    [[ $code =~ ^[a-z][A-Za-z0-9]{100,599}$ ]] || fail "not a short word: $code"
    flappy 0 replay "$code" --verify
    cmp out recorded
    echo "Race me: $code" | fold -w 30 >message.txt
    flappy 0 replay message.txt --verify
    cmp out recorded
}

test_an_edited_replay_gets_no_code() {
    sed 's/^score .*/score 99/' "$ROOT/tests/fixtures/v1/best.replay" >edited.replay
    flappy 1 share edited.replay
    has err 'the rerun differs'
}

test_a_preset_may_be_a_code_whatever_the_local_settings_are() {
    flappy 0 sim --preset moon --seed 7 --autopilot --seconds 5
    mv out expected
    code=$("$FLAPPY" share --preset moon --seed 7)
    echo 'pipes.width = 9' >"$("$FLAPPY" config --path)"
    flappy 0 sim --preset "$code" --autopilot --seconds 5
    cmp out expected
    flappy 0 share --preset "$code"
    same "$(cat out)" "$code"
    flappy 2 replay "$code" --verify
    has err 'that is a course'
}

test_a_cut_or_mistyped_code_is_bad_input_everywhere() {
    code=$(cat "$ROOT/tests/fixtures/codes-1/mode.txt")
    for bad in "${code:0:8}" "${code%?}" "x${code:1}" "${code/B/C}"; do
        for command in '' replay share 'play --ghost' 'sim --preset'; do
            # shellcheck disable=SC2086 # it is none, one or two words
            flappy 2 $command "$bad"
            has err mistyped
        done
    done
}

test_a_code_or_a_file_opens_the_game() {
    echo 'pipes.gap = 130' >mine.ini
    play mine.ini --set pipes.width=40
    has flown pipes.gap=130
    has flown pipes.width=40
    play "$("$FLAPPY" share --config mine.ini --seed 77)"
    has flown pipes.gap=130
    has flown 'seed 77'
    cp flown run.replay
    for run in run.replay "$("$FLAPPY" share run.replay)"; do
        rm flown
        play "$run"
        has flown 'seed 77'
    done
    flappy 2 run.replay --players 2
    flappy 2 missing.replay
    has err 'missing.replay: cannot open it'
}

run_tests
