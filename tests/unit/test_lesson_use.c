// Using the lessons: what the mouse can reach, what is copied, and what stays as it was left.
#include "classroom/lessons/kit/excerpt.h"
#include "support/lattice.h"
#include "support/pupil.h"
#include "support/unit.h"

// SDL's dummy driver keeps a clipboard of its own.
static Phrase copied(Pupil *pupil) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    pupil_press(pupil, SDLK_c, 1);
    char *text = SDL_GetClipboardText();
    Phrase phrase = text_format("%s", text);
    SDL_free(text);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return phrase;
}

static void some_pixel_hits_the_dot_in_a_window_of_any_height(void **state) {
    Pupil *pupil = *state;
    for (int height = 300; height < 768; height += 35) {
        pupil_resize(pupil, 1366, height);
        pupil_open(pupil, "points", 1, NULL);
        View view = pupil->shell.canvas.view;
        Point dot = on_diagram(370, 230);
        pupil_click(
            pupil, (Point){round(view.x + dot.x * view.scale), round(view.y + dot.y * view.scale)});
        assert_sees("|HIT|");
    }
    pupil_resize(pupil, PAGE_WIDTH, PAGE_HEIGHT);
}

static void the_mouse_passes_over_the_diagram_without_moving_a(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "points", 1, NULL);
    pupil->shell.input.pointers[MOUSE] = (Pointer){.at = on_diagram(300, 300), .moved = true};
    pupil_look(pupil);
    assert_sees("|A point:150,280|");
}

static void a_box_that_a_finger_drags_to_the_edge_keeps_its_size(void **state) {
    Pupil *pupil = *state;
    pupil->pointer = MOUSE + 1;
    pupil_open(pupil, "boxes", 2, NULL);
    pupil_drag(pupil, on_diagram(400, 250), on_diagram(900, 900));
    assert_sees("|B rect:409,183,170,130|");
    pupil_press(pupil, SDLK_TAB, 1);
    pupil_press(pupil, SDLK_LEFT, 1);
    assert_sees("|B rect:409,183,169,130|");
    pupil->pointer = MOUSE;
}

static void set_flush_leaves_both_boxes_in_view(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "boxes", 4, "rect:20,100,150,100 rect:30,100,200,100");
    pupil_press(pupil, SDLK_f, 1);
    assert_sees("|A rect:-120,100,150,100|");
    pupil_drag(pupil, on_diagram(200, 190), on_diagram(200, 200));
    assert_null(pupil_find(pupil, "A rect:-120,100,150,100"));
}

static Point letter_at(const Pupil *pupil, const char *letter) {
    Point on_page = rect_centre(pupil_find(pupil, letter)->covered), origin = on_diagram(0, 0);
    return (Point){on_page.x - origin.x, on_page.y - origin.y};
}

static void a_letter_keeps_off_the_other_shape(void **state) {
    Pupil *pupil = *state;
    const Rect left = {100, 100, 150, 120}, right = {260, 90, 170, 130};
    pupil_open(pupil, "boxes", 2, "rect:260,90,170,130 rect:100,100,150,120");
    assert_false(rect_has(left, letter_at(pupil, "A")));
    assert_false(rect_has(right, letter_at(pupil, "B")));
}

static void a_letter_keeps_off_the_shadows(void **state) {
    Pupil *pupil = *state;
    const Rect shadow_of_b = {280, 45, 80, 12};
    pupil_open(pupil, "boxes", 6, NULL);
    pupil_press(pupil, SDLK_RETURN, 1);
    assert_sees("|B rect:280,80,80,230|");
    assert_false(aabb_hit(shadow_of_b, rect_centred(letter_at(pupil, "B"), 30, 30)));
}

static void the_footnotes_keep_below_the_boxes_and_the_last_number_on_y(void **state) {
    Pupil *pupil = *state;
    for (int page = 1; page <= 4; page++) {
        pupil_open(pupil, "boxes", page, NULL);
        assert_sees("|500|100|200|300|");
        assert_true(pupil_find(pupil, "A rect:120,110,150,120")->covered.y > on_diagram(0, 310).y);
    }
}

// The web page's address names two points on page 1, so a reload or a bookmark opens them.
static void two_given_points_get_a_tolerance_that_can_be_seen(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "points", 2, "point:150,280 point:370,230");
    assert_sees("|Tolerance|90|");
    pupil_open(pupil, "points", 2, "point:0,0 point:300000,0");
    assert_sees("|Tolerance|70000|");
}

static void a_copied_pair_keeps_its_rule_and_its_tolerance(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "boxes", 4, "rect:0,0,2,2 rect:2,0,2,2");
    pupil_press(pupil, SDLK_e, 1);
    assert_string_equal(copied(pupil).text, "rect:0,0,2,2 rect:2,0,2,2 --edges overlap");
    pupil_open(pupil, "points", 2, NULL);
    assert_string_equal(copied(pupil).text, "point:150,280 circle:370,230,90");
    pupil_open(pupil, "rotated", 3, "turned:0.1,-7,4.5,2,33 turned:1,2,3,4,-120");
    assert_string_equal(copied(pupil).text, "turned:0.1,-7,4.5,2,33 turned:1,2,3,4,-120");
}

