// What each lesson teaches, read off its page after doing what the page says to do.
#include "support/pupil.h"
#include "support/unit.h"

static void points_hit_only_when_equal_until_there_is_a_tolerance(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "points", 1, NULL);
    pupil_click(pupil, on_diagram(370, 230));
    assert_sees("|HIT|");
    pupil_press(pupil, SDLK_n, 1);
    pupil_press(pupil, SDLK_RIGHT, 1);
    assert_sees("|MISS|a.x == b.x|370.1 == 370|false|");
    pupil_press(pupil, SDLK_PAGEDOWN, 1);
    assert_sees("|HIT|");
    pupil_open(pupil, "points", 5, NULL);
    assert_sees("|A point:330,190|");
    pupil_press(pupil, SDLK_RETURN, 1);
    assert_sees("|56.57|");
    assert_sees("|MISS|");
}

static void flush_boxes_hit_by_one_rule_and_miss_by_the_other_in_both_spellings(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "boxes", 4, NULL);
    pupil_press(pupil, SDLK_f, 1);
    assert_sees("|HIT|a.right >= b.left|320 >= 320|true|");
    pupil_press(pupil, SDLK_e, 1);
    assert_sees("|MISS|a.right > b.left|320 > 320|false|");
    pupil_press(pupil, SDLK_w, 1);
    assert_sees("|MISS|a.right <= b.left|320 <= 320|true|");
    pupil_press(pupil, SDLK_e, 1);
    assert_sees("|HIT|a.right < b.left|320 < 320|false|");
}

static void flush_is_exact_even_when_the_sum_rounds(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "boxes", 4, "rect:-1,0,0.2,1 rect:0.3,0,1,1");
    pupil_press(pupil, SDLK_f, 1);
    assert_sees("|HIT|");
    pupil_press(pupil, SDLK_e, 1);
    assert_sees("|MISS|");
}

static void the_marked_line_is_the_one_that_decided(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "boxes", 5, "rect:0,9,2,2 rect:1,0,2,2");
    assert_sees("▶|           a.y <= b.y + b.h;   |");
    pupil_open(pupil, "boxes", 5, "rect:0,0,2,2 rect:2,0,2,2");
    assert_sees("▶|    return a.x + a.w >= b.x && |");
}

// SDL's dummy driver keeps a clipboard of its own.
static void the_pair_is_copied_as_text_with_its_true_numbers(void **state) {
    Pupil *pupil = *state;
    const char *pair = "circle:0.30000000000000004,-7,12 poly:0,0,8,0,4,8.125";
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    pupil_open(pupil, "pairs", 1, pair);
    pupil_press(pupil, SDLK_c, 1);
    assert_sees("|Copied|");
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, pair);
    SDL_free(copied);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

static void shapes_are_dragged_resized_nudged_and_reset(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "boxes", 2, NULL);
    pupil_drag(pupil, on_diagram(150, 150), on_diagram(160, 170));
    pupil_drag(pupil, on_diagram(490, 310), on_diagram(500, 300));
    assert_sees("A rect:130,130,150,120|");
    assert_sees("B rect:320,180,180,120|");
    pupil_press(pupil, SDLK_TAB, 1);
    pupil_press(pupil, SDLK_n, 1);
    for (int i = 0; i < 3; i++) {
        pupil_press(pupil, SDLK_DOWN, 1);
    }
    assert_sees("A rect:130,130.3,150,120|");
    pupil_press(pupil, SDLK_r, 1);
    assert_sees("A rect:120,110,150,120|");
}

static void given_shapes_are_shown_large_with_their_true_numbers(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "pairs", 2, "rect:1000000,0,2,2 rect:1000002,0,2,2");
    assert_sees("A rect:1000000,0,2,2|");
    assert_sees("|HIT|a.right >= b.left|1000002 >= 1000002|true|");
    pupil_drag(pupil, on_diagram(200, 220), on_diagram(200 - 95 / 2.0, 220));
    assert_sees("A rect:999999.5,0,2,2|");
}

static void a_polygon_cannot_be_dragged_across_itself(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "pairs", 1, NULL);
    pupil_press(pupil, SDLK_b, 3);
    pupil_drag(pupil, on_diagram(320, 160), on_diagram(560, 250));
    assert_sees("B poly:320,160,");
    pupil_drag(pupil, on_diagram(320, 160), on_diagram(300, 160));
    assert_sees("B poly:300,160,");
}

