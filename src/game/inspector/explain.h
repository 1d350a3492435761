// Why a tick was a hit or a miss, worked out by running the step's own tests again, with a log,
// on the very numbers that the step had.
#ifndef GAME_INSPECTOR_EXPLAIN_H
#define GAME_INSPECTOR_EXPLAIN_H

#include "game/history.h"
#include "sim/crash.h"

// In the order that collide_rect_rect makes them, named for the bird's side.
typedef enum { SIDE_RIGHT, SIDE_LEFT, SIDE_BOTTOM, SIDE_TOP, SIDE_COUNT } Side;

// What one way of standing for the bird would have said.
typedef struct {
    Phrase name;
    Settings settings;
    bool hit;
    int ticks_to_hit; // at a crash that this shape missed: when it would hit anyway, or 0
    bool in_use;
} Opinion;

enum { OPINION_COUNT = 4 };

// One comparison of the test that gave the verdict.
typedef struct {
    Phrase names; // "bird.right >= pipe.left"
    double value, other;
    const char *op;
    bool truth;
} Comparison;

// That test, whatever the shape and the method are.
typedef struct {
    Comparison comparisons[SIDE_COUNT];
    int count;
    int marked; // the one that settled it
    const char *note;
    Rect tested; // the bird's rect, or the pixel of the mask that decided
} DecidingTest;

typedef struct {
    Rect bird;
    Rect other; // what was hit or disagreed on; failing that, the nearest thing
    Point move; // the bird's in this step, as seen from `other`
    bool is_ground;
    const char *other_name; // "upper pipe", "lower pipe" or "ground"
    CollideStep comparisons[SIDE_COUNT];
    int turned_last;      // the Side that became true most recently, or -1
    CollideSweep passage; // the bird met `other` during the step, but is clear of it now
    Opinion opinions[OPINION_COUNT];
    Phrase sentence;
    DecidingTest test;
    Crash crash;
} Explanation;

Explanation explain_moment(const History *history, int index);

// Two decimals, or as many as it takes for different numbers to look different.
int explain_decimals(double a, double b);

#endif
