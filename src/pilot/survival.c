#include "pilot/survival.h"

#include "pilot/rescue/onward.h"
#include "sim/course/gap.h"
#include "store/replay.h"

#include <math.h>

const PlayerSkill PLAYER_SKILLS[] = {
    [BEGINNER] = {"beginner", 0.060}, [REGULAR] = {"regular", 0.036}, [EXPERT] = {"expert", 0.020}};

// It has seen enough after the first number of pipes with that many crashes, or after the second.
enum { FEW_PIPES = 100, MANY_CRASHES = 300, MANY_PIPES = 200 };

// A course is left after this many pipes that are all alike, or when so few runs would be alive.
enum { STEADY_PIPES = 50 };
static const double FEW_ALIVE = 0.02;

// Pipes that come very fast count as enough only after this long.
static const double LEAST_SECONDS = 30;

// A unit of work is about a microsecond. The limit is for courses that take an age over each pipe.
static const double SLICE_WORK = 1000, MAX_WORK = 1.5e6;
static const double CHART_WORK = 0.01, AIM_WORK = 5, PIPE_WORK = 0.15, BIRD_WORK = 0.015;

static void start_course(Survival *survival) {
    survival->scout = world_start(&survival->settings, random_next(&survival->random));
    survival->alive = CROWD;
    for (int i = 0; i < CROWD; i++) {
        survival->players[i] = (Player){.bird = survival->scout.bird};
    }
}

static int first_steady_pipe(const Settings *settings) {
    World world = world_start(settings, 0);
    Pipe pipe = world.first_pipe;
    while (pipe.number < SURVIVAL_MAX_SCORE - 1 &&
           (course_speed(settings, pipe.position) < course_top_speed(settings) ||
            gap_height(settings, pipe.number) > gap_fully_shrunk(settings).gap)) {
        pipe = world_pipe_after(&world, settings, pipe);
    }
    return pipe.number;
}

void survival_start(Survival *survival, const Settings *settings, double spread) {
    *survival = (Survival){
        .settings = *settings, .spread = spread, .steady_from = first_steady_pipe(settings)};
    start_course(survival);
}

static int count_of(const Survival *survival, int pipe) {
    return pipe < survival->steady_from ? pipe : survival->steady_from;
}

// A pipe that has not been tried is taken to be as hard as the last that has.
void survival_curve(const Survival *survival, double shares[SURVIVAL_MAX_SCORE + 1]) {
    double passing = 0;
    shares[0] = 1;
    for (int pipe = 0; pipe < SURVIVAL_MAX_SCORE; pipe++) {
        PipeCount count = survival->counts[count_of(survival, pipe)];
        if (count.tries > 0) {
            passing = 1 - (double)count.crashes / count.tries;
        }
        shares[pipe + 1] = shares[pipe] * passing;
    }
}

int survival_median(const Survival *survival) {
    double shares[SURVIVAL_MAX_SCORE + 1];
    survival_curve(survival, shares);
    int score = 0;
    while (score < SURVIVAL_MAX_SCORE && shares[score + 1] >= 0.5) {
        score++;
    }
    return score;
}

// The game's own step decides, but it is slow, and needless for a bird that is well clear.
static bool fly_player(Survival *survival, Player *player) {
    const Settings *settings = &survival->settings;
    const Chart *chart = &survival->outlook.chart;
    World world = survival->scout;
    bool flaps =
        player_flaps(player, &survival->outlook, world.tick, survival->spread, &survival->random);
    world.bird = player->bird;
    if (flaps) {
        world.bird.speed = -settings->flap_speed;
    }
    player->bird = bird_fly(world.bird, settings, 1 / settings->tick_rate);
    survival->work += flaps || !player->has_aim ? AIM_WORK : BIRD_WORK;

    int beat = (world.tick - survival->outlook.first_tick) / chart->flight.beat_ticks;
    Span open = chart->corridor.openings[beat].heights;
    double reach = chart->flight.size / 2 + fabs(player->bird.y - world.bird.y);
    if (player->bird.y - reach > open.top && player->bird.y + reach < fmin(open.bottom, GROUND_Y)) {
        return true;
    }
    world_step(&world, settings, false, NULL);
    survival->work += PIPE_WORK * replay_step_work(settings);
    return !world.hit;
}

static void count_pipe(Survival *survival, int pipe) {
    PipeCount *count = &survival->counts[count_of(survival, pipe)];
    count->tries += CROWD;
    count->crashes += CROWD - survival->alive;
    survival->crashes += CROWD - survival->alive;
    survival->pipes++;
    for (int i = 0; survival->alive > 0 && survival->alive < CROWD; i++) {
        survival->players[survival->alive++] = survival->players[i];
    }
}

static bool has_flown_far_enough(const Survival *survival) {
    int score = survival->scout.score;
    if (score >= survival->steady_from) {
        return score >= survival->steady_from + STEADY_PIPES &&
               survival->scout.seconds >= LEAST_SECONDS;
    }
    double shares[SURVIVAL_MAX_SCORE + 1];
    survival_curve(survival, shares);
    return shares[score] < FEW_ALIVE;
}

static void end_course(Survival *survival) {
    survival->finished = survival->pipes >= MANY_PIPES ||
                         (survival->pipes >= FEW_PIPES && survival->crashes >= MANY_CRASHES);
    start_course(survival);
}

// A long stretch with no pipe in sight is flown only in part.
static void skip_empty_sky(Survival *survival) {
    World *scout = &survival->scout;
    const Chart *chart = &survival->outlook.chart;
    Pipe next = scout->first_pipe;
    double seen = course_scroll(&survival->settings, scout->distance,
                                2 * BEATS_AHEAD * chart->flight.beat_seconds);
    scout->distance = fmax(scout->distance, next.position - WORLD_WIDTH - seen);
}

static void fly_tick(Survival *survival) {
    const Settings *settings = &survival->settings;
    if (outlook_follow(&survival->outlook, &survival->scout, settings)) {
        survival->work += CHART_WORK * survival->outlook.chart.effort;
        skip_empty_sky(survival);
    }
    for (int i = survival->alive - 1; i >= 0; i--) {
        if (!fly_player(survival, &survival->players[i])) {
            survival->players[i] = survival->players[--survival->alive];
        }
    }
    int score = survival->scout.score;
    survival->scout = onward_scout_step(survival->scout, settings);
    survival->work += PIPE_WORK * replay_step_work(settings);
    if (survival->alive == 0 || survival->work > MAX_WORK) {
        count_pipe(survival, score);
        end_course(survival);
        survival->finished = survival->finished || survival->work > MAX_WORK;
    } else if (score < survival->scout.score) {
        for (; score < survival->scout.score; score++) {
            count_pipe(survival, score);
        }
        if (has_flown_far_enough(survival)) {
            end_course(survival);
        }
    }
}

bool survival_work(Survival *survival) {
    double until = survival->work + SLICE_WORK;
    while (!survival->finished && survival->work < until) {
        fly_tick(survival);
    }
    return survival->finished;
}

int survival_typical_score(const Settings *settings, double spread) {
    Survival survival;
    survival_start(&survival, settings, spread);
    while (!survival_work(&survival)) {
    }
    return survival_median(&survival);
}
