#!/usr/bin/env bash
# The tuner, the live reload, the inspector and a student's code, in a real window.
# shellcheck source=tests/support/window.sh
. tests/support/window.sh

test_the_tuner_saves_into_the_users_own_file() {
    printf '; mine\n[bird]\ngravity = 900 ; heavy\n' >my.ini
    open_window --config my.ini
    press Tab
    on_screen 'Get ready'
    press Down Down Down Down Right shift+Right F2
    eventually grep -q 955 my.ini
    close_window
    same "$(cat my.ini)" "$(printf '; mine\n[bird]\ngravity = 955 ; heavy\n')"
}

test_a_value_and_a_name_can_be_typed() {
    open_window
    press Tab
    on_screen 'Get ready'
    press Down Down Down Down Return
    on_screen Typing
    xdotool type 812.5
    press Return
    on_screen 'Get ready'
    press F3
    on_screen Typing
    xdotool type 'Mars, with wind'
    press Return
    on_screen 'Get ready'
    close_window
    flappy 0 config --preset 'mars, with wind'
    has out 'gravity = 812.5'
}

test_an_edit_reaches_the_running_game_and_its_replay() {
    echo 'pipes.width = 52' >my.ini
    open_window --config my.ini --autopilot --log-collisions --record run
    on_screen Playing
    echo 'pipes.widht = 1' >my.ini
    eventually grep -q "my.ini:1: unknown setting" err
    echo 'collision.inset = 2' >my.ini
    eventually grep -q 'bird left 82.00' out
    close_window
    has run 'collision.inset=2'
    flappy 0 replay run --verify
}

test_the_inspector_rewinds_a_crash_and_play_goes_on_from_there() {
    open_window --record run
    take_off
    on_screen 'Game over'
    press i
    on_screen Inspector
    press shift+Left shift+Left Return
    on_screen Paused
    press shift+n
    on_screen Practice
    press p
    on_screen 'Game over'
    close_window
    same "$(grep -c '^flap ' run)" 2
    flappy 0 replay run --verify

    open_window replay run
    on_screen Replay
    press End i
    on_screen Inspector
    close_window
}

student_says() {
    printf '#include "exercises.h"\nbool rects_hit(Rect a, Rect b) { %s }\n' "$1" >draft
    mv draft mine.c
}

test_a_students_code_flies_the_bird_and_is_caught_out() {
    student_says 'return false;'
    open_window --collide-with mine.c --record run --set pipes.gap=1 --set bird.max_fall_speed=1
    on_screen 'Get ready'
    eventually grep -q 'goes wrong with pipes' err
    press space
    eventually grep -q 'your rects_hit said miss, but the library says hit' err
    on_screen Playing
    student_says 'for (;;) {}'
    on_screen Paused
    has err 'rect:80,'
    press i
    on_screen Inspector
    kill -TERM "$GAME"
    wait "$GAME" && fail 'a recording that was not saved must be a failure'
    has err 'run: not saved'
    same "$(ls data/flappy)" ''
}

test_lessons_open_from_the_title_and_lead_back_to_it() {
    open_window
    press Up Return
    on_screen Lessons
    press Escape
    on_screen ''
    close_window
}

run_tests
