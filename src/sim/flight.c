#include "sim/flight.h"

#include <math.h>

// Pixels kept clear while hovering, above and below together.
static const double HOVER_CLEARANCE = 3;

double flight_flap_height(const Settings *settings) {
    return settings->flap_speed * settings->flap_speed / (2 * settings->gravity);
}

double flight_flap_seconds(const Settings *settings) {
    return settings->flap_speed / settings->gravity +
           flight_fall_seconds(settings, flight_flap_height(settings));
}

double flight_drop(const Settings *settings, double seconds) {
    return bird_coast((Bird){.speed = -settings->flap_speed}, settings, seconds).y;
}

double flight_fall_seconds(const Settings *settings, double height) {
    double top_speed = settings->max_fall_speed;
    double speeding_up = fmin(height, top_speed * top_speed / (2 * settings->gravity));
    return sqrt(2 * speeding_up / settings->gravity) + (height - speeding_up) / top_speed;
}

double flight_rise_seconds(const Settings *settings, double height) {
    double squared = settings->flap_speed * settings->flap_speed;
    double speed_left = sqrt(fmax(0, squared - 2 * settings->gravity * height));
    return (settings->flap_speed - speed_left) / settings->gravity;
}

static void measure_flap(Flight *flight, const Settings *settings) {
    flight->height = fmin(flight_flap_height(settings), GROUND_Y - CEILING_Y);
    flight->rise_seconds = flight_rise_seconds(settings, flight->height);
    flight->seconds = flight->rise_seconds + flight_fall_seconds(settings, flight->height);
}

static void measure_beat(Flight *flight, const Settings *settings, Skill skill) {
    double seconds_ahead = skill.seconds_ahead + skill.flaps_ahead * flight->seconds;
    flight->beat_ticks = (int)ceil(seconds_ahead * skill.tick_rate / skill.beats_ahead);
    flight->beat_seconds = flight->beat_ticks / skill.tick_rate;
    flight->rest_ticks = (int)ceil(skill.tick_rate / skill.flaps_per_second);
    flight->rest_beats = (flight->rest_ticks - 1) / flight->beat_ticks + 1;
    double rest = flight->rest_beats * flight->beat_seconds;
    flight->climb_speed = -flight_drop(settings, rest) / rest;
}

// To hover, the bird flaps on the last beat before it would sink too low. That can be a whole
// beat's fall too early, so it needs that much room on top of the flap's height.
static void measure_hover(Flight *flight, const Settings *settings) {
    double fastest = fmin(settings->max_fall_speed, sqrt(2 * settings->gravity * GROUND_Y));
    flight->hover_room =
        flight->size + flight->height + fastest * flight->beat_seconds + HOVER_CLEARANCE;
    flight->can_hover = flight->climb_speed > 0 &&
                        flight->hover_room <= fmin(settings->gap, GROUND_Y - HIGHEST_GAP_TOP);
}

Flight flight_with(const Settings *settings, Skill skill) {
    Flight flight = {.size = skill.size};
    measure_flap(&flight, settings);
    measure_beat(&flight, settings, skill);
    measure_hover(&flight, settings);
    return flight;
}
