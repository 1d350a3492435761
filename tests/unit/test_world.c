#include "base/array.h"
#include "base/random.h"
#include "sim/hitbox.h"
#include "sim/mask.h"
#include "sim/world.h"
#include "support/unit.h"

static bool never_hits(void *context, CollideRect bird, CollideRect pipe, bool hit) {
    return false;
}

// Steps a bird that nothing stops.
static void glide(World *world, const Settings *settings) {
    world->bird = (Bird){.y = 200};
    world_step(world, settings, false, &(CrashTestHook){never_hits, NULL});
}

static World fall(const Settings *settings, uint64_t seed, int flap_every) {
    World world = world_start(settings, seed);
    while (!world.hit && world.seconds < 60) {
        world_step(&world, settings, flap_every && world.tick % flap_every == 0, NULL);
    }
    return world;
}

static void a_flap_rises_47_px_and_is_back_after_600_ms(void **state) {
    Settings settings = settings_default();
    World world = world_start(&settings, 1);
    double highest = world.bird.y;
    for (int tick = 0; tick < 36; tick++) {
        world_step(&world, &settings, tick == 0, NULL);
        highest = fmin(highest, world.bird.y);
    }
    assert_near(BIRD_START_Y - highest, 47, 0.2);
    assert_near(world.bird.y, BIRD_START_Y, 0.4);
}

static void the_tick_rate_does_not_change_the_arc(void **state) {
    const double rates[] = {5, 10, 30, 60, 120, 1000};
    // By 0.8 s the bird has reached its top falling speed, part of the way through a step.
    const double capped_at = (480.0 + 313) / 1045;
    double expected = -313 * capped_at + 1045 * capped_at * capped_at / 2 + 480 * (0.8 - capped_at);
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Settings settings = settings_default();
        settings.tick_rate = rates[i];
        World world = world_start(&settings, 1);
        while (world.tick < lround(0.8 * rates[i])) {
            world_step(&world, &settings, world.tick == 0, NULL);
        }
        assert_near(world.bird.y - BIRD_START_Y, expected, 1e-9);
        assert_near(world.bird.speed, 480, 1e-9);
        assert_near(world.distance, 96, 1e-9);
    }
}

static void the_hitbox_is_20_px_square_at_x_80_less_the_inset(void **state) {
    Settings settings = settings_default();
    CollideRect rect = bird_rect((Bird){.y = 100}, &settings);
    assert_memory_equal(&rect, (&(CollideRect){80, 90, 20, 20}), sizeof rect);
    settings.inset = 3;
    rect = bird_rect((Bird){.y = 100}, &settings);
    assert_memory_equal(&rect, (&(CollideRect){83, 93, 14, 14}), sizeof rect);
}

static void the_bird_tilts_from_minus_20_to_90_degrees(void **state) {
    Settings settings = settings_default();
    assert_int_equal(bird_tilt((Bird){.speed = -313}, &settings), -20);
    assert_int_equal(bird_tilt((Bird){.speed = 480}, &settings), 90);
}

static void doing_nothing_ends_on_the_ground_at_any_speed(void **state) {
    Settings settings = settings_default();
    World world = fall(&settings, 1, 0);
    assert_int_equal(world.hit, HIT_GROUND);
    assert_near(world.bird.y + 10, GROUND_Y + 4, 4);

    settings.tick_rate = 5;
    settings.gravity = 100000;
    settings.max_fall_speed = 20000;
    for (int combination = 0; combination < 12; combination++) {
        settings.shape = combination % 3;
        settings.edges = combination / 3 % 2;
        settings.inset = combination < 6 ? 0 : 10;
        world = fall(&settings, 1, 0);
        assert_int_equal(world.hit, HIT_GROUND);
        assert_int_equal(world.tick, 1);
    }
}

static void there_is_no_flying_over_the_pipes(void **state) {
    const double flap_speeds[] = {313, 2000, 20000};
    for (int i = 0; i < COUNT_OF(flap_speeds); i++) {
        Settings settings = settings_default();
        settings.flap_speed = flap_speeds[i];
        World world = fall(&settings, 7, 1);
        assert_int_equal(world.hit, HIT_PIPE);
        assert_int_equal(world.score, 0);
    }
}

static void every_pipe_is_one_point_and_spacing_holds_at_every_speed(void **state) {
    Random random = {1};
    for (int trial = 0; trial < 200; trial++) {
        Settings settings = settings_default();
        settings.speed = trial ? round(exp(random_between(&random, 3, log(20000)))) : 20000;
        settings.tick_rate = trial ? random_int(&random, 5, 200) : 5;
        settings.spacing = random_int(&random, 10, 400);
        settings.acceleration = trial % 3 ? 0 : 50;
        World world = world_start(&settings, 1);
        double first = world.first_pipe.position;
        for (int tick = 0; tick < 600; tick++) {
            glide(&world, &settings);
            double passed = (world.distance + BIRD_X - first - 26) / settings.spacing;
            if (fabs(passed - round(passed)) > 1e-6) {
                assert_int_equal(world.score, fmax(floor(passed) + 1, 0));
            }
            assert_near(world.first_pipe.position - first,
                        world.first_pipe.number * settings.spacing, 1e-5);
        }
    }
}

