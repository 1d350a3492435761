#include "pilot/player.h"

#include <math.h>

static const double REACTION_SECONDS = 0.288;

// A person wants this many more pixels of room than the autopilot, and keeps more to a rhythm.
// These gave the best scores of those tried.
static const double EXTRA_ROOM = 20, BEAT_PRICE = 0.4;

bool outlook_follow(Outlook *outlook, const World *world, const Settings *settings) {
    Chart *chart = &outlook->chart;
    int flown = world->tick - outlook->first_tick;
    if (world->tick > 0 && flown < chart->flight.beat_ticks * BEATS_AHEAD / 2) {
        return false;
    }
    outlook->first_tick = world->tick;
    chart_start(chart, world, settings, (Handicap){0});
    chart->search.extra_room = EXTRA_ROOM;
    chart->search.step_price = BEAT_PRICE;
    chart_fill(chart, BEATS_AHEAD);
    return true;
}

// By Marsaglia's polar method.
static double random_normal(Random *random) {
    for (;;) {
        double x = random_between(random, -1, 1), y = random_between(random, -1, 1);
        double squared = x * x + y * y;
        if (squared > 0 && squared < 1) {
            return x * sqrt(-2 * log(squared) / squared);
        }
    }
}

// The first beat that starts at this tick or after it.
static int beat_from(const Outlook *outlook, int tick) {
    double beats = (double)(tick - outlook->first_tick) / outlook->chart.flight.beat_ticks;
    return (int)fmin(fmax(ceil(beats), 0), BEATS_AHEAD);
}

static int tick_of(const Outlook *outlook, int beat) {
    return outlook->first_tick + beat * outlook->chart.flight.beat_ticks;
}

// The best tick from `soonest` on, for a bird that is here at `tick`. With no safe one left, it
// only keeps its height.
static int best_tick(const Outlook *outlook, Bird bird, int tick, int soonest) {
    const Chart *chart = &outlook->chart;
    const FlapSearch *search = &chart->search;
    int beat = beat_from(outlook, tick), rested = beat_from(outlook, soonest);
    bird = leg_fly(bird, &chart->settings, tick_of(outlook, beat) - tick);
    int flap = search_choose_flap(search, bird, beat, rested);
    if (flap != SEARCH_NO_WAY) {
        return tick_of(outlook, flap);
    }
    while (beat < BEATS_AHEAD && (beat < rested || !search->is_low(search->user, beat, bird))) {
        bird = leg_fly(bird, &chart->settings, chart->flight.beat_ticks);
        beat++;
    }
    return tick_of(outlook, beat);
}

// Aims the flap that follows one in this tick. A quick one is aimed from the flap that was meant.
static int tick_after_flap(const Player *player, const Outlook *outlook, int tick, int *soonest) {
    const Chart *chart = &outlook->chart;
    double speed = -chart->settings.flap_speed;
    int rest = chart->flight.rest_ticks;
    int noticed = tick + (int)ceil(REACTION_SECONDS * chart->settings.tick_rate);
    int planned = best_tick(outlook, (Bird){player->meant.y, speed}, player->meant_tick,
                            player->meant_tick + rest);
    *soonest = tick + rest;
    if (planned < noticed) {
        return planned;
    }
    return best_tick(outlook, (Bird){player->bird.y, speed}, tick, (int)fmax(noticed, *soonest));
}

bool player_flaps(Player *player, const Outlook *outlook, int tick, double spread, Random *random) {
    const Settings *settings = &outlook->chart.settings;
    bool flaps = player->has_aim && tick >= player->press_tick;
    if (player->has_aim && !flaps) {
        return false;
    }
    int soonest = tick;
    int meant = flaps ? tick_after_flap(player, outlook, tick, &soonest)
                      : best_tick(outlook, player->bird, tick, tick);
    Bird bird = {player->bird.y, flaps ? -settings->flap_speed : player->bird.speed};
    // The chart lets a flap start a beat lower than the bird can get, so its middle is a little
    // late.
    double late = random_normal(random) * spread * settings->tick_rate -
                  outlook->chart.flight.beat_ticks / 2.0;
    player->meant_tick = (int)fmax(meant, soonest);
    player->meant = leg_fly(bird, settings, player->meant_tick - tick);
    player->press_tick = (int)fmax(meant + round(late), soonest);
    player->has_aim = meant < tick_of(outlook, BEATS_AHEAD); // or no flap is due yet
    return flaps;
}
