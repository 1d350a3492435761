// Every setting, with its default and its limits.
//
// To change the game, leave these alone: move a slider in the tuner (Tab), edit flappy.ini, or edit
// the constants in the one-file game that `flappy starter` hands out. See docs/tweaking.md.
//
// A default never changes. Stored bests and replays name only the settings that differ from it, and
// the daily course is flown at it, so another default would silently change what they all mean.
// For the same reason a new setting's default must leave the game as it is without that setting.
#include "settings/settings.h"

#include "base/array.h"

static const char *const EDGES[] = {"touch", "overlap", NULL};
static const char *const METHODS[] = {"discrete", "swept", NULL};
static const char *const SHAPES[] = {"box", "circle", "pixel", NULL};

#define FIELD(name) offsetof(Settings, name)

// clang-format off
const Setting SETTINGS[] = {
    {"bird.gravity", "px/s²", "How hard the bird is pulled down",
     .initial = 1045, .min = 1, .max = 100000, .step = 5, .offset = FIELD(gravity)},
    {"bird.flap_speed", "px/s", "Upward speed just after a flap",
     .initial = 313, .min = 1, .max = 20000, .step = 1, .offset = FIELD(flap_speed)},
    {"bird.max_fall_speed", "px/s", "The bird never falls faster than this",
     .initial = 480, .min = 1, .max = 20000, .step = 5, .offset = FIELD(max_fall_speed)},
    {"pipes.speed", "px/s", "How fast the pipes scroll at the start",
     .initial = 120, .min = 1, .max = MAX_PIPE_SPEED, .step = 2, .offset = FIELD(speed)},
    {"pipes.acceleration", "px/s²", "Scrolling speed gained every second",
     .initial = 0, .min = 0, .max = 10000, .step = 0.5, .offset = FIELD(acceleration)},
    {"pipes.max_speed", "px/s", "A course that speeds up stops at this speed",
     .initial = MAX_PIPE_SPEED, .min = 1, .max = MAX_PIPE_SPEED, .step = 10,
     .offset = FIELD(max_speed)},
    {"pipes.gap", "px", "Height of the opening to fly through",
     .initial = 96, .min = 1, .max = 1000, .step = 1, .offset = FIELD(gap)},
    {"pipes.width", "px", "Width of a pipe",
     .initial = 52, .min = 1, .max = 1000, .step = 1, .offset = FIELD(width)},
    {"pipes.spacing", "px", "From one pipe's left edge to the next's",
     .initial = 157, .min = 1, .max = 100000, .step = 1, .offset = FIELD(spacing)},
    {"pipes.seconds_apart", "s", "From pipe to pipe at any speed; 0 for spacing",
     .initial = 0, .min = 0, .max = 60, .step = 0.1, .offset = FIELD(seconds_apart)},
    {"pipes.gap_shrink", "px", "Taken off the gap at each pipe",
     .initial = 0, .min = 0, .max = 1000, .step = 0.5, .offset = FIELD(gap_shrink)},
    {"pipes.min_gap", "px", "A shrinking gap stops at this height",
     .initial = 80, .min = 1, .max = 1000, .step = 1, .offset = FIELD(min_gap)},
    {"pipes.sway", "px", "How far a gap moves up and down",
     .initial = 0, .min = 0, .max = 200, .step = 1, .offset = FIELD(sway)},
    {"pipes.sway_seconds", "s", "Time for one sway, there and back",
     .initial = 3, .min = 0.1, .max = 600, .step = 0.1, .offset = FIELD(sway_seconds)},
    {"game.tick_rate", "Hz", "Steps, and so collision tests, a second",
     .initial = 60, .min = 5, .max = 1000, .step = 1, .offset = FIELD(tick_rate)},
    {"collision.inset", "px", "Taken off each side of the bird's rect",
     .initial = 0, .min = -10, .max = 10, .step = 0.5, .offset = FIELD(inset)},
    {"collision.edges", "", "Is touching a hit, or only overlapping?",
     .words = EDGES, .max = 1, .step = 1, .offset = FIELD(edges)},
    {"collision.method", "", "Test where a step ends, or all along it",
     .words = METHODS, .max = 1, .step = 1, .offset = FIELD(method)},
    {"collision.shape", "", "What stands for the bird in the test",
     .words = SHAPES, .max = 2, .step = 1, .offset = FIELD(shape)},
};
// clang-format on

const int SETTING_COUNT = COUNT_OF(SETTINGS);
