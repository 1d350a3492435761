// The simulated player, and the estimate of how hard a course is.
#include "support/unit.h"

#include "game/tuner/rows.h"
#include "pilot/survival.h"
#include "support/sample.h"

static Survival survival;

static void estimate(const Settings *settings, double spread) {
    survival_start(&survival, settings, spread);
    while (!survival_work(&survival)) {
    }
}

static int score_of(const char *text, PlayerLevel level) {
    Settings settings = sample_from_text(text);
    return survival_typical_score(&settings, PLAYER_SKILLS[level].spread);
}

// In an endless tunnel every flap has the same task. The gap of 107 px, less the bird's 20 and the
// flap's 47, leaves 40 px in which to flap. The bird takes 227 ms to fall the 27 px to the first of
// them, 300 ms to the middle and 358 ms to the last. So a flap may be 73 ms early or 58 ms late.
// The spread of 30 ms is 30.8 with two roundings to a tick, and then 0.9% + 3.0% of flaps fail. A
// point takes two flaps, so 7.6% of points do.
static void in_a_tunnel_it_crashes_as_often_as_the_normal_distribution_says(void **state) {
    Settings settings = sample_from_text("pipes.gap=107 pipes.width=144 pipes.spacing=144");
    double shares[SURVIVAL_MAX_SCORE + 1];
    estimate(&settings, 0.030);
    survival_curve(&survival, shares);
    assert_near(1 - shares[1], 0.076, 0.012);
    assert_near(shares[10], pow(shares[1], 10), 1e-9);
    assert_in_range(survival_median(&survival), 7, 10);
}

static void perfect_timing_never_crashes_and_no_timing_passes_a_gap_too_small(void **state) {
    Settings settings = settings_default();
    estimate(&settings, 0);
    assert_int_equal(survival.crashes, 0);
    assert_int_equal(survival_median(&survival), SURVIVAL_MAX_SCORE);
    settings.gap = 19;
    assert_int_equal(survival_typical_score(&settings, 0), 0);
}

// An estimate from n crashes is out by about 1 / sqrt(n), and the courses add to that.
static double most_with_noise(const Settings *settings, double spread) {
    estimate(settings, spread);
    return (survival_median(&survival) + 1) * (1.15 + 3 / sqrt(survival.crashes + 0.1));
}

static void a_narrower_gap_a_faster_pace_and_worse_timing_are_never_easier(void **state) {
    Random random = {1};
    int harder = 0;
    for (int i = 0; i < 8; i++) {
        Settings settings = settings_default();
        settings.gravity *= random_between(&random, 0.8, 1.5);
        settings.speed *= random_between(&random, 0.8, 2.5);
        settings.gap = random_between(&random, 85, 125);
        settings.sway = i % 4 == 0 ? 15 : 0;
        settings.acceleration = i % 4 == 1 ? 2 : 0;
        double spread = random_between(&random, 0.02, 0.04),
               by = random_between(&random, 1.05, 1.3);
        double most = most_with_noise(&settings, spread);
        int score = survival_median(&survival);

        Settings narrower = settings, faster = settings;
        RowChange change = {0};
        narrower.gap /= by;
        assert_true(
            row_put(&change, &faster, FEEL_PACE, by * row_get(&change, &faster, FEEL_PACE)));
        const int scores[] = {survival_typical_score(&narrower, spread),
                              survival_typical_score(&faster, spread),
                              survival_typical_score(&settings, spread * by)};
        for (int j = 0; j < 3; j++) {
            assert_true(scores[j] <= most);
            harder += scores[j] < score;
        }
    }
    assert_true(harder >= 20);
}

static void a_course_that_gets_harder_is_judged_by_its_later_pipes_too(void **state) {
    assert_true(score_of("pipes.gap=140", EXPERT) > 200);
    assert_in_range(score_of("pipes.gap=140 pipes.gap_shrink=2", EXPERT), 20, 35);
}

static void the_work_ends_at_the_ends_of_the_ranges(void **state) {
    assert_true(score_of("pipes.speed=1 pipes.spacing=100000 pipes.width=1000", EXPERT) < 5);
    assert_int_equal(score_of("pipes.speed=20000 pipes.spacing=1 pipes.gap=1000", EXPERT), 999);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_tunnel_it_crashes_as_often_as_the_normal_distribution_says),
        cmocka_unit_test(perfect_timing_never_crashes_and_no_timing_passes_a_gap_too_small),
        cmocka_unit_test(a_narrower_gap_a_faster_pace_and_worse_timing_are_never_easier),
        cmocka_unit_test(a_course_that_gets_harder_is_judged_by_its_later_pipes_too),
        cmocka_unit_test(the_work_ends_at_the_ends_of_the_ranges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