static void the_first_hit_stops_the_traffic_and_the_loop(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "traffic", 1, NULL);
    pupil_press(pupil, SDLK_s, 2);
    assert_sees("|Step 2|");
    assert_sees("Tests in this step|6|");
    pupil_press(pupil, SDLK_SPACE, 1);
    assert_int_equal(pupil->state, SCENE_MOVING);
    pupil_wait(pupil, 2);
    assert_int_equal(pupil->state, SCENE_STILL);
    assert_sees("|Space|Run|");
    assert_sees("You (a) hit car 3 (b)|a.right >= b.left|114 >= 113|true|");
    pupil_press(pupil, SDLK_PAGEDOWN, 1);
    assert_sees("Car 2|miss|Car 3|HIT|Car 4|not tested|");
}

static void after_a_deletion_an_index_finds_another_box_but_a_name_or_id_does_not(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "objects", 2, NULL);
    pupil_press(pupil, SDLK_j, 2);
    pupil_press(pupil, SDLK_d, 1);
    pupil_press(pupil, SDLK_k, 2);
    assert_sees("find_by_index(all, 3) → elk");
    pupil_press(pupil, SDLK_w, 1);
    assert_sees("find_by_name(all, \"dog\") → dog");
    pupil_press(pupil, SDLK_w, 1);
    assert_sees("find_by_id(all, 104) → dog");
    pupil_press(pupil, SDLK_j, 2);
    assert_sees("find_by_id(all, 102) → NULL");
}

static void only_the_box_that_was_found_is_recoloured(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "objects", 2, NULL);
    pupil_press(pupil, SDLK_c, 1);
    const Theme *theme = &THEMES[THEME_LIGHT];
    assert_memory_equal(&pupil_find(pupil, "dog")->style.color, &theme->miss, sizeof(Color));
    assert_memory_equal(&pupil_find(pupil, "elk")->style.color, &theme->b, sizeof(Color));
}

static void the_responses_leave_their_own_gaps(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "responses", 1, NULL);
    pupil_press(pupil, SDLK_RIGHT, 6);
    assert_sees(
        "Stick|2 px in|Undo|gap 3 px|Snap 1 px|gap 1 px|Snap flush|gap 0 px|Slide|gap 0 px|");
    pupil_press(pupil, SDLK_LEFT, 1);
    assert_sees(
        "Stick|2 px in|Undo|gap 8 px|Snap 1 px|gap 6 px|Snap flush|gap 5 px|Slide|gap 5 px|");
    pupil_open(pupil, "responses", 5, NULL);
    pupil_press(pupil, SDLK_n, 1);
    pupil_press(pupil, SDLK_RIGHT, 3);
    assert_sees("Undo|gap 3 px|");
    pupil_press(pupil, SDLK_n, 1);
    pupil_press(pupil, SDLK_RIGHT, 5);
    assert_sees("Undo|gap 0 px|");
}

static void bounds_give_a_false_hit_a_small_rect_a_false_miss_and_the_mask_neither(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "hitboxes", 1, NULL);
    assert_sees("Sprite bounds|false hit|Rectangle|miss|Circle|miss|Pixel mask|miss|");
    assert_sees("Dots: false misses|0|");
    pupil_open(pupil, "hitboxes", 4, NULL);
    assert_sees("Sprite bounds|hit|Rectangle|false miss|Circle|false miss|Pixel mask|hit|");
    assert_sees("Stripes: false hits|0|Dots: false misses|0|");
}

static void sub_steps_only_move_the_limit_and_a_sweep_has_none(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "tunnelling", 3, NULL);
    assert_sees("Discrete|MISS|Sub-stepped|HIT|Swept|HIT|");
    pupil_press(pupil, SDLK_k, 5);
    assert_sees("Discrete|MISS|Sub-stepped|MISS|Swept|HIT|");
}

static void at_4320_px_a_second_no_start_tunnels_but_at_4800_one_does(void **state) {
    Pupil *pupil = *state;
    for (int faster = 0; faster < 2; faster++) {
        pupil_open(pupil, "tunnelling", 5, NULL);
        assert_sees("|60 ticks/s|");
        pupil_press(pupil, SDLK_k, 1 + faster);
        assert_sees(faster ? "|4800 px a second|" : "|4320 px a second|");
        bool tunnelled = false;
        for (int start = 0; start < 80; start += 4) {
            pupil_press(pupil, SDLK_RIGHT, 4);
            tunnelled |= pupil_find(pupil, "MISS") != NULL;
        }
        assert_int_equal(tunnelled, faster);
    }
}

