#include "classroom/checker/wrong_flight.h"
#include "support/rig.h"
#include "support/unit.h"

struct Student {
    bool (*test)(Rect a, Rect b);
};

static bool ask(Student *student, Rect a, Rect b, bool *hit, Error *error) {
    *hit = student->test(a, b);
    return true;
}

static bool corners_of_a(Rect a, Rect b) {
    return aabb_hit((Rect){a.x, a.y, 0, 0}, b) || aabb_hit((Rect){a.x + a.w, a.y, 0, 0}, b) ||
           aabb_hit((Rect){a.x, a.y + a.h, 0, 0}, b) ||
           aabb_hit((Rect){a.x + a.w, a.y + a.h, 0, 0}, b);
}

static bool corners_of_b(Rect a, Rect b) {
    return corners_of_a(b, a);
}

static bool corners_of_both(Rect a, Rect b) {
    return corners_of_a(a, b) || corners_of_b(a, b);
}

static bool strict_in_front(Rect a, Rect b) {
    return aabb_hit(a, b) && a.x + a.w != b.x;
}

static bool strict_below(Rect a, Rect b) {
    return aabb_hit(a, b) && a.y + a.h != b.y;
}

static bool never(Rect a, Rect b) {
    return false;
}

static bool only_across(Rect a, Rect b) {
    return a.x <= b.x + b.w && b.x <= a.x + a.w;
}

static bool not_around_b(Rect a, Rect b) {
    return aabb_hit(a, b) &&
           !(a.x < b.x && a.y < b.y && a.x + a.w > b.x + b.w && a.y + a.h > b.y + b.h);
}

static Student student;
static const StudentCode CODE = {&student, ask, NULL, wrong_flight_find};

static void get_ready_with(Rig *rig, bool (*test)(Rect a, Rect b)) {
    student.test = test;
    rig->game.match.run.test.student = &CODE;
    rig->game.match.mistake.is_searched = false;
    game_start(&rig->game, MATCH_SOLO);
    rig_frame(rig, 0);
}

static const char *inspectors_words(Rig *rig) {
    for (int i = 0; i < 2 * MAX_FLIGHT_TICKS && rig->game.screen == SCREEN_PLAY; i++) {
        rig_frame(rig, 10 * FRAME);
    }
    assert_int_equal(rig->game.screen, SCREEN_INSPECTOR);
    return rig->game.inspector.explanation.sentence.text;
}

static void each_mistake_is_flown_to_the_inspector_and_named(void **state) {
    static const struct {
        bool (*test)(Rect a, Rect b);
        const char *words;
    } MISTAKES[] = {
        {corners_of_a, "no corner of the bird in the pipe"},
        {corners_of_b, "no corner of the pipe in the bird"},
        {corners_of_both, "no corner of either"},
        {strict_in_front, "right side was exactly on"},
        {strict_below, "bottom was exactly on"},
        {never, "said miss, but the library says hit. The bird's"},
        {only_across, "said hit, but the library says miss"},
    };
    Rig *rig = *state;
    for (size_t i = 0; i < sizeof MISTAKES / sizeof *MISTAKES; i++) {
        get_ready_with(rig, MISTAKES[i].test);
        rig_choose(rig, "Show me where it goes wrong");
        assert_contains(inspectors_words(rig), MISTAKES[i].words);
    }
}

static Rect last_disputed[2];

static bool note_rects(Student *unused, Rect a, Rect b, bool *hit, Error *error) {
    *hit = corners_of_b(a, b);
    if (*hit != aabb_hit(a, b)) {
        last_disputed[0] = a;
        last_disputed[1] = b;
    }
    return true;
}

static void a_corner_that_is_outside_is_plainly_so(void **state) {
    WrongFlight flight;
    Error words;
    assert_true(
        wrong_flight_find(&(StudentCode){&student, .rects_hit = note_rects}, &flight, &words));
    Rect bird = last_disputed[0];
    assert_false(corners_of_b((Rect){bird.x - 0.9, bird.y - 0.9, bird.w + 1.8, bird.h + 1.8},
                              last_disputed[1]));
}

// On the usual course the bird meets a pipe's front exactly.
static void a_touch_is_blamed_only_when_it_is_the_cause(void **state) {
    const Rect bird = {80, 330, 20, 20};
    const Rect pipe = {100, 296, 52, 104};
    student.test = corners_of_b;
    assert_int_equal(dispute_look_into(&CODE, bird, pipe, false).cause, DISPUTE_PIPES_CORNERS);
    student.test = never;
    assert_int_equal(dispute_look_into(&CODE, bird, pipe, false).cause, DISPUTE_NOT_TOUCHING);
    student.test = strict_in_front;
    assert_int_equal(dispute_look_into(&CODE, bird, pipe, false).cause, DISPUTE_UNEXPLAINED);
}

static void a_mistake_that_no_course_shows_is_explained(void **state) {
    get_ready_with(*state, not_around_b);
    assert_null(rig_find(*state, "Show me"));
    assert_non_null(rig_find(*state, "goes wrong for a = rect:"));
    assert_non_null(rig_find(*state, "taller than the bird"));
}

static void a_right_function_is_left_in_peace(void **state) {
    get_ready_with(*state, aabb_hit);
    assert_non_null(rig_find(*state, "Get ready"));
    assert_null(rig_find(*state, "wrong"));
    assert_null(rig_find(*state, "mistake"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(each_mistake_is_flown_to_the_inspector_and_named),
        cmocka_unit_test(a_corner_that_is_outside_is_plainly_so),
        cmocka_unit_test(a_touch_is_blamed_only_when_it_is_the_cause),
        rig_test(a_mistake_that_no_course_shows_is_explained),
        rig_test(a_right_function_is_left_in_peace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
