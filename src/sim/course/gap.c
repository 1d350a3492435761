#include "sim/course/gap.h"

#include <math.h>

// The slope of wave() where it is steepest.
static const double STEEPEST = 6.4;

// Within 0.002 of the sine of `turns` whole turns, by Bhaskara I's formula. The last digit of
// sin() differs between C libraries, and replays would with it.
static double wave(double turns) {
    double half_turns = 2 * (turns - floor(turns));
    double part = half_turns < 1 ? half_turns : half_turns - 1;
    double arch = part * (1 - part);
    return (half_turns < 1 ? 16 : -16) * arch / (5 - 4 * arch);
}

static double sway_turns(Pipe pipe, const Settings *settings, double seconds) {
    return seconds / settings->sway_seconds + (pipe.sways_up_first ? 0.5 : 0);
}

static double narrowest(const Settings *settings) {
    return settings->gap_shrink > 0 ? fmin(settings->gap, settings->min_gap) : settings->gap;
}

double gap_height(const Settings *settings, int number) {
    return fmax(settings->gap - number * settings->gap_shrink, narrowest(settings));
}

Settings gap_fully_shrunk(const Settings *settings) {
    Settings shrunk = *settings;
    shrunk.gap = narrowest(settings);
    shrunk.gap_shrink = 0;
    return shrunk;
}

// The height that a gap has yet to lose is shared between its two ends, in proportion to the room
// above and below it. So wide gaps keep to the same band of the sky as narrow ones.
static Span gap_at_rest(Pipe pipe, const Settings *settings) {
    double height = gap_height(settings, pipe.number);
    double extra = height - narrowest(settings);
    double top = pipe.gap_top;
    if (extra > 0) {
        double above = fmax(top - HIGHEST_GAP_TOP, 0);
        double below = fmax(LOWEST_GAP_BOTTOM - top - narrowest(settings), 0);
        double shared = fmin(extra, above + below);
        top -= (shared > 0 ? shared * above / (above + below) : 0) + (extra - shared) / 2;
    }
    return (Span){top, top + height};
}

Span gap_at(Pipe pipe, const Settings *settings, double seconds) {
    Span gap = gap_at_rest(pipe, settings);
    if (settings->sway == 0) {
        return gap;
    }
    double down = settings->sway * wave(sway_turns(pipe, settings, seconds));
    return (Span){gap.top + down, gap.bottom + down};
}

// Whether the wave comes to this part of a turn between `from` and `to`.
static bool passes(double part, double from, double to) {
    return floor(from - part) != floor(to - part);
}

Span gap_during(Pipe pipe, const Settings *settings, double from_seconds, double to_seconds) {
    Span gap = gap_at_rest(pipe, settings);
    if (settings->sway == 0) {
        return gap;
    }
    double from = sway_turns(pipe, settings, from_seconds);
    double to = sway_turns(pipe, settings, to_seconds);
    double lowest = passes(0.25, from, to) ? 1 : fmax(wave(from), wave(to));
    double highest = passes(0.75, from, to) ? -1 : fmin(wave(from), wave(to));
    return (Span){gap.top + settings->sway * lowest, gap.bottom + settings->sway * highest};
}

double gap_sway_within(const Settings *settings, double seconds) {
    return settings->sway * fmin(2, STEEPEST * seconds / settings->sway_seconds);
}
