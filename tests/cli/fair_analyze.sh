#!/usr/bin/env bash
# 'flappy analyze', and the presets.
. tests/support/cli.sh

test_the_defaults_are_passable() {
    flappy 0 analyze
    same "$(field passable) $(field flap_height) $(field can_tunnel)" "true 46.875 false"
    lacks out reason
    lacks out advice
}

test_a_better_player_has_a_higher_typical_score_and_always_the_same() {
    flappy 0 analyze --set pipes.gap=105
    grep -Eq '"typical_score": \{"beginner": [0-9]+, "regular": [0-9]+, "expert": [0-9]+\}\}$' out
    [ "$(field beginner)" -lt "$(field regular)" ] || fail "$(cat out)"
    [ "$(field regular)" -lt "$(field expert)" ] || fail "$(cat out)"
    "$FLAPPY" analyze --set pipes.gap=105 --seed 9 | cmp - out
}

test_impossible_settings_get_a_reason_and_still_run() {
    flappy 0 analyze --set pipes.gap=15
    same "$(field passable)" false
    has out '"reason": "The gap is 15 px and the bird is 20 px tall."'
    flappy 0 sim --autopilot --set pipes.gap=15
    same "$(field hit)" pipe
}

test_tunnelling_comes_with_its_cure() {
    flappy 0 analyze --preset tunnel
    same "$(field can_tunnel)" true
    has out "collision.method = swept"
    flappy 0 analyze --preset tunnel --set collision.method=swept
    same "$(field can_tunnel)" false
    lacks out advice
}

test_the_tunnel_preset_lets_a_bird_through_a_solid_pipe() {
    local solid=(sim --preset tunnel --set pipes.gap=1 --flaps "0,9,18,27,36,45" --seconds 3)
    flappy 0 "${solid[@]}"
    same "$(field score)" 1
    flappy 0 "${solid[@]}" --set collision.method=swept
    same "$(field hit)" pipe
}

test_every_preset_is_passable_described_and_complete() {
    local file name
    printf '[pipes]\nwidth = 9\nsway = 9\n[collision]\nshape = circle\n' >mine.ini
    for file in "$ROOT"/assets/presets/*.ini; do
        head -n 1 "$file" | grep -qx '; .\{1,40\}' || fail "$file: no short comment first"
        name=$(basename "$file" .ini)
        flappy 0 config --preset "$name"
        mv out alone
        flappy 0 config --preset "$name" --config mine.ini
        cmp out alone
        flappy 0 analyze --preset "$name"
        same "$(field passable)" true
    done
}

test_only_a_proof_makes_a_course_impossible() {
    flappy 0 analyze --set pipes.gap=40
    same "$(field passable) $(field impossible)" "false true"
    flappy 0 analyze --set pipes.gap=64 --set collision.shape=circle
    same "$(field impossible)" false
    flappy 0 analyze --set pipes.gap=64
    same "$(field passable) $(field impossible)" "false false"
    has out '"reason": "No way was found'
}

test_the_reason_gives_the_same_flap_as_the_figures() {
    flappy 0 analyze --set bird.gravity=1
    same "$(field flap_height)" 48984.5
    has out 'rises 48984.5 px'
}

test_classic_is_the_defaults() {
    flappy 0 config
    grep '^[a-z]' out >defaults
    flappy 0 config --preset classic
    same "$(grep '^[a-z]' out)" "$(cat defaults)"
}

run_tests
