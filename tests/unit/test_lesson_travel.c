// A lesson's own picture, the user's arrangement and what a page stages stay apart, through Next,
// Back, a reload and Reset.
#include "base/random.h"
#include "support/pupil.h"
#include "support/unit.h"

// The words on a page, and where they stand.
static uint64_t look_of(const Pupil *pupil) {
    uint64_t hash = hash_text(0, pupil->page);
    for (const Seen *seen = pupil->seen; seen < pupil->seen + pupil->seen_count; seen++) {
        hash = hash_double(hash_double(hash, seen->covered.x), seen->covered.y);
    }
    return hash;
}

static void assert_looks(const Pupil *pupil, uint64_t look, const char *when) {
    if (look_of(pupil) != look) {
        fail_msg("the page is not as it was, %s: %s", when, pupil->page);
    }
}

static void meddle(Pupil *pupil) {
    pupil_press(pupil, SDLK_RIGHT, 30);
    pupil_press(pupil, SDLK_DOWN, 9);
}

static const char *address_of(const Pupil *pupil) {
    return lesson_book_memory(pupil->book)->address;
}

static void reset_brings_back_each_pages_own_picture_even_after_a_reload(void **state) {
    Pupil *pupil = *state;
    for (int i = 0; i < LESSON_COUNT; i++) {
        for (int page = 1; page <= LESSONS[i]->page_count; page++) {
            pupil_open(pupil, LESSONS[i]->name, page, NULL);
            uint64_t own = look_of(pupil);
            meddle(pupil);
            pupil_reload(pupil);
            pupil_press(pupil, SDLK_r, 1);
            assert_looks(pupil, own, "after Reset");
            assert_null(strstr(address_of(pupil), "shapes"));
        }
    }
}

static void an_arrangement_outlasts_a_reload_on_every_other_page(void **state) {
    Pupil *pupil = *state;
    for (int i = 0; i < LESSON_COUNT; i++) {
        const Lesson *lesson = LESSONS[i];
        for (int page = 1; lesson->page_for && page < lesson->page_count; page++) {
            pupil_open(pupil, lesson->name, page, NULL);
            meddle(pupil);
            uint64_t arranged = look_of(pupil);
            for (int later = page; later < lesson->page_count; later++) {
                pupil_press(pupil, SDLK_PAGEDOWN, 1);
                pupil_reload(pupil);
            }
            meddle(pupil);
            pupil_press(pupil, SDLK_RETURN, 1);
            pupil_reload(pupil);
            for (int later = page; later < lesson->page_count; later++) {
                pupil_press(pupil, SDLK_PAGEUP, 1);
            }
            assert_looks(pupil, arranged, "after the question");
        }
    }
}

static void an_answer_waits_to_be_asked_and_is_shown_only_beside_its_own_picture(void **state) {
    Pupil *pupil = *state;
    for (int i = 0; i < LESSON_COUNT; i++) {
        const Lesson *lesson = LESSONS[i];
        const char *answer = lesson->pages[lesson->page_count - 1].answer;
        pupil_open(pupil, lesson->name, lesson->page_count, NULL);
        uint64_t asked = look_of(pupil);
        pupil_press(pupil, SDLK_RETURN, 1);
        uint64_t answered = look_of(pupil);
        assert_non_null(pupil_find(pupil, answer));
        pupil_reload(pupil);
        assert_looks(pupil, asked, "after a reload");

        pupil_press(pupil, SDLK_PAGEUP, 1);
        meddle(pupil);
        pupil_press(pupil, SDLK_PAGEDOWN, 1);
        assert_looks(pupil, asked, "coming from a changed page");
        meddle(pupil);
        pupil_press(pupil, SDLK_RETURN, 1);
        assert_looks(pupil, answered, "beside the answer");

        pupil_press(pupil, SDLK_n, 1); // the arrows' stride is no change to the picture
        assert_true(pupil_find(pupil, answer) || !pupil_find(pupil, "By 0.1 px"));
        pupil_press(pupil, SDLK_RIGHT, 1);
        assert_true(!pupil_find(pupil, answer) || !pupil_find(pupil, "→"));
        pupil_press(pupil, SDLK_r, 1);
        assert_looks(pupil, asked, "after Reset");
    }
}

static void two_points_that_were_dragged_close_keep_their_view_and_tolerance(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "points", 1, NULL);
    pupil_click(pupil, on_diagram(371, 230));
    pupil_reload(pupil);
    pupil_press(pupil, SDLK_PAGEDOWN, 1);
    assert_sees("|Tolerance|90|");
}

static void the_way_out_stages_a_hit_but_never_moves_the_users_box(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "rotated", 3, NULL);
    pupil_press(pupil, SDLK_PAGEDOWN, 1);
    assert_sees("|HIT|");
    pupil_press(pupil, SDLK_n, 1);
    pupil_press(pupil, SDLK_PAGEUP, 1);
    assert_sees("|A turned:160,100,136,96,40|");
    pupil_press(pupil, SDLK_LEFT, 1);
    pupil_press(pupil, SDLK_PAGEDOWN, 1);
    assert_sees("|A turned:159,100,136,96,40|");
    assert_null(strstr(pupil->page, "|way out"));
}

