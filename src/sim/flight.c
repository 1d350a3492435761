#include "sim/flight.h"

#include "sim/mask.h"

#include <math.h>

// The autopilot must see this many seconds ahead, and this many flaps more.
static const double SECONDS_AHEAD = 2;
static const double FLAPS_AHEAD = 4;

// Pixels kept clear while hovering, above and below together.
static const double HOVER_CLEARANCE = 3;

double flight_drop(const Settings *settings, double seconds) {
    return bird_coast((Bird){.speed = -settings->flap_speed}, settings, seconds).y;
}

double flight_fall_seconds(const Settings *settings, double height) {
    double top_speed = settings->max_fall_speed;
    double speeding_up = fmin(height, top_speed * top_speed / (2 * settings->gravity));
    return sqrt(2 * speeding_up / settings->gravity) + (height - speeding_up) / top_speed;
}

int flight_rest_ticks(const Settings *settings) {
    return (int)ceil(settings->tick_rate / MAX_FLAPS_PER_SECOND);
}

static void measure_flap(Flight *flight, const Settings *settings) {
    double squared = settings->flap_speed * settings->flap_speed;
    flight->height = fmin(squared / (2 * settings->gravity), GROUND_Y - CEILING_Y);
    double speed_left = sqrt(fmax(0, squared - 2 * settings->gravity * flight->height));
    flight->rise_seconds = (settings->flap_speed - speed_left) / settings->gravity;
    flight->seconds = flight->rise_seconds + flight_fall_seconds(settings, flight->height);
}

static void measure_beat(Flight *flight, const Settings *settings) {
    double ticks_ahead = (SECONDS_AHEAD + FLAPS_AHEAD * flight->seconds) * settings->tick_rate;
    flight->beat_ticks = (int)ceil(ticks_ahead / BEATS_AHEAD);
    flight->beat_seconds = flight->beat_ticks / settings->tick_rate;
    flight->rest_beats = (flight_rest_ticks(settings) - 1) / flight->beat_ticks + 1;
    double rest = flight->rest_beats * flight->beat_seconds;
    flight->climb_speed = -flight_drop(settings, rest) / rest;
}

// To hover, the bird flaps on the last beat before it would sink too low. That can be a whole
// beat's fall too early, so it needs that much room on top of the flap's height.
static void measure_hover(Flight *flight, const Settings *settings) {
    Bird bird = {0};
    bool masked = settings->shape == SHAPE_PIXEL;
    flight->size = (masked ? mask_bounds(bird, settings) : bird_rect(bird, settings)).h;
    double fastest = fmin(settings->max_fall_speed, sqrt(2 * settings->gravity * GROUND_Y));
    flight->hover_room =
        flight->size + flight->height + fastest * flight->beat_seconds + HOVER_CLEARANCE;
    flight->can_hover = flight->climb_speed > 0 &&
                        flight->hover_room <= fmin(settings->gap, GROUND_Y - HIGHEST_GAP_TOP);
}

Flight flight_of(const Settings *settings) {
    Flight flight;
    measure_flap(&flight, settings);
    measure_beat(&flight, settings);
    measure_hover(&flight, settings);
    return flight;
}
