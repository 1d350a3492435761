#!/usr/bin/env bash
# The hit, push, sweep and pairs commands.
. tests/support/cli.sh

test_hit_follows_the_rule_for_edges() {
    flappy 0 hit rect:0,0,5,5 rect:5,0,5,5
    same "$(cat out)" hit
    flappy 0 hit rect:0,0,5,5 rect:5,0,5,5 --edges OVERLAP
    same "$(cat out)" miss
    flappy 2 hit rect:0,0,5,5 line:5,0,5,5 --edges overlap
    has err "only for points, circles and rects"
}

test_explain_shows_each_comparison_and_which_one_separates() {
    flappy 0 hit rect:110,50,24,24 rect:130,0,52,45 --explain
    same "$(cat out)" "miss
  a.right 134 >= b.left 130 true
  a.left 110 <= b.right 182 true
  a.bottom 74 >= b.top 0 true
  a.top 50 <= b.bottom 45 false  <- separates them
  overlap_x 4
  overlap_y -5"
}

test_a_long_explanation_is_cut_but_keeps_its_last_step() {
    local comb
    comb=$(seq 0 199 | awk '{ printf "%d,%d,", $1, $1 % 2 * 10 }')
    flappy 0 hit point:0.75,5 "poly:${comb}199,-5,0,-5" --explain
    has out "more steps)"
    same "$(tail -n 1 out)" "  crossings_odd true"
}

test_a_shape_that_the_shell_split_at_its_spaces_is_read_whole() {
    flappy 0 hit Point: 1, 1 circle:0, 0, 2
    same "$(cat out)" hit
}

test_stdin_may_have_a_bom_crlf_blank_lines_spaces_and_capitals() {
    printf '\xef\xbb\xbfPOINT: 1, 1\tRect:0,0,2,2 \r\n\r\n  point:3,1 rect:0,0,2,2' >in
    flappy 0 hit - <in
    same "$(xargs <out)" "hit miss"
}

test_a_bad_line_is_named_with_the_expected_form() {
    printf 'point:0,0 point:0,0\n\npoint:0,0 circle:1,2\n' >in
    flappy 2 hit - <in
    has err "stdin, line 3: 'circle:1,2'"
    has err "expected circle:x,y,r"
}

test_hit_needs_exactly_two_shapes() {
    flappy 2 hit
    has err "expected two shapes"
    flappy 2 hit point:0,0
    has err "a shape is missing"
    flappy 2 hit point:0,0 point:0,0 point:1,1
    has err "'point:1,1' is left over"
}

test_push_prints_the_depth_and_the_way_out() {
    flappy 0 push rect:0,0,10,10 rect:7,1,10,10
    same "$(cat out)" "hit 3 -1 0"
    printf '%s\n' 'circle:3,4,1 circle:0,0,4' 'circle:3,4,1 circle:0,0,3' \
        'TURNED: -1,-1,2,2,45 poly:1,-5,1,5,9,0' 'rect:0.1,0,0.2,1 rect:0.2,-5,1,10' >in
    flappy 0 push - <in
    same "$(cat out)" "hit 0 0.6 0.8
miss
hit 0.414213562373 -1 0
hit 0.1 -1 0"
}

test_push_explains_each_axis() {
    flappy 0 push rect:0,0,10,10 rect:12,1,10,10 --explain
    same "$(cat out)" "miss
  axis 0,-1
  way_out 9 >= 0 true
  axis -1,0
  way_out -2 >= 0 false  <- separates them"
}

test_push_takes_only_circles_rects_and_convex_polygons() {
    flappy 2 push point:0,0 rect:0,0,1,1
    has err "A is a point"
    flappy 2 push - <<<"rect:0,0,1,1 line:0,0,1,1"
    has err "line 1: B is a line"
    flappy 2 push rect:90,90,1,1 poly:0,0,4,0,2,1,2,4
    has err "B is a concave polygon"
    # As doubles, the second corner of one of these is a hair inside.
    flappy 0 push rect:0,0,1,1 poly:0,0,0.1,0.3,0.3,0.9,-1,1
    flappy 0 push rect:0,0,1,1 poly:0,0,0.1,0.3,0.3,0.9,1,0
}

test_a_turned_rect_is_a_polygon_wherever_shapes_are_read() {
    flappy 0 hit turned:-10,-1,20,2,45 point:6,6
    same "$(cat out)" hit
    flappy 0 hit turned:-10,-1,20,2,45 point:6,-6
    same "$(cat out)" miss
    flappy 2 hit turned:0,0,1,1,0 point:0,0 --edges overlap
    flappy 2 sweep turned:0,0,1,1,0 point:0,0 --move 1,1
    flappy 2 pairs <<<"turned:0,0,1,1,0"
}

test_sweep_prints_the_time_and_the_normal() {
    flappy 0 sweep rect:60,0,10,10 rect:0,0,20,10 --move -100,0
    same "$(cat out)" "hit 0.4 1 0"
    printf 'point:0,0 circle:9,0,1 16, 0\npoint:0,0 circle:9,0,1 8,0\n' >in
    flappy 0 sweep - --edges overlap <in
    same "$(xargs <out)" "hit 0.5 -1 0 miss"
}

test_sweep_refuses_a_missing_move_and_shapes_that_it_cannot_move() {
    flappy 2 sweep point:0,0 point:1,1
    has err "--move DX,DY"
    flappy 2 sweep point:0,0 point:1,1 --move 1
    has err "expected a move, DX,DY"
    flappy 2 sweep - <<<"point:0,0 point:1,1"
    has err "line 1: the move is missing"
    flappy 2 sweep point:0,0 line:0,0,1,1 --move 1,1
    has err "only points, circles and rects"
}

test_every_method_counts_the_same_pairs() {
    seq 0 99 | awk '{ print "rect:" $1 * 10 ",0,10,10" }' >in
    for method in quadtree grid nodes brute; do
        flappy 0 pairs --method "$method" <in
        same "$(field pairs)" 99
    done
    same "$(cat out)" '{"shapes": 100, "pairs": 99, "tests": 4950}'
    flappy 0 pairs --edges overlap <in
    same "$(field pairs)" 0
    flappy 0 pairs </dev/null
    same "$(cat out)" '{"shapes": 0, "pairs": 0, "tests": 0}'
}

test_pairs_takes_only_rects() {
    flappy 2 pairs <<<"circle:0,0,1"
    has err "line 1: 'circle:0,0,1' is not a rect; expected rect:x,y,w,h"
}

test_input_past_a_limit_is_refused_with_no_answers() {
    yes 'point:0,0 point:0,0' | head -n 2000001 >in
    flappy 2 hit - <in
    has err "the limit is 2000000"
    same "$(cat out)" ""
    yes rect:0,0,1,1 | head -n 200001 >in
    flappy 2 pairs --method brute <in
    has err "the limit for --method brute is 200000"
}

run_tests
