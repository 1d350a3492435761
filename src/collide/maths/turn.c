// Turns a rect. The C library's sin and cos differ in their last digit from
// one machine to the next, so this file has its own.
#include "collide/maths/geometry.h"

static const double RADIANS_IN_A_DEGREE = 0.017453292519943295;

// The cosine and the sine, for -45 to 45 degrees, by Taylor's series. 30
// and 45 are given apart, so that a half is exact and a diagonal is even.
static CollidePoint direction_at(double degrees) {
    if (fabs(degrees) == 30) {
        return (CollidePoint){sqrt(0.75), copysign(0.5, degrees)};
    }
    if (fabs(degrees) == 45) {
        return (CollidePoint){sqrt(0.5), copysign(sqrt(0.5), degrees)};
    }
    double angle = degrees * RADIANS_IN_A_DEGREE;
    double cosine = 1, sine = 1;
    for (int n = 18; n > 0; n -= 2) {
        cosine = 1 - cosine * square(angle) / (n * (n - 1));
        sine = 1 - sine * square(angle) / (n * (n + 1));
    }
    return (CollidePoint){cosine, sine * angle};
}

static CollideRect on_its_side(CollideRect rect) {
    double shift = (rect.w - rect.h) / 2;
    return (CollideRect){rect.x + shift, rect.y - shift, rect.h, rect.w};
}

CollidePolygon collide_turned_rect(CollideRect rect, double degrees,
                                   CollidePoint corners[4]) {
    if (!rect_valid(rect) || !isfinite(degrees)) {
        return (CollidePolygon){corners, 0};
    }
    // Whole quarter turns first, since they need no sine.
    degrees = fmod(degrees, 360);
    int quarters = (int)round(degrees / 90);
    CollidePoint turn = direction_at(degrees - 90 * quarters);
    rect = quarters % 2 ? on_its_side(rect) : rect;
    Box box = box_of(rect);
    for (int i = 0; i < 4; i++) {
        int place = (i + quarters + 4) % 4; // clockwise from the top left
        bool right = place == 1 || place == 2, low = place >= 2;
        CollidePoint arm = {(right ? rect.w : -rect.w) / 2,
                            (low ? rect.h : -rect.h) / 2};
        CollidePoint turned = {arm.x * turn.x - arm.y * turn.y,
                               arm.x * turn.y + arm.y * turn.x};
        CollidePoint corner = {right ? box.right : box.left,
                               low ? box.bottom : box.top};
        corners[i] = minus(corner, minus(arm, turned));
    }
    return (CollidePolygon){corners, 4};
}
