#include "sim/course/reach.h"

#include "sim/course/gap.h"

#include <math.h>

// No change of height needs planning further ahead than this, and one flap.
static const double LONGEST_MOVE_SECONDS = 1.5;

// How much of an estimate a course may use.
static const double SAFE_SHARE = 0.6;

// The bird can't hover, and pipes come, or will, with no time for a whole spare flap between them.
static bool is_hurried(const Settings *settings, const Flight *flight) {
    return !flight->can_hover && (settings->acceleration > 0 ||
                                  settings->spacing / settings->speed < 2 * flight->seconds);
}

// A gap is never so low that the bird would have to flap from under the ground to stay below its
// top. A hurried bird mends its rhythm by diving and climbing between the pipes, so it gets
// room below each gap and, if any is left, one flap above. A gap that is too tall for the usual
// band is centred on it.
static Span still_gap_tops(const Settings *settings, Skill skill, const Flight *flight) {
    double lowest = LOWEST_GAP_BOTTOM - settings->gap;
    if (lowest < HIGHEST_GAP_TOP) {
        double middle = floor((HIGHEST_GAP_TOP + lowest) / 2);
        return (Span){middle, middle};
    }
    bool hurried = is_hurried(settings, flight);
    double below = hurried ? settings->gap + flight->size + skill.dive_flaps * flight->height
                           : flight->hover_room;
    double above = hurried ? ceil(flight->height) : 0;
    Span tops = {HIGHEST_GAP_TOP, fmax(HIGHEST_GAP_TOP, floor(fmin(lowest, GROUND_Y - below)))};
    return (Span){span_clamp(tops, above), tops.bottom};
}

// A swaying gap keeps to that band at both ends of its sway, or else is centred on it.
static Span all_gap_tops(const Settings *settings, Skill skill, const Flight *flight) {
    Span tops = still_gap_tops(settings, skill, flight);
    double sway = fmin(ceil(settings->sway), floor((tops.bottom - tops.top) / 2));
    return (Span){tops.top + sway, tops.bottom - sway};
}

// A course that could only go one way would go there and stay.
static bool goes_both_ways(Reach reach) {
    return reach.climb >= 1 && reach.drop >= 1;
}

static Reach reach_less(Reach reach, double pixels) {
    return (Reach){fmax(reach.climb - pixels, 0), fmax(reach.drop - pixels, 0)};
}

// In whole pixels, like the gap tops themselves.
static Span tops_within(Reach reach, double gap_top, Span all) {
    double from = floor(span_clamp(all, gap_top));
    return (Span){span_clamp(all, from - floor(reach.climb)),
                  span_clamp(all, from + floor(reach.drop))};
}

// A beat is lost at each end of a move, since pipes do not begin and end on beats.
static double usable_seconds(const Flight *flight, double seconds) {
    return fmin(seconds - 2 * flight->beat_seconds, LONGEST_MOVE_SECONDS + flight->seconds);
}

// How far below the top of a flap the bird can be sure to get in `seconds`, if it has just flapped.
static double sure_fall(const Settings *settings, const Flight *flight, double seconds) {
    return flight->height + flight_drop(settings, fmax(seconds, flight->rise_seconds));
}

// What is certain for a bird that hovers along the bottom of each gap and plans nothing. At worst
// it leaves a pipe at the very bottom when it must climb, or has just flapped when it must drop.
// It may enter the next gap high, by the room that the gap has to spare, but must have made that
// up by the time it leaves.
static Reach reach_by_hovering(const Settings *settings, const Flight *flight, double between,
                               double crossing) {
    if (!flight->can_hover) {
        return (Reach){0};
    }
    double seconds = usable_seconds(flight, between);
    double spare = settings->gap - flight->hover_room;
    return (Reach){.climb = flight->climb_speed * seconds,
                   .drop = fmin(sure_fall(settings, flight, seconds) + spare,
                                sure_fall(settings, flight, seconds + crossing))};
}

// An estimate for a bird that crosses each pipe at the top of a flap. It has `cycle` seconds from
// one such flap to the next, and spends one more flap on getting the timing right.
static Reach reach_by_timing(const Settings *settings, const Flight *flight, double cycle) {
    double rest = flight->rest_beats * flight->beat_seconds;
    double seconds = usable_seconds(flight, cycle) - rest;
    if (seconds <= flight->seconds) {
        return (Reach){0};
    }
    double climb = SAFE_SHARE * flight->climb_speed * (seconds - flight->seconds);
    double drop = SAFE_SHARE * (flight_drop(settings, seconds) + flight_drop(settings, rest));
    Reach reach = {climb, drop};
    return goes_both_ways(reach) ? reach : (Reach){0};
}

// For a hovering bird, a course that drops a little at every pipe is a slope. Seen from the slope a
// flap is faster, and so rises higher. That, and one step, must fit in the gap's room to spare:
//     drop + (flap_speed + drop / period)² / (2 gravity) - height <= spare
static double drop_by_slope(const Settings *settings, const Flight *flight, double period) {
    if (!flight->can_hover) {
        return 0;
    }
    double spare = settings->gap - flight->hover_room;
    double a = 1 / (2 * settings->gravity * period * period);
    double b = 1 + settings->flap_speed / (settings->gravity * period);
    double drop = 2 * spare / (b + sqrt(b * b + 4 * a * spare));
    double sinking = flight->height / (flight->seconds - flight->rise_seconds);
    return fmin(drop, SAFE_SHARE * sinking * period);
}

GapChoice reach_first_gap(const Settings *settings, Skill skill, double seconds) {
    Flight flight = flight_with(settings, skill);
    double usable =
        fmax(0, usable_seconds(&flight, seconds) - (flight.can_hover ? 0 : flight.seconds));
    Reach reach = {.climb = SAFE_SHARE * fmax(0, flight.climb_speed) * usable,
                   .drop = SAFE_SHARE * bird_coast((Bird){0}, settings, usable).y};
    reach = reach_less(reach, settings->sway);
    Span all = all_gap_tops(settings, skill, &flight);
    return (GapChoice){tops_within(reach, BIRD_START_Y - settings->gap / 2, all), all, reach,
                       false};
}

GapChoice reach_next_gap(const Settings *settings, Skill skill, double gap_top, double speed) {
    Flight flight = flight_with(settings, skill);
    double crossing = (settings->width + flight.size) / speed;
    double between = settings->spacing / speed - crossing;
    Reach reach = {0};
    if (usable_seconds(&flight, between) > 0) {
        Reach sure = reach_by_hovering(settings, &flight, between, crossing);
        Reach timed = reach_by_timing(settings, &flight, between + fmin(crossing, flight.seconds));
        reach = (Reach){fmax(sure.climb, timed.climb), fmax(sure.drop, timed.drop)};
        if (skill.follows_slopes) {
            reach.drop = fmax(reach.drop, drop_by_slope(settings, &flight, between + crossing));
        }
    }
    // Two gaps that sway against each other can be two sways further apart. Two that sway together
    // are further apart only by what they move while the bird flies from one to the other.
    bool against = goes_both_ways(reach_less(reach, 2 * settings->sway));
    reach = reach_less(reach,
                       against ? 2 * settings->sway : gap_sway_within(settings, fmax(between, 0)));
    Span all = all_gap_tops(settings, skill, &flight);
    reach = goes_both_ways(reach) ? reach : (Reach){0};
    return (GapChoice){tops_within(reach, gap_top, all), all, reach, against};
}