static void a_listing_is_copied_whole_in_the_chosen_language(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "points", 4, NULL);
    assert_string_equal(copied(pupil).text, "bool point_circle_hit(Point p, Circle c) {\n"
                                            "    double dx = p.x - c.x;\n"
                                            "    double dy = p.y - c.y;\n"
                                            "    return dx * dx + dy * dy <= c.r * c.r;\n"
                                            "}\n");
    pupil_press(pupil, SDLK_l, 2);
    assert_contains(copied(pupil).text, "function point_circle_hit(p, c) {\n");
}

static void a_long_listing_scrolls_to_both_of_its_ends(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "rotated", 5, NULL);
    assert_null(pupil_find(pupil, "    return depth;"));
    pupil_press(pupil, SDLK_END, 2);
    assert_sees("|    return depth;|");
    pupil_press(pupil, SDLK_HOME, 20);
    assert_sees("|static Point axis_along(double dx, double dy) {|");
}

static void every_step_of_every_test_marks_a_line_in_each_language(void **state) {
    Random random = {15};
    for (int i = 0; i < 2000; i++) {
        Point corners[2][LATTICE_CORNERS];
        CollideLog log = {0};
        collide_shapes(lattice_shape(&random, i % 5, corners[0]),
                       lattice_shape(&random, i / 5 % 5, corners[1]), i / 25 % 2, &log);
        Excerpt in_c = excerpt_of_step(&log, panel_deciding(&log));
        for (Language language = LANGUAGE_C; language <= LANGUAGE_JAVASCRIPT; language++) {
            if (excerpt_of(language, in_c.function, in_c.marked_words).marked < 0) {
                fail_msg("language %d lacks '%s' in %s", language, in_c.marked_words,
                         in_c.function);
            }
        }
    }
}

static void a_pair_outlasts_its_question_and_a_visit_to_another_lesson(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "pairs", 2, "rect:0,0,2,2 circle:3,1,1");
    pupil_press(pupil, SDLK_PAGEDOWN, 4);
    assert_sees("|4 · One against many|");
    pupil_press(pupil, SDLK_PAGEUP, 3);
    assert_sees("|B circle:3,1,1|A rect:0,0,2,2|");
}

static void a_finger_that_moves_after_a_crash_does_not_undo_it(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "traffic", 1, NULL);
    pupil_press(pupil, SDLK_SPACE, 1);
    pupil_hold(pupil, on_diagram(72, 187));
    pupil_wait(pupil, 3);
    assert_sees("|HIT|");
    pupil_let_go(pupil, on_diagram(500, 340));
    assert_sees("|HIT|");
}

static void a_touch_moves_no_button_and_hides_no_key(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "objects", 2, NULL);
    Rect before = pupil_find(pupil, "Recolour")->covered;
    pupil->shell.input.device = DEVICE_FINGER;
    pupil_look(pupil);
    assert_memory_equal(&pupil_find(pupil, "Recolour")->covered, &before, sizeof before);
    assert_sees("|C|Recolour|");
    pupil->shell.input.device = DEVICE_KEYBOARD;
}

static void a_held_arrow_repeats_and_a_tapped_one_does_not(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "boxes", 1, NULL);
    Point right = rect_centre(pupil_find(pupil, "→")->covered);
    pupil_hold(pupil, right);
    pupil_wait(pupil, 0.2);
    pupil_let_go(pupil, right);
    assert_sees("|A rect:121,");
    pupil_hold(pupil, right);
    pupil_wait(pupil, 1);
    pupil_let_go(pupil, right);
    assert_sees("|A rect:129,");
}

static void a_deleted_box_stays_deleted(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "objects", 2, NULL);
    pupil_press(pupil, SDLK_d, 1);
    for (int i = 0; i < 6; i++) {
        pupil_press(pupil, i < 3 ? SDLK_PAGEDOWN : SDLK_PAGEUP, 1);
    }
    assert_sees("find_by_index(all, 3) → elk");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(some_pixel_hits_the_dot_in_a_window_of_any_height),
        cmocka_unit_test(the_mouse_passes_over_the_diagram_without_moving_a),
        cmocka_unit_test(a_box_that_a_finger_drags_to_the_edge_keeps_its_size),
        cmocka_unit_test(set_flush_leaves_both_boxes_in_view),
        cmocka_unit_test(a_letter_keeps_off_the_other_shape),
        cmocka_unit_test(a_letter_keeps_off_the_shadows),
        cmocka_unit_test(the_footnotes_keep_below_the_boxes_and_the_last_number_on_y),
        cmocka_unit_test(two_given_points_get_a_tolerance_that_can_be_seen),
        cmocka_unit_test(a_copied_pair_keeps_its_rule_and_its_tolerance),
        cmocka_unit_test(a_listing_is_copied_whole_in_the_chosen_language),
        cmocka_unit_test(a_long_listing_scrolls_to_both_of_its_ends),
        cmocka_unit_test(every_step_of_every_test_marks_a_line_in_each_language),
        cmocka_unit_test(a_pair_outlasts_its_question_and_a_visit_to_another_lesson),
        cmocka_unit_test(a_finger_that_moves_after_a_crash_does_not_undo_it),
        cmocka_unit_test(a_touch_moves_no_button_and_hides_no_key),
        cmocka_unit_test(a_held_arrow_repeats_and_a_tapped_one_does_not),
        cmocka_unit_test(a_deleted_box_stays_deleted),
    };
    return cmocka_run_group_tests(tests, pupil_setup, pupil_teardown);
}
