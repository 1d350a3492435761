// Prints a line for each of some hundreds of settings, with hashes of how two runs ended. The lines
// must equal pins.txt, whatever the compiler, its flags or the machine. One run's flaps follow a
// fixed rule, so its hash changes only with the physics or the course, and then PHYSICS_VERSION
// must go up. The other is the autopilot's.
#include "pilot/autopilot.h"
#include "support/sample.h"

#include <inttypes.h>
#include <stdio.h>

enum { TICKS = 600 };

static bool is_below_gap(const World *world, const Settings *settings) {
    return world->bird.y > world->first_pipe.gap_top + settings->gap * 0.7;
}

static World run(const Settings *settings, uint64_t seed, int physics, bool piloted) {
    World world = world_start_with_physics(settings, seed, physics);
    Autopilot pilot = {0};
    while (!world.hit && world.tick < TICKS) {
        bool flap =
            piloted ? autopilot_flap(&pilot, &world, settings) : is_below_gap(&world, settings);
        world_step(&world, settings, flap, NULL);
    }
    return world;
}

static void print_part(const char *title, int physics, Settings (*sample)(Random *), int count) {
    Random random = {1};
    puts(title);
    for (int i = 0; i < count; i++) {
        bool is_wild = sample == sample_likely && i % 4 == 0;
        Settings settings = is_wild ? sample_wild(&random) : sample(&random);
        uint64_t seed = random_next(&random);
        printf("%d %016" PRIx64 " %016" PRIx64 "\n", i, run(&settings, seed, physics, false).hash,
               run(&settings, seed, physics, true).hash);
    }
}

// New settings or physics get a new part at the end, and the earlier lines stay as they are.
int main(void) {
    print_part("physics 1", 1, sample_likely, 400);
    print_part("physics 2", 2, sample_likely, 100);
    print_part("physics 2, swaying and shrinking", 2, sample_moving, 100);
    print_part("physics 3", 3, sample_likely, 100);
    print_part("physics 3, speeding up", 3, sample_speeding, 100);
    return 0;
}
