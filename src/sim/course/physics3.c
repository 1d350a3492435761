// Physics 3 keeps a course in the middle of the sky. A bird climbs faster than it drops, so when
// pipes come quickly, an even pick among the places within reach drifts up to the ceiling. Here
// the gaps then swing from one side of the middle to the other, each as far as the bird can follow.
// While most of the sky is within reach, as at the default settings, the pick is physics 2's.
#include "sim/course/physics.h"

// In pixels, how far from the middle of the sky the gaps' band may be, so as to be wider.
static const double OFF_CENTRE = 12;

// A swing is no more than this many of the shorter steps to each side.
static const double SWING_STEPS = 8;

// With this share of the band within reach both ways, an even pick hardly drifts.
static const double FREE_SHARE = 0.6;

// In pixels. Steps of up to this are as long, on average, as those of the default course.
static const double LONGEST_STEP = 75;

// The least share of the reach in a step, and of the band's half in a swing.
static const double LEAST_STEP = 0.4, LEAST_SWING = 0.3;

// Room to dive lifts the gaps off the middle, so only a flap that is taller than the gap gets much.
static Skill skill_of(const Settings *settings) {
    Skill skill = physics2_skill(settings);
    if (flight_flap_height(settings) < settings->gap) {
        skill.dive_flaps = 0.5;
    }
    skill.follows_slopes = true;
    return skill;
}

static double shorter_step(GapChoice choice) {
    return floor(fmin(choice.reach.climb, choice.reach.drop));
}

// The part of the band that is evenly about the middle, and that a few pipes can cross.
static Span centred_band(const Settings *settings, GapChoice choice) {
    Span band = choice.band;
    double middle = floor((HIGHEST_GAP_TOP + LOWEST_GAP_BOTTOM - settings->gap) / 2);
    Span near = {middle - OFF_CENTRE, middle + OFF_CENTRE};
    double centre = span_clamp(band, span_clamp(near, floor((band.top + band.bottom) / 2)));
    double half = fmin(centre - band.top, band.bottom - centre);
    half = fmin(half, SWING_STEPS * shorter_step(choice));
    return (Span){centre - half, centre + half};
}

static Span tops_of(const Settings *settings, GapChoice choice) {
    Span band = centred_band(settings, choice);
    return (Span){span_clamp(choice.tops, band.top), span_clamp(choice.tops, band.bottom)};
}

static void pick(Pipe *pipe, const Settings *settings, GapChoice choice, Random *random) {
    Span band = centred_band(settings, choice);
    double half = (band.bottom - band.top) / 2;
    choice.tops = tops_of(settings, choice);
    if (pipe->number == 0 || shorter_step(choice) >= FREE_SHARE * 2 * half) {
        physics2_pick(pipe, settings, choice, random);
        return;
    }
    double below = pipe->gap_top - (band.top + half);
    double goal = span_clamp((Span){-half, half}, pipe->goal);
    bool has_arrived = goal < 0 ? below <= goal : below >= goal;
    if (has_arrived || goal == 0) {
        double swing = half * random_between(random, LEAST_SWING, 1);
        pipe->goal = below > 0 ? -swing : swing;
    }
    double step = pipe->goal > 0 ? fmin(choice.reach.drop, LONGEST_STEP)
                                 : -fmin(choice.reach.climb, LONGEST_STEP);
    double top = pipe->gap_top + step * random_between(random, LEAST_STEP, 1);
    pipe->gap_top = span_clamp(choice.tops, round(top));
}

const Physics PHYSICS_3 = {skill_of, tops_of, pick};