static void four_nodes_make_29_54_or_104_tests(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "broadphase", 2, NULL);
    assert_sees("Brute force|100|Four nodes|4 + 25 = 29|");
    pupil_click(pupil, on_diagram(DIAGRAM_WIDTH / 2.0, 100));
    assert_sees("|4 + 50 = 54|");
    pupil_click(pupil, on_diagram(DIAGRAM_WIDTH / 2.0, DIAGRAM_HEIGHT / 2.0));
    assert_sees("|4 + 100 = 104|");
    pupil_open(pupil, "broadphase", 7, NULL);
    assert_null(pupil_find(pupil, "104 tests"));
    pupil_press(pupil, SDLK_RETURN, 1);
    assert_sees("|104 tests|");
}

static void every_broad_phase_finds_the_same_hits_among_10000(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "broadphase", 5, NULL);
    pupil_press(pupil, SDLK_k, 2);
    assert_sees("Brute force|10000|");
    Seen hits = pupil_find(pupil, "Hits found")[1];
    assert_string_not_equal(hits.text, "0");
    for (int i = 0; i < 3; i++) {
        pupil_press(pupil, SDLK_w, 1);
        assert_string_equal(pupil_find(pupil, "Hits found")[1].text, hits.text);
    }
}

static void only_the_fixed_timestep_flies_the_same_flap_on_every_screen(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "timestep", 1, NULL);
    assert_sees("30 frames a second|rises 44.3 px|lands in 1.2 s|MISS|");
    assert_sees("144 frames a second|rises 44.3 px|lands in 0.2 s|MISS|");
    pupil_press(pupil, SDLK_PAGEDOWN, 1);
    assert_sees("30 frames a second|rises 41.7 px|lands in 0.6 s|MISS|");
    assert_sees("144 frames a second|rises 45.8 px|lands in 0.6 s|HIT|");
    pupil_press(pupil, SDLK_PAGEDOWN, 1);
    assert_sees("30 frames a second|rises 44.3 px|lands in 0.6 s|MISS|"
                "60 frames a second|rises 44.3 px|lands in 0.6 s|MISS|"
                "144 frames a second|rises 44.3 px|lands in 0.6 s|MISS|");
}

static void a_replayed_flight_comes_to_rest(void **state) {
    Pupil *pupil = *state;
    for (int i = 0; i < 2; i++) {
        pupil_open(pupil, i ? "timestep" : "tunnelling", 1, NULL);
        pupil_press(pupil, SDLK_SPACE, 1);
        assert_int_equal(pupil->state, SCENE_MOVING);
        pupil_wait(pupil, i ? 5 : 2);
        assert_int_equal(pupil->state, SCENE_STILL);
    }
}

static void each_edge_is_built_from_its_sum(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "boxes", 1, "rect:130,0,52,60 rect:200,70,24,24");
    assert_sees("On x: a gap of 18|a.right = x + w| = 130 + 52 = 182|");
    assert_sees("|b.bottom = y + h| = 70 + 24 = 94|");
    pupil_press(pupil, SDLK_PAGEDOWN, 1);
    assert_sees("|a.right = x + w| = 130 + 52 = 182|");
    assert_sees("|a.right >= b.left|182 >= 200|false|");
    pupil_open(pupil, "boxes", 1, "rect:0.1,0,0.2,1 rect:0.3,0,1,1");
    assert_sees("| = 0.30000000000000004|");
}

static void a_rounded_distance_never_contradicts_the_verdict(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "points", 3, "point:100,1 circle:0,0,100");
    assert_sees("|MISS|Distance|100.005|Radius|100|");
    pupil_open(pupil, "points", 3, "point:99.999,0 circle:0,0,100");
    assert_sees("|HIT|Distance|99.999|Radius|100|");
    pupil_open(pupil, "points", 3, "point:60,80 circle:0,0,100");
    assert_sees("|HIT|Distance|100|Radius|100|");
}

static void a_bounce_comes_out_as_far_as_it_went_in_and_snap_keeps_its_pixel(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "responses", 2, NULL);
    assert_sees("|Stick|2 px in|");
    assert_sees("|Bounce|gap 2 px|");
    pupil_press(pupil, SDLK_n, 2);
    for (int i = 0; i < 3; i++) {
        pupil_press(pupil, SDLK_RIGHT, 1);
        assert_sees("|Snap 1 px|gap 1 px|");
    }
    pupil_press(pupil, SDLK_PAGEUP, 1);
    assert_sees("|By 5 px|");
}