static void default_gaps_cover_84_to_264_and_no_more(void **state) {
    Settings settings = settings_default();
    World world = world_start(&settings, 3);
    Pipe pipe = world.first_pipe;
    double highest = GROUND_Y;
    double lowest = 0;
    for (int i = 0; i < 5000; i++, pipe = world_pipe_after(&world, &settings, pipe)) {
        highest = fmin(highest, pipe.gap_top);
        lowest = fmax(lowest, pipe.gap_top);
        CollideRect upper = world_pipe_rect(&world, &settings, pipe, PIPE_UPPER);
        assert_near(world_pipe_rect(&world, &settings, pipe, PIPE_LOWER).y - (upper.y + upper.h),
                    96, 0);
    }
    assert_near(highest, 84, 0);
    assert_near(lowest, 264, 0);
}

static void touching_is_a_hit_unless_the_rule_is_overlap(void **state) {
    Settings settings = settings_default();
    CollideRect flush = {100, 0, 52, 400};
    assert_true(hitbox_overlaps((Bird){.y = 200}, flush, &settings));
    settings.edges = COLLIDE_OVERLAP;
    assert_false(hitbox_overlaps((Bird){.y = 200}, flush, &settings));
}

static void the_shapes_differ_at_a_corner_and_at_the_beak(void **state) {
    Bird bird = {.y = 200, .speed = 205}; // level
    CollideRect at_corner = {99.5, 209.5, 52, 100};
    CollideRect at_beak = {105, 0, 52, 400};
    Settings settings = settings_default();
    assert_int_equal(bird_tilt(bird, &settings), 0);
    for (settings.shape = SHAPE_BOX; settings.shape <= SHAPE_PIXEL; settings.shape++) {
        assert_int_equal(hitbox_overlaps(bird, at_corner, &settings), settings.shape == SHAPE_BOX);
        assert_int_equal(hitbox_overlaps(bird, at_beak, &settings), settings.shape == SHAPE_PIXEL);
    }
}

static void the_pixel_mask_turns_with_the_bird_and_stays_in_its_bounds(void **state) {
    Settings settings = settings_default();
    settings.shape = SHAPE_PIXEL;
    CollideRect below = {0, 215, 288, 100};
    assert_false(hitbox_overlaps((Bird){200, 205}, below, &settings));
    assert_true(hitbox_overlaps((Bird){200, 480}, below, &settings));
    for (int speed = 0; speed <= 480; speed += 5) {
        Bird bird = {200, speed};
        CollideRect pixels[MASK_MAX_PIXELS];
        CollideRect bounds = mask_bounds(bird, &settings);
        for (int i = mask_pixels(bird, &settings, pixels) - 1; i >= 0; i--) {
            assert_true(pixels[i].x >= bounds.x && pixels[i].x + 1 <= bounds.x + bounds.w);
            assert_true(pixels[i].y >= bounds.y && pixels[i].y + 1 <= bounds.y + bounds.h);
        }
    }
}

static void discrete_tunnels_and_swept_does_not_in_every_combination(void **state) {
    for (int combination = 0; combination < 12; combination++) {
        Settings settings = settings_default();
        settings.method = combination % 2;
        settings.edges = combination / 2 % 2;
        settings.shape = combination / 4;
        settings.speed = 12000; // 200 px a step
        settings.spacing = 2000;
        settings.gap = settings.gravity = settings.max_fall_speed = 1;
        World world = world_start(&settings, 1);
        world.first_pipe.position += 100;
        while (!world.hit && world.tick < 400) {
            world_step(&world, &settings, false, NULL);
        }
        assert_int_equal(world.hit, settings.method == METHOD_SWEPT ? HIT_PIPE : HIT_NOTHING);
        assert_int_equal(world.score > 0, settings.method == METHOD_DISCRETE);
    }
}

static void a_crashed_world_stands_still(void **state) {
    Settings settings = settings_default();
    World world = fall(&settings, 1, 0);
    World before = world;
    world_step(&world, &settings, true, NULL);
    assert_int_equal(world.tick, before.tick);
    assert_int_equal(world.hash, before.hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flap_rises_47_px_and_is_back_after_600_ms),
        cmocka_unit_test(the_tick_rate_does_not_change_the_arc),
        cmocka_unit_test(the_hitbox_is_20_px_square_at_x_80_less_the_inset),
        cmocka_unit_test(the_bird_tilts_from_minus_20_to_90_degrees),
        cmocka_unit_test(doing_nothing_ends_on_the_ground_at_any_speed),
        cmocka_unit_test(there_is_no_flying_over_the_pipes),
        cmocka_unit_test(every_pipe_is_one_point_and_spacing_holds_at_every_speed),
        cmocka_unit_test(default_gaps_cover_84_to_264_and_no_more),
        cmocka_unit_test(touching_is_a_hit_unless_the_rule_is_overlap),
        cmocka_unit_test(the_shapes_differ_at_a_corner_and_at_the_beak),
        cmocka_unit_test(the_pixel_mask_turns_with_the_bird_and_stays_in_its_bounds),
        cmocka_unit_test(discrete_tunnels_and_swept_does_not_in_every_combination),
        cmocka_unit_test(a_crashed_world_stands_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
