// A moving rect, tested along its whole path. Time runs from 0 to 1 during
// the move. On each axis the rects meet from one time until another, and
// they hit if there is a moment when they meet on both.
#include "collide/plain.h"

#include <math.h>

static double enter_time(double low, double high, double speed) {
    if (speed == 0) { // from the start, or never
        return low <= 0 && high >= 0 ? 0 : INFINITY;
    }
    return fmax(0, fmin(low / speed, high / speed));
}

static double leave_time(double low, double high, double speed) {
    return speed == 0 ? 1 : fmin(1, fmax(low / speed, high / speed));
}

// The time at which a first touches b, or -1.
double aabb_sweep(Rect a, Rect b, Point move) {
    // How far a must move to touch each side of b.
    double left = b.x - (a.x + a.w), right = b.x + b.w - a.x;
    double top = b.y - (a.y + a.h), bottom = b.y + b.h - a.y;
    double enter = fmax(enter_time(left, right, move.x),
                        enter_time(top, bottom, move.y));
    double leave = fmin(leave_time(left, right, move.x),
                        leave_time(top, bottom, move.y));
    if (enter > leave) {
        return -1; // the two axes never meet at once
    }
    return enter;
}
