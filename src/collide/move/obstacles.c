#include "collide/move/obstacles.h"

#include "collide/move/sweep.h"

#include <stddef.h>

static const double SKIN = 0x1p-40; // 4,096 times a double's precision

// Half of a plug's thickness, in skins, so that a plug has a core.
enum { PLUG_SKINS = 4 };

// The size of the numbers that placed a wall, beside its coordinates. It
// is what keeps a skin round a wall that stands at 0.
static double wall_scale(Box box) {
    return least(box.right - box.left + box.bottom - box.top, 1);
}

static double skin_at(double side, double size) {
    return SKIN * (fabs(side) + size);
}

static Obstacle obstacle_of(Box box, CollideRect rect, CollideEdges edges) {
    double w = rect.w + wall_scale(box), h = rect.h + wall_scale(box);
    Box core = {box.left + skin_at(box.left, w),
                box.top + skin_at(box.top, h),
                box.right - skin_at(box.right, w),
                box.bottom - skin_at(box.bottom, h)};
    return (Obstacle){box, core, edges};
}

// The rect and the core are both so thin that they cannot meet.
static bool is_hollow(Obstacle obstacle, CollideRect rect) {
    Box core = obstacle.core;
    return core.left - core.right >= rect.w ||
           core.top - core.bottom >= rect.h;
}

// More than the thickness of any plug that touches this wall.
static CollidePoint margin_of(Box wall) {
    double skins = 2 * PLUG_SKINS;
    return (CollidePoint){skins * skin_at(most(-wall.left, wall.right), 1),
                          skins * skin_at(most(-wall.top, wall.bottom), 1)};
}

static bool comes_near(const Obstacles *walk, Box wall) {
    CollidePoint margin = margin_of(wall);
    Box near = {wall.left - margin.x, wall.top - margin.y,
                wall.right + margin.x, wall.bottom + margin.y};
    Box contact = boxes_contact(box_of(walk->rect), near);
    Box path = box_around((CollidePoint){0, 0}, walk->move);
    return boxes_hit(contact, path, COLLIDE_TOUCH) &&
           collide_box_entry(contact, walk->move, COLLIDE_TOUCH).hit;
}

// Widens what two walls share on one axis, if both it and the rect are
// thin there.
static bool widen_crack(double *low, double *high, double rect_size,
                        double scale) {
    double half = PLUG_SKINS * skin_at(*low, scale);
    if (fabs(*high - *low) > half || rect_size > half) {
        return false;
    }
    *high = *low + half;
    *low -= half;
    return true;
}

// A third wall fills one of the two spaces where walls meet corner to
// corner. Its seams with them are plugged, which is enough.
static bool corner_is_filled(CollideRects walls, Box plug) {
    const CollidePoint corners[] = {{plug.left, plug.top},
                                    {plug.right, plug.top},
                                    {plug.right, plug.bottom},
                                    {plug.left, plug.bottom}};
    int filled = 0;
    for (int corner = 0; corner < 4; corner++) {
        bool in_wall = false;
        for (int i = 0; i < walls.count && !in_wall; i++) {
            in_wall = collide_point_rect(corners[corner], walls.rects[i],
                                         COLLIDE_OVERLAP, NULL);
        }
        filled += in_wall;
    }
    return filled > 2;
}

// The plug between two walls. A wall of no thickness is a crack itself, so
// a and b may be the same.
static bool find_plug(const Obstacles *walk, Box a, Box b, Box *plug) {
    double scale = least(wall_scale(a), wall_scale(b));
    *plug = (Box){most(a.left, b.left), most(a.top, b.top),
                  least(a.right, b.right), least(a.bottom, b.bottom)};
    bool across =
        widen_crack(&plug->left, &plug->right, walk->rect.w, scale);
    bool down = widen_crack(&plug->top, &plug->bottom, walk->rect.h, scale);
    if (across && down) {
        return !corner_is_filled(walk->walls, *plug);
    }
    // Walls that are a hair apart along the crack still meet.
    return (across &&
            plug->top - plug->bottom <= skin_at(plug->top, scale)) ||
           (down && plug->left - plug->right <= skin_at(plug->left, scale));
}

// The walk's present wall, if the move comes near it. Only a thin rect goes
// on to look for its cracks.
static bool take_wall(Obstacles *walk, Obstacle *obstacle) {
    CollideRect wall = walk->walls.rects[walk->wall];
    walk->partner = walk->walls.count;
    if (!rect_valid(wall) || !comes_near(walk, box_of(wall))) {
        return false;
    }
    CollidePoint margin = margin_of(box_of(wall));
    if (walk->rect.w <= margin.x || walk->rect.h <= margin.y) {
        walk->partner = 0;
    }
    *obstacle = obstacle_of(box_of(wall), walk->rect, COLLIDE_OVERLAP);
    return true;
}

static bool take_plug(Obstacles *walk, Obstacle *obstacle) {
    Box wall = box_of(walk->walls.rects[walk->wall]), plug;
    CollideRect partner = walk->walls.rects[walk->partner++];
    if (!rect_valid(partner) ||
        !find_plug(walk, wall, box_of(partner), &plug)) {
        return false;
    }
    *obstacle = obstacle_of(plug, walk->rect, COLLIDE_TOUCH);
    return true;
}

bool collide_next_obstacle(Obstacles *walk, Obstacle *obstacle) {
    for (;;) {
        bool in_cracks = walk->partner < walk->walls.count;
        if (!in_cracks && ++walk->wall >= walk->walls.count) {
            return false;
        }
        bool found = in_cracks ? take_plug(walk, obstacle)
                               : take_wall(walk, obstacle);
        if (found && !is_hollow(*obstacle, walk->rect)) {
            return true;
        }
    }
}
