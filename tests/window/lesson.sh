#!/bin/bash
# The lessons in a real window.
. tests/support/window.sh

test_keys_and_clicks_lead_through_the_lessons_and_out() {
    open_window lesson --size 1024x640 --renderer software
    on_screen Lessons
    press Down Return
    on_screen 'Boxes, page 1'
    press Next Next Prior
    on_screen 'Boxes, page 2'
    click 930 610
    on_screen 'Boxes, page 3'
    press Escape
    on_screen Lessons
    click 760 363
    on_screen 'Hitboxes, page 1'
    close_window
}

run_tests
