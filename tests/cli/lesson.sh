#!/bin/bash
# `flappy lesson`, as far as it goes without a display.
. tests/support/cli.sh

unset DISPLAY WAYLAND_DISPLAY

# shot FILE ARGUMENT...
shot() {
    flappy 0 lesson --size 320x240 --screenshot "$@"
}

test_list_gives_the_lessons_in_order() {
    flappy 0 lesson --list
    same "$(cut -d' ' -f1 out | xargs)" \
        'points boxes pairs traffic objects responses hitboxes tunnelling broadphase timestep rotated'
}

test_each_lesson_the_menu_a_page_and_a_theme_give_their_own_picture() {
    flappy 0 lesson --list
    for name in $(cut -d' ' -f1 out | xargs); do
        shot "$name.png" "$name"
    done
    shot menu.png
    shot page.png boxes --page 2
    shot dark.png Boxes --theme dark
    same "$(cksum ./*.png | cut -d' ' -f1 | sort -u | wc -l)" 14
    [ ! -e data ] || fail "a screenshot wrote to the user's folder"
}

test_shapes_may_come_before_or_after_the_name() {
    shot plain.png pairs --page 2
    shot after.png pairs --shapes rect:0,0,2,2 circle:3,1,1
    shot before.png --shapes rect:0,0,2,2 circle:3,1,1 pairs
    shot quoted.png pairs --shapes 'rect:0,0,2,2 circle:3,1,1'
    shot spaced.png pairs --shapes RECT: 0, 0, 2, 2 circle:3,1,1
    shot unnamed.png --shapes rect:0,0,2,2 circle:3,1,1
    for name in before quoted spaced unnamed; do
        cmp after.png "$name.png"
    done
    ! cmp -s after.png plain.png || fail "the shapes were ignored"
}

test_points_and_boxes_take_the_shapes_that_fit() {
    shot a.png boxes --shapes rect:0,0,2,2 rect:2,0,2,2
    shot a.png points --shapes circle:0,0,2 point:1,1
    flappy 2 lesson boxes --shapes rect:0,0,2,2 circle:3,1,1
    has err "'boxes' takes two rects"
    flappy 2 lesson points --shapes circle:0,0,2 circle:3,1,1
    has err "'flappy lesson pairs' takes any two shapes"
    flappy 2 lesson traffic --shapes rect:0,0,2,2 rect:2,0,2,2
    has err "'traffic' takes no --shapes"
}

test_edges_changes_the_picture_of_shapes_that_touch() {
    local pair
    for pair in 'boxes rect:0,0,2,2 rect:2,0,2,2' 'pairs circle:0,0,2 circle:4,0,2' \
        'points point:3,4 circle:0,0,5'; do
        shot touch.png "${pair%% *}" --shapes "${pair#* }" --edges touch
        shot overlap.png "${pair%% *}" --shapes "${pair#* }" --edges overlap
        ! cmp -s touch.png overlap.png || fail "--edges was ignored for $pair"
    done
}

test_hide_verdict_changes_the_picture_of_a_hit_and_of_a_miss() {
    local rule
    for rule in touch overlap; do
        shot "$rule.png" boxes --page 1 --shapes rect:0,0,2,2 rect:2,0,2,2 --edges "$rule"
        shot "hidden-$rule.png" boxes --page 1 --shapes rect:0,0,2,2 rect:2,0,2,2 --edges "$rule" \
            --hide-verdict
        ! cmp -s "$rule.png" "hidden-$rule.png" || fail "--hide-verdict was ignored"
    done
}

test_rotated_takes_rects_whether_turned_or_not() {
    shot a.png rotated --shapes turned:0,0,4,2,30 rect:3,1,2,2
    flappy 2 lesson rotated --shapes turned:0,0,4,2,30 poly:0,0,4,0,5,3,0,2
    has err "'rotated' takes two rects or turned rects"
}

test_the_largest_polygon_opens() {
    local corners
    corners=$(seq 0 1023 | awk '{ printf "%s%d,%d", (NR > 1 ? "," : ""), $1 * 1000, $1 * $1 }')
    shot a.png pairs --shapes point:500000,400000 "poly:$corners"
}

test_a_lesson_can_be_named_by_its_number() {
    flappy 0 lesson boxes --shapes 'rect:0,0,4,4 rect:5,2,1,1' --screenshot name.png
    flappy 0 lesson 2 --shapes 'rect:0,0,4,4 rect:5,2,1,1' --screenshot number.png
    cmp name.png number.png
    flappy 2 lesson 0
    has err "no lesson is called '0'"
}

test_bad_input_is_named() {
    flappy 2 lesson circles
    has err "no lesson is called 'circles'; choose points, boxes"
    flappy 2 lesson points boxes
    has err "unexpected 'boxes'"
    flappy 2 lesson pairs --shapes rect:0,0,2,2
    has err '--shapes: '
    flappy 2 lesson pairs --page 5
    has err '--page must be from 1 to 4'
    flappy 2 lesson --page 1
    has err '--page needs the name of a lesson'
    flappy 2 lesson pairs --theme blue
    has err 'light or dark'
}

test_a_screenshot_that_cannot_be_saved_fails() {
    flappy 1 lesson --screenshot no/such/folder.png
    has err no/such/folder.png
}

run_tests
