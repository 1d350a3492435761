#include "classroom/checker/wrong_flight.h"

#include "base/array.h"
#include "classroom/checker/cases.h"
#include "sim/world.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

// The first flights over a course put every test to the student, and the rest only the close ones.
enum { FLIGHTS_A_COURSE = 200, THOROUGH_FLIGHTS = 2, CLOSE_PIXELS = 3, MOST_MS = 4000 };

// Each differs from the defaults. Its speed is drawn anew for each flight.
static const struct {
    double width;
    int least_speed, most_speed;
    bool is_exact; // every number is a multiple of 1/8, so that edges can meet exactly
} COURSES[] = {
    {52, 121, 121, false},   // no exact touch, which would hide a greater mistake
    {52, 120, 120, false},   // the usual one, where the bird meets a pipe's front exactly
    {8, 61, 99, false},      // the bird can land on a pipe that lies between its corners
    {4, 401, 699, false},    // a pipe can jump to the middle of the bird
    {52, 1501, 2499, false}, // the bird can jump to the middle of a pipe
    {52, 128, 128, true},    {8, 64, 64, true},
};

typedef struct {
    const StudentCode *code;
    Uint64 deadline;
    bool is_thorough;
    bool is_wrong;  // in this flight, it has given a wrong answer, or none
    bool is_narrow; // and two edges were so near that the mistake would look like one of touching
} FlightSearch;

static bool has_time(const FlightSearch *search) {
    return SDL_GetTicks64() < search->deadline;
}

static bool answers_rightly(const FlightSearch *search, Rect a, Rect b) {
    bool hit;
    Error ignored;
    return search->code->rects_hit(search->code->student, a, b, &hit, &ignored) &&
           hit == aabb_hit(a, b);
}

static Rect rect_of(Figure figure) {
    return (Rect){figure.x, figure.y, figure.w, figure.h};
}

// Leaves only the cases that go wrong, with the simplest still first.
static void keep_wrong_cases(const FlightSearch *search, Cases *cases) {
    int kept = 0;
    for (int i = 0; i < cases->count && has_time(search); i++) {
        Case input = cases->items[i];
        if (!answers_rightly(search, rect_of(input.a), rect_of(input.b))) {
            cases->items[kept++] = input;
        }
    }
    cases->count = kept;
}

static bool has_near_edges(double start, double length, double other, double other_length) {
    double gap = fmin(fabs(start - other), fabs(start - other - other_length));
    double end_gap =
        fmin(fabs(start + length - other), fabs(start + length - other - other_length));
    return fmin(gap, end_gap) < 1;
}

static bool after_test(void *context, Rect bird, Rect pipe, bool hit) {
    FlightSearch *search = context;
    Rect around = {bird.x - CLOSE_PIXELS, bird.y - CLOSE_PIXELS, bird.w + 2 * CLOSE_PIXELS,
                   bird.h + 2 * CLOSE_PIXELS};
    bool is_asked = search->is_thorough || aabb_hit(around, pipe);
    if (is_asked && !search->is_wrong && !answers_rightly(search, bird, pipe)) {
        search->is_wrong = true;
        search->is_narrow = has_near_edges(bird.x, bird.w, pipe.x, pipe.w) ||
                            has_near_edges(bird.y, bird.h, pipe.y, pipe.h);
    }
    return hit;
}

// A careless pilot, who aims somewhere near the first gap and keeps changing the aim.
static void fly(FlightSearch *search, WrongFlight *flight, Random *random) {
    enum { TICKS_AN_AIM = 20, SPREAD = 60 };
    const Settings *settings = &flight->settings;
    World world = world_start(settings, flight->seed);
    double gap_bottom = world_pipe_rect(&world, settings, world.first_pipe, PIPE_LOWER).y;
    double aim = 0;
    while (world.tick < MAX_FLIGHT_TICKS && !world.hit && world.score < 2 && !search->is_wrong &&
           has_time(search)) {
        if (world.tick % TICKS_AN_AIM == 0) {
            aim = gap_bottom - settings->gap / 4 + random_between(random, -SPREAD, SPREAD);
        }
        bool flap = world.tick == 0 || (world.bird.y > aim && world.bird.speed > 0);
        flight->flaps[world.tick] = flap;
        world_step(&world, settings, flap, &(CrashTestHook){after_test, search});
    }
    flight->ticks = world.tick;
}