static void a_step_after_a_crash_starts_a_new_drive(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "traffic", 1, NULL);
    pupil_press(pupil, SDLK_SPACE, 1);
    pupil_wait(pupil, 3);
    pupil_press(pupil, SDLK_PAGEDOWN, 1);
    assert_sees("|HIT|");
    pupil_press(pupil, SDLK_s, 1);
    pupil_press(pupil, SDLK_s, 1);
    assert_sees("|MISS|Step 1|");
}

static void the_traffics_answer_shows_both_cars_that_it_names(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "traffic", 5, NULL);
    pupil_press(pupil, SDLK_RETURN, 1);
    assert_sees("|3|4|5|6|You|MISS|");
}

static void the_swept_flight_is_the_guides_whatever_came_before(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "tunnelling", 1, NULL);
    pupil_press(pupil, SDLK_j, 2);
    pupil_press(pupil, SDLK_PAGEDOWN, 2);
    assert_sees("|16 ÷ 100 = 0.16|");
}

static void a_link_carries_the_language_and_can_hide_the_code(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "boxes", 5, NULL);
    pupil_press(pupil, SDLK_l, 1);
    assert_string_equal(address_of(pupil), "lesson=boxes&page=5&code=python");
    pupil_reload(pupil);
    assert_sees("|def aabb_hit(");
    lesson_book_memory(pupil->book)->hides_code = true;
    pupil_look(pupil);
    assert_null(strstr(pupil->page, "aabb_hit"));
    pupil_press(pupil, SDLK_ESCAPE, 1);
    assert_string_equal(address_of(pupil), "lesson=&code=python&hide-code");
}

static void an_overlap_is_what_shadows_share_and_a_way_out_is_how_far_to_push(void **state) {
    static const char NESTED[] = "turned:300,100,40,40,0 turned:200,120,240,90,0";
    Pupil *pupil = *state;
    pupil_open(pupil, "boxes", 1, "rect:300,100,40,40 rect:200,120,240,90");
    assert_sees("|On x: they overlap by 40|");
    pupil_open(pupil, "rotated", 2, NESTED);
    assert_sees("|Shadows|overlap 40|");
    pupil_open(pupil, "rotated", 3, NULL);
    assert_sees("|A's height|overlap 96|");
    pupil_open(pupil, "rotated", 4, NESTED);
    assert_sees("|A's height|way out 20|A's width|way out 140|");
}

static bool is_inked(const Pupil *pupil, Point at, Color ink) {
    Uint8 pixel[4];
    SDL_RenderReadPixels(pupil->shell.canvas.renderer, &(SDL_Rect){(int)at.x, (int)at.y, 1, 1},
                         SDL_PIXELFORMAT_RGBA32, pixel, sizeof pixel);
    return pixel[0] == ink.r && pixel[1] == ink.g && pixel[2] == ink.b;
}

static void assert_no_shadow_meets_an_edge(const Pupil *pupil) {
    const Color inks[] = {THEMES[THEME_LIGHT].a, THEMES[THEME_LIGHT].b};
    for (int i = 0; i < COUNT_OF(inks); i++) {
        for (int x = 8; x < DIAGRAM_WIDTH - 8; x++) {
            assert_false(is_inked(pupil, on_diagram(x, 4), inks[i]));
            assert_false(is_inked(pupil, on_diagram(x, DIAGRAM_HEIGHT - FOOT_HEIGHT - 1), inks[i]));
        }
    }
}

static void shadows_stay_on_the_diagram_along_every_axis(void **state) {
    Pupil *pupil = *state;
    for (int page = 2; page <= 6; page++) {
        pupil_open(pupil, "rotated", page, NULL);
        for (int i = 0; i < 12 && page != 5; i++) {
            assert_no_shadow_meets_an_edge(pupil);
            pupil_press(pupil, page == 2 ? SDLK_i : SDLK_w, 1);
        }
    }
    pupil_press(pupil, SDLK_RETURN, 1);
    assert_no_shadow_meets_an_edge(pupil);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reset_brings_back_each_pages_own_picture_even_after_a_reload),
        cmocka_unit_test(an_arrangement_outlasts_a_reload_on_every_other_page),
        cmocka_unit_test(an_answer_waits_to_be_asked_and_is_shown_only_beside_its_own_picture),
        cmocka_unit_test(two_points_that_were_dragged_close_keep_their_view_and_tolerance),
        cmocka_unit_test(the_way_out_stages_a_hit_but_never_moves_the_users_box),
        cmocka_unit_test(a_step_after_a_crash_starts_a_new_drive),
        cmocka_unit_test(the_traffics_answer_shows_both_cars_that_it_names),
        cmocka_unit_test(the_swept_flight_is_the_guides_whatever_came_before),
        cmocka_unit_test(a_link_carries_the_language_and_can_hide_the_code),
        cmocka_unit_test(an_overlap_is_what_shadows_share_and_a_way_out_is_how_far_to_push),
        cmocka_unit_test(shadows_stay_on_the_diagram_along_every_axis),
    };
    return cmocka_run_group_tests(tests, pupil_setup, pupil_teardown);
}
