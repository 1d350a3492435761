// The comparisons of whichever test gave a tick its verdict: two rects, the circle, one pixel of
// the mask, or a sweep.
#ifndef GAME_INSPECTOR_DECIDING_H
#define GAME_INSPECTOR_DECIDING_H

#include "game/inspector/explain.h"

// `side` is the comparison that settled the test of the bird's plain rect.
DecidingTest deciding_test(const Explanation *explanation, const Moment *moment, Side side);

Point nearest_point(Rect rect, Point to);

#endif
