#!/usr/bin/env bash
# Closing the terminal that started the game, the pipe that it prints to, or its display.
. tests/support/window.sh

# The bird sinks for minutes through a gap as tall as the sky.
GLIDE=(--set pipes.gap=1000 --set pipes.speed=400 --set bird.max_fall_speed=1
    --set bird.flap_speed=1)

has_passed_a_pipe() {
    grep -q 'pipe left -' out
}

# Keeps flapping until the run is under way, whichever screens come before it.
has_taken_off() {
    [ -s out ] || { press space && false; }
}

test_a_hangup_in_mid_run_saves_the_best() {
    open_window --log-collisions "${GLIDE[@]}"
    eventually has_taken_off
    eventually has_passed_a_pipe
    kill -HUP "$GAME"
    wait "$GAME" || fail "exit $?: $(cat err)"
    flappy 0 --quit-after 0.1 --stats "${GLIDE[@]}"
    [ "$(field best)" -ge 1 ] || fail "the best was lost: $(cat out)"
}

test_a_closed_pipe_in_mid_run_saves_the_best() {
    start_display
    env --default-signal=PIPE "$FLAPPY" --log-collisions "${GLIDE[@]}" 2>err \
        > >(sed -u '/pipe left -/q' >out) &
    GAME=$!
    eventually find_window
    xdotool windowfocus --sync "$WINDOW"
    eventually has_taken_off
    eventually grep -qs '^best [1-9]' data/flappy/scores.txt
}

test_a_best_outlasts_the_display() {
    open_window --log-collisions "${GLIDE[@]}"
    eventually has_taken_off
    eventually compgen -G 'data/flappy/unfinished-*.replay' >/dev/null
    kill "$SERVER"
    wait "$GAME" "$SERVER" 2>/dev/null || true
    trap - EXIT # both have ended
    SDL_VIDEODRIVER=dummy flappy 0 --quit-after 0.1 --stats "${GLIDE[@]}"
    [ "$(field best)" -ge 1 ] || fail "the best was lost: $(cat out)"
}

run_tests
