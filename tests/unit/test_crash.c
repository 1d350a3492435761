// A crash in a player's words, and the room that a passed pipe left.
#include "support/unit.h"

#include "pilot/autopilot.h"
#include "sim/crash.h"
#include "sim/hitbox.h"
#include "support/sample.h"

static const double NUDGE = 1e-6;

// Flaps every so many ticks, up to tick 130.
static World crash_with(const Settings *settings, uint64_t seed, int flap_every) {
    World world = world_start(settings, seed);
    while (!world.hit) {
        world_step(&world, settings, world.tick < 130 && world.tick % flap_every == 0, NULL);
    }
    return world;
}

static Phrase words_of(World world, const Settings *settings) {
    return crash_words(crash_of(&world, settings));
}

static void a_crash_is_too_low_too_high_or_on_the_ground(void **state) {
    Settings settings = settings_default();
    assert_string_equal(words_of(crash_with(&settings, 3, 36), &settings).text, "46 px too low");
    assert_contains(words_of(crash_with(&settings, 3, 10), &settings).text, " px too high");
    assert_string_equal(words_of(crash_with(&settings, 3, 999), &settings).text, "Hit the ground");
    assert_string_equal(words_of(world_start(&settings, 3), &settings).text, "No crash");
    assert_string_equal(crash_words((Crash){.kind = CRASH_TOO_HIGH, .pixels = 0.4}).text,
                        "Less than 1 px too high");
}

static bool always_hits(void *context, Rect bird, Rect pipe, bool hit) {
    return true;
}

static void a_hit_that_only_a_hook_saw_gets_no_pixels(void **state) {
    Settings settings = settings_default();
    World world = world_start(&settings, 1);
    world_step(&world, &settings, false, &(CrashTestHook){always_hits, NULL});
    assert_int_equal(crash_of(&world, &settings).kind, CRASH_BY_HOOK);
}

static bool hits_when_moved(const World *world, const Settings *settings, double down) {
    Bird bird = {world->bird.y + down, world->bird.speed};
    return hitbox_hits(bird, world->hit_move, world->hit_rect, settings);
}

static void the_pixels_are_just_enough_for_the_deciding_test_to_miss(void **state) {
    Random random = {1};
    int checked[SHAPE_PIXEL + 1][METHOD_SWEPT + 1] = {0};
    for (int i = 0; i < 1500; i++) {
        Settings settings = i % 2 ? sample_likely(&random) : sample_moving(&random);
        World world = world_start(&settings, (uint64_t)i);
        double low = random_between(&random, 0.3, 1.2) * settings.gap;
        while (!world.hit && world.tick < 1000) {
            world_step(&world, &settings, world.bird.y > world.first_pipe.gap_top + low, NULL);
        }
        Crash crash = crash_of(&world, &settings);
        if (world.hit == HIT_PIPE) {
            double way = crash.kind == CRASH_TOO_LOW ? -1 : 1;
            assert_true(crash.kind == CRASH_TOO_LOW || crash.kind == CRASH_TOO_HIGH);
            assert_false(hits_when_moved(&world, &settings, way * (crash.pixels + NUDGE)));
            assert_true(hits_when_moved(&world, &settings, way * (crash.pixels - NUDGE)));
            checked[settings.shape][settings.method]++;
        }
    }
    for (int i = 0; i < 6; i++) {
        assert_true(checked[i / 2][i % 2] > 50);
    }
}

// Whether the bird, this much further up or down in the latest step, would have hit that pipe.
static bool would_hit(const World *world, const Settings *settings, int number, double away) {
    Pipe pipe = world->first_pipe;
    while (pipe.number < number) {
        pipe = world_pipe_after(world, settings, pipe);
    }
    Point move = world_pipe_move(world, settings, pipe);
    Bird up = {world->bird.y - away, world->bird.speed}, down = {world->bird.y + away, up.speed};
    return hitbox_hits(up, move, world_pipe_rect(world, settings, pipe, PIPE_UPPER), settings) ||
           hitbox_hits(down, move, world_pipe_rect(world, settings, pipe, PIPE_LOWER), settings);
}

static void the_room_at_a_pipe_is_how_far_the_flight_could_have_been_off(void **state) {
    for (int i = 0; i < 12; i++) {
        Settings settings = settings_default();
        settings.shape = i % 3;
        settings.method = i / 3 % 2;
        settings.sway = i < 6 ? 0 : 15;
        World world = world_start(&settings, (uint64_t)i), steps[500];
        Autopilot pilot = {0};
        PassWatch watch = {0};
        int passed = 0;
        for (int tick = 0; tick < 500; tick++) {
            world_step(&world, &settings, autopilot_flap(&pilot, &world, &settings), NULL);
            steps[tick] = world;
            double room;
            if (!pass_watch(&watch, &world, &settings, &room)) {
                continue;
            }
            bool hits_beyond = false;
            for (int earlier = 0; earlier <= tick; earlier++) {
                assert_false(would_hit(&steps[earlier], &settings, passed, room - NUDGE));
                hits_beyond |= would_hit(&steps[earlier], &settings, passed, room + NUDGE);
            }
            assert_true(hits_beyond);
            assert_int_equal(++passed, world.score);
        }
        assert_in_range(passed, 4, 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_is_too_low_too_high_or_on_the_ground),
        cmocka_unit_test(a_hit_that_only_a_hook_saw_gets_no_pixels),
        cmocka_unit_test(the_pixels_are_just_enough_for_the_deciding_test_to_miss),
        cmocka_unit_test(the_room_at_a_pipe_is_how_far_the_flight_could_have_been_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