static void a_turned_box_fools_the_aabb_but_not_its_own_axes(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "rotated", 1, NULL);
    assert_sees("|MISS|");
    assert_sees("|The AABB test says|false hit|");
    pupil_press(pupil, SDLK_PAGEDOWN, 1);
    assert_sees("|That proves|nothing yet|");
    pupil_press(pupil, SDLK_i, 3);
    assert_sees("|That proves|a miss|");
    pupil_press(pupil, SDLK_PAGEDOWN, 1);
    assert_sees("|A's width|gap 12.9|");
}

static void the_least_overlap_is_the_way_out(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "rotated", 4, "turned:0,0,4,2,90 rect:2.5,0,4,4");
    assert_sees("|A turned:0,0,4,2,90|");
    assert_sees("|Move A by|0.5|Direction|-1.00, 0.00|");
    pupil_press(pupil, SDLK_f, 1);
    assert_sees("|A turned:-0.5,0,4,2,90|");
    assert_sees("|Move A by|0|");
}

static void the_picture_is_the_question(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "pairs", 4, NULL);
    assert_sees("|A circle:320,190,35|");
    assert_null(pupil_find(pupil, "HIT"));
    pupil_press(pupil, SDLK_RETURN, 1);
    assert_sees("|HIT|");
    pupil_open(pupil, "boxes", 6, NULL);
    pupil_press(pupil, SDLK_RETURN, 1);
    assert_sees("|B rect:280,80,80,230|A rect:170,160,300,70|");
    pupil_open(pupil, "broadphase", 6, NULL);
    pupil_press(pupil, SDLK_RIGHT, 300);
    pupil_press(pupil, SDLK_PAGEDOWN, 2);
    assert_sees("|104 tests|");
    pupil_open(pupil, "objects", 5, NULL);
    pupil_press(pupil, SDLK_RETURN, 1);
    assert_sees("find_by_index(all, 3) → elk");
    pupil_open(pupil, "rotated", 6, NULL);
    pupil_press(pupil, SDLK_RETURN, 1);
    assert_sees("|MISS|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_hit_only_when_equal_until_there_is_a_tolerance),
        cmocka_unit_test(flush_boxes_hit_by_one_rule_and_miss_by_the_other_in_both_spellings),
        cmocka_unit_test(flush_is_exact_even_when_the_sum_rounds),
        cmocka_unit_test(the_marked_line_is_the_one_that_decided),
        cmocka_unit_test(the_pair_is_copied_as_text_with_its_true_numbers),
        cmocka_unit_test(shapes_are_dragged_resized_nudged_and_reset),
        cmocka_unit_test(given_shapes_are_shown_large_with_their_true_numbers),
        cmocka_unit_test(a_polygon_cannot_be_dragged_across_itself),
        cmocka_unit_test(the_first_hit_stops_the_traffic_and_the_loop),
        cmocka_unit_test(after_a_deletion_an_index_finds_another_box_but_a_name_or_id_does_not),
        cmocka_unit_test(only_the_box_that_was_found_is_recoloured),
        cmocka_unit_test(the_responses_leave_their_own_gaps),
        cmocka_unit_test(bounds_give_a_false_hit_a_small_rect_a_false_miss_and_the_mask_neither),
        cmocka_unit_test(sub_steps_only_move_the_limit_and_a_sweep_has_none),
        cmocka_unit_test(at_4320_px_a_second_no_start_tunnels_but_at_4800_one_does),
        cmocka_unit_test(four_nodes_make_29_54_or_104_tests),
        cmocka_unit_test(every_broad_phase_finds_the_same_hits_among_10000),
        cmocka_unit_test(only_the_fixed_timestep_flies_the_same_flap_on_every_screen),
        cmocka_unit_test(a_replayed_flight_comes_to_rest),
        cmocka_unit_test(each_edge_is_built_from_its_sum),
        cmocka_unit_test(a_rounded_distance_never_contradicts_the_verdict),
        cmocka_unit_test(a_bounce_comes_out_as_far_as_it_went_in_and_snap_keeps_its_pixel),
        cmocka_unit_test(a_turned_box_fools_the_aabb_but_not_its_own_axes),
        cmocka_unit_test(the_least_overlap_is_the_way_out),
        cmocka_unit_test(the_picture_is_the_question),
    };
    return cmocka_run_group_tests(tests, pupil_setup, pupil_teardown);
}