static WrongFlight plan_flight(int number, Random *random) {
    int course = number / FLIGHTS_A_COURSE;
    WrongFlight flight = {settings_default(), .seed = (uint64_t)number + 1};
    flight.settings.width = COURSES[course].width;
    flight.settings.speed =
        random_int(random, COURSES[course].least_speed, COURSES[course].most_speed);
    if (COURSES[course].is_exact) {
        flight.settings.tick_rate = 64;
        flight.settings.gravity = 1024;
        flight.settings.flap_speed = 320;
    }
    return flight;
}

// After a narrow dispute, the rest of that course's flights are tried for a plainer one.
static bool search_flights(FlightSearch *search, WrongFlight *found) {
    Random random = {1};
    bool is_found = false;
    for (int i = 0; i < COUNT_OF(COURSES) * FLIGHTS_A_COURSE; i++) {
        if (is_found && i % FLIGHTS_A_COURSE == 0) {
            break;
        }
        WrongFlight flight = plan_flight(i, &random);
        search->is_thorough = i % FLIGHTS_A_COURSE < THOROUGH_FLIGHTS;
        search->is_wrong = false;
        fly(search, &flight, &random);
        if (search->is_wrong && (!is_found || !search->is_narrow)) {
            *found = flight;
            is_found = true;
            if (!search->is_narrow) {
                break;
            }
        }
    }
    return is_found;
}

// What all the wrong cases have in common, and no pair that the game tests has.
static const char *why_not_in_game(const Cases *wrong) {
    bool b_is_short = true;
    bool a_is_far_left = true;
    bool a_is_oblong = true;
    for (const Case *next = wrong->items; next < wrong->items + wrong->count; next++) {
        b_is_short = b_is_short && next->b.h <= next->a.h;
        a_is_far_left = a_is_far_left && next->a.x <= 0;
        a_is_oblong = a_is_oblong && next->a.w != next->a.h;
    }
    if (b_is_short) {
        return "b is always a pipe, and taller than the bird";
    }
    if (a_is_far_left) {
        return "a is always the bird, whose x is 80";
    }
    if (a_is_oblong) {
        return "a is always the bird, which is a square";
    }
    return "a is always the bird and b a pipe, and a run ends when they first meet";
}

bool wrong_flight_find(const StudentCode *code, WrongFlight *flight, Error *words) {
    Cases *cases = malloc(sizeof *cases);
    if (!cases) {
        return error_set(words, "out of memory");
    }
    const Exercise *exercise = exercise_find("rects_hit");
    cases_make(cases, exercise);
    FlightSearch search = {code, .deadline = SDL_GetTicks64() + MOST_MS};
    keep_wrong_cases(&search, cases);
    bool is_found = cases->count > 0 && search_flights(&search, flight);
    if (is_found) {
        error_set(words, "Your rects_hit goes wrong with pipes %g px wide at %g px/s.",
                  flight->settings.width, flight->settings.speed);
    } else if (!has_time(&search)) {
        error_set(words, "Your rects_hit is too slow to be searched for a mistake.");
    } else if (cases->count > 0) {
        error_set(words,
                  "Your rects_hit goes wrong for %s, but none of %d flights shows that: in the "
                  "game, %s.",
                  exercise_input_text(exercise, cases->items[0]).text,
                  COUNT_OF(COURSES) * FLIGHTS_A_COURSE, why_not_in_game(cases));
    } else {
        words->message[0] = '\0';
    }
    free(cases);
    return is_found;
}
