// The library's responses in one form, so that a test can try each of them.
#ifndef SUPPORT_RESPONSES_H
#define SUPPORT_RESPONSES_H

#include "base/array.h"
#include "collide/plain.h"

#define WALLS(array) ((CollideRects){array, COUNT_OF(array)})

typedef CollideResponse Respond(Rect rect, Point move, CollideRects walls);

static CollideResponse snap_flush(Rect rect, Point move, CollideRects walls) {
    return collide_snap(rect, move, walls, 0);
}

enum { SNAP, SLIDE, PUSH_AND_SLIDE, BOUNCE, WAYS };
static Respond *const RESPONSES[WAYS] = {snap_flush, collide_slide, collide_push_and_slide,
                                         collide_bounce};

#endif
