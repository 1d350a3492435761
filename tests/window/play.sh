#!/usr/bin/env bash
# The game in a real window, played with real keys.
# shellcheck source=tests/support/window.sh
. tests/support/window.sh

play_and_crash() {
    on_screen 'Get ready'
    press space
    on_screen 'Game over'
}

test_from_the_title_through_a_crash_to_a_restart() {
    SDL_AUDIODRIVER=no-such-card open_window --stats --log-collisions
    on_screen ''
    press Return
    play_and_crash
    press Return
    play_and_crash
    close_window
    same "$(grep -c '^crash$' out)" 2
    same "$(field runs) $(field flaps)" '2 2'
    flappy 0 replay data/flappy/last.replay --verify
    same "$(field hit)" ground
}

test_a_held_key_flaps_once_and_losing_focus_pauses() {
    open_window --stats --log-collisions --set bird.max_fall_speed=1 --set pipes.speed=1
    press Return
    on_screen 'Get ready'
    xdotool keydown space
    eventually grep -q '^tick 90:' out # well after the key has begun to repeat
    xdotool keyup space
    xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
    on_screen Paused
    close_window
    same "$(field flaps)" 1
}

test_the_window_flies_the_same_run_as_sim_at_any_frame_rate() {
    start_display
    for fps in 20 240; do
        flappy 0 --autopilot --seed 3 --fps "$fps" --size 144x256 --quit-after 1.5 --record run --stats
        local seconds
        seconds=$(awk "BEGIN { print $(field ticks) / 60 }")
        flappy 0 replay run --verify
        mv out window
        flappy 0 sim --autopilot --seed 3 --seconds "$seconds"
        cmp out window
    done
}

test_a_ghost_brings_its_own_course_and_says_so() {
    start_display
    flappy 0 sim --autopilot --seed 7 --seconds 5 --set pipes.gap=120 --record ghost
    flappy 0 --ghost ghost --seed 8 --autopilot --quit-after 0.5 --record run
    has err 'its own seed and settings'
    has run 'seed 7'
    has run 'pipes.gap=120'
}

# A click does nothing before the first frame, or if it comes with the focus.
click_leads_to() {
    has_caption "Flappy - $1" || { click "$2" "$3" && sleep 0.5 && false; }
}

# With no lift to speak of, the bird glides through a gap as tall as the sky and then sinks.
test_a_best_is_there_the_next_time() {
    local glide=(--set pipes.gap=500 --set pipes.speed=400 --set bird.max_fall_speed=60)
    mkdir -p data/flappy
    echo 'reduced_motion = on' >data/flappy/options.ini # or the menu may still be sliding in
    open_window --size 288x512 "${glide[@]}"
    eventually click_leads_to 'Get ready' 144 142
    click 144 350
    on_screen 'Game over'
    close_window
    flappy 0 --quit-after 0.1 --stats "${glide[@]}"
    same "$(field best)" 3
    flappy 0 --quit-after 0.1 --stats
    same "$(field best)" 0
}

test_letter_keys_work_on_russian_and_greek_layouts() {
    start_display
    for layout in ru gr; do
        setxkbmap "$layout"
        open_window --set bird.max_fall_speed=1 --set pipes.speed=1
        press Return
        on_screen 'Get ready'
        press 25 # X11's numbers for the keys that an English layout calls W, P, I and Q
        on_screen Playing
        press 33
        on_screen Paused
        press 31
        on_screen Inspector
        press Escape
        on_screen Paused
        press 24
        on_screen ''
        close_window
    done
}

test_two_players_race_on_one_keyboard() {
    open_window --players 2 --stats
    on_screen 'Get ready'
    press Up
    on_screen 'Game over'
    close_window
    same "$(field runs) $(field best)" '1 0'
}

test_the_window_and_the_keys_are_remembered() {
    open_window
    press o
    on_screen Options
    press Down Down Left
    eventually grep -qs 432 data/flappy/options.ini
    press Down Down Return
    eventually flap_is_rebound
    close_window
    open_window
    has <(xdotool getwindowgeometry "$WINDOW") 432x768
    press Return
    on_screen 'Get ready'
    press j
    on_screen 'Game over'
    close_window
}

# J does nothing until the options ask for a key.
flap_is_rebound() {
    press j
    grep -qix 'flap = j' data/flappy/options.ini
}

run_tests
