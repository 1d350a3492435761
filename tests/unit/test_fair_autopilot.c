#include "support/unit.h"

#include "pilot/autopilot.h"
#include "store/presets.h"
#include "support/sample.h"
#include "support/witness.h"

static World assert_flies(World world, const Settings *settings, double seconds) {
    Witness witness = witness_fly(world, settings, seconds);
    assert_int_equal(witness.world.hit, HIT_NOTHING);
    assert_false(witness.hurried);
    return witness.world;
}

static void fly(Autopilot *pilot, World *world, const Settings *settings, int ticks) {
    for (int i = 0; i < ticks; i++) {
        world_step(world, settings, autopilot_flap(pilot, world, settings), NULL);
    }
    assert_int_equal(world->hit, HIT_NOTHING);
}

static void it_flies_every_preset(void **state) {
    assert_true(preset_count() >= 6);
    for (int i = 0; i < preset_count(); i++) {
        SettingsLayer layer;
        Error error;
        assert_true(preset_load(preset_name(i).text, &layer, &error));
        for (uint64_t seed = 1; seed <= 8; seed++) {
            assert_true(assert_flies(world_start(&layer.values, seed), &layer.values, 30).score >
                        9);
        }
    }
}

static void it_flies_with_every_shape_method_and_rate(void **state) {
    const double rates[] = {20, 144, 1000};
    Settings settings = settings_default();
    for (int i = 0; i < 18; i++) {
        settings.shape = i % 3;
        settings.tick_rate = rates[i / 3 % 3];
        settings.method = i / 9;
        settings.edges = i % 2;
        assert_flies(world_start(&settings, (uint64_t)i), &settings, 10);
    }
}

static void it_uses_the_ceiling_when_every_flap_reaches_it(void **state) {
    Settings settings = settings_default();
    settings.flap_speed = 3000;
    settings.gap = 480;
    settings.spacing = 10;
    settings.tick_rate = 240;
    assert_flies(world_start(&settings, 1), &settings, 20);
}

static void it_keeps_clear_of_the_pipes(void **state) {
    Settings settings = settings_default();
    Settings fatter = settings;
    fatter.inset = -2;
    World world = world_start(&settings, 1);
    Autopilot pilot = {0};
    while (world.score < 40) {
        fly(&pilot, &world, &settings, 1);
        CollideRect bird = bird_rect(world.bird, &fatter);
        bird.x += 2, bird.w -= 4;
        for (PipeHalf half = PIPE_UPPER; half <= PIPE_LOWER; half++) {
            CollideRect pipe = world_pipe_rect(&world, &settings, world.first_pipe, half);
            assert_false(collide_rect_rect(bird, pipe, (CollideEdges)settings.edges, NULL));
        }
    }
}

static void it_takes_over_from_any_start(void **state) {
    Settings settings = settings_default();
    for (int y = 0; y < 380; y += 20) {
        World world = world_start(&settings, (uint64_t)y);
        world.bird = (Bird){y, y % 40 ? 480 : -313};
        assert_flies(world, &settings, 6);
    }
}

static void it_notices_a_rewind_a_restart_and_new_settings(void **state) {
    Settings settings = settings_default();
    Autopilot pilot = {0};
    World world = world_start(&settings, 1);
    for (int round = 0; round < 12; round++) {
        World earlier = world;
        fly(&pilot, &world, &settings, 7 + 9 * round);
        if (round % 3 == 0) {
            world = earlier;
        } else if (round % 3 == 1) {
            world = world_start(&settings, (uint64_t)round);
        } else {
            settings.gravity += 20;
        }
        World fresh = witness_fly(world, &settings, 3).world;
        fly(&pilot, &world, &settings, 180);
        assert_true(world.hash == fresh.hash);
    }
}

static void it_heads_for_a_gap_that_is_too_narrow(void **state) {
    Settings settings = settings_default();
    settings.gap = 10;
    World world = witness_fly(world_start(&settings, 1), &settings, 10).world;
    assert_int_equal(world.hit, HIT_PIPE);
    assert_near(world.bird.y, world.first_pipe.gap_top, 50);
}

static void it_never_hurries_even_when_doomed(void **state) {
    Random random = {1};
    for (int i = 0; i < 60; i++) {
        Settings settings = sample_wild(&random);
        Witness witness = witness_fly(world_start(&settings, 1), &settings, 4);
        assert_false(witness.hurried);
        assert_true(isfinite(witness.world.bird.y));
    }
}

static void spans_join_when_they_touch_and_forget_the_thinnest(void **state) {
    Spans spans = {0};
    for (int i = 0; i <= MAX_SPANS; i++) {
        spans_add(&spans, (Span){100 * i, 100 * i + 10 + i});
    }
    assert_true(spans_depth(&spans, 5) < 0);
    assert_near(spans_depth(&spans, 104), 4, 0);
    spans_add(&spans, (Span){111, 200});
    assert_int_equal(spans.count, MAX_SPANS - 1);
    assert_near(spans_depth(&spans, 150), 50, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_flies_every_preset),
        cmocka_unit_test(it_flies_with_every_shape_method_and_rate),
        cmocka_unit_test(it_uses_the_ceiling_when_every_flap_reaches_it),
        cmocka_unit_test(it_keeps_clear_of_the_pipes),
        cmocka_unit_test(it_takes_over_from_any_start),
        cmocka_unit_test(it_notices_a_rewind_a_restart_and_new_settings),
        cmocka_unit_test(it_heads_for_a_gap_that_is_too_narrow),
        cmocka_unit_test(it_never_hurries_even_when_doomed),
        cmocka_unit_test(spans_join_when_they_touch_and_forget_the_thinnest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
