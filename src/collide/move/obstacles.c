#include "collide/move/obstacles.h"

#include "collide/move/floats.h"
#include "collide/move/sweep.h"

#include <stddef.h>

static const double SKIN = 0x1p-40; // 4,096 times a double's precision

// Half of a plug's thickness, in skins, so that a plug has a core.
enum { PLUG_SKINS = 4 };

Walls collide_walls_for(CollideRect rect, CollideRects walls) {
    return (Walls){walls.rects, walls.count,
                   is_float(rect.x) && is_float(rect.y)};
}

// The size of the numbers that placed a wall, beside its coordinates. It
// is what keeps a skin round a wall that stands at 0.
static double wall_scale(Box box) {
    return least(box.right - box.left + box.bottom - box.top, 1);
}

static double skin_at(double side, double size) {
    return SKIN * (fabs(side) + size);
}

static double error_in(Walls walls, double side, double size) {
    return walls.in_floats ? float_error(side, size) : 0;
}

// One axis of a rect.
typedef struct {
    double start, size;
} Stretch;

// What floats add to the skin of a wall's side: nothing, unless the rect
// is level with it but for their rounding. Whole numbers are never taken
// for rounded ones, since a game in doubles has those too.
static double float_skin(Walls walls, Stretch rect, Stretch wall,
                         double rect_side, double side) {
    double error = error_in(walls, side, least(rect.size, wall.size));
    if (fabs(rect_side - side) > error) {
        return 0;
    }
    bool is_rounded =
        rect.start != floor(rect.start) || float_has_fraction(rect.size) ||
        float_has_fraction(wall.start) || float_has_fraction(wall.size);
    return is_rounded ? error : 0;
}

static Obstacle obstacle_of(const Obstacles *walk, Box box,
                            CollideEdges edges) {
    CollideRect rect = walk->rect;
    double w = rect.w + wall_scale(box), h = rect.h + wall_scale(box);
    Box inner = {box.left + skin_at(box.left, w),
                 box.top + skin_at(box.top, h),
                 box.right - skin_at(box.right, w),
                 box.bottom - skin_at(box.bottom, h)};
    Box start = box_of(rect), core = inner;
    Stretch x = {rect.x, rect.w}, wall_x = {box.left, box.right - box.left};
    Stretch y = {rect.y, rect.h}, wall_y = {box.top, box.bottom - box.top};
    core.left += float_skin(walk->walls, x, wall_x, start.right, box.left);
    core.top += float_skin(walk->walls, y, wall_y, start.bottom, box.top);
    core.right -= float_skin(walk->walls, x, wall_x, start.left, box.right);
    core.bottom -=
        float_skin(walk->walls, y, wall_y, start.top, box.bottom);
    // A rect that starts in the skin presses only by going deeper.
    Box pressed = {clamp(start.right, inner.left, core.left),
                   clamp(start.bottom, inner.top, core.top),
                   clamp(start.left, core.right, inner.right),
                   clamp(start.top, core.bottom, inner.bottom)};
    return (Obstacle){box, core, pressed, edges};
}

// The rect and the core are both so thin that they cannot meet.
static bool is_hollow(Obstacle obstacle, CollideRect rect) {
    Box core = obstacle.core;
    return core.left - core.right >= rect.w ||
           core.top - core.bottom >= rect.h;
}

// More than the thickness of any plug that touches this wall.
static CollidePoint margin_of(Walls walls, Box wall) {
    double skins = 2 * PLUG_SKINS;
    double x = most(-wall.left, wall.right);
    double y = most(-wall.top, wall.bottom);
    return (CollidePoint){
        skins * skin_at(x, 1) + error_in(walls, x, wall.right - wall.left),
        skins * skin_at(y, 1) + error_in(walls, y, wall.bottom - wall.top)};
}

static bool comes_near(const Obstacles *walk, Box wall) {
    CollidePoint margin = margin_of(walk->walls, wall);
    Box near = {wall.left - margin.x, wall.top - margin.y,
                wall.right + margin.x, wall.bottom + margin.y};
    Box contact = boxes_contact(box_of(walk->rect), near);
    Box path = box_around((CollidePoint){0, 0}, walk->move);
    return boxes_hit(contact, path, COLLIDE_TOUCH) &&
           collide_box_entry(contact, walk->move, COLLIDE_TOUCH).hit;
}

// Widens what two walls share on one axis, if both it and the rect are
// thin there. Floats may have left the walls as much as `gap` apart.
static bool widen_crack(double *low, double *high, double rect_size,
                        double scale, double gap) {
    double half = PLUG_SKINS * skin_at(*low, scale);
    double apart = *low - *high;
    if (apart < -half || apart > half + gap || rect_size > half) {
        return false;
    }
    *high = *low + half;
    *low -= half + clamp(apart, 0, gap);
    return true;
}

// A third wall fills one of the two spaces where walls meet corner to
// corner. Its seams with them are plugged, which is enough.
static bool corner_is_filled(Walls walls, Box plug) {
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
    double w = least(a.right - a.left, b.right - b.left);
    double h = least(a.bottom - a.top, b.bottom - b.top);
    bool across = widen_crack(&plug->left, &plug->right, walk->rect.w,
                              scale, error_in(walk->walls, plug->left, w));
    bool down = widen_crack(&plug->top, &plug->bottom, walk->rect.h, scale,
                            error_in(walk->walls, plug->top, h));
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
    CollidePoint margin = margin_of(walk->walls, box_of(wall));
    if (walk->rect.w <= margin.x || walk->rect.h <= margin.y) {
        walk->partner = 0;
    }
    *obstacle = obstacle_of(walk, box_of(wall), COLLIDE_OVERLAP);
    return true;
}

static bool take_plug(Obstacles *walk, Obstacle *obstacle) {
    Box wall = box_of(walk->walls.rects[walk->wall]), plug;
    CollideRect partner = walk->walls.rects[walk->partner++];
    if (!rect_valid(partner) ||
        !find_plug(walk, wall, box_of(partner), &plug)) {
        return false;
    }
    *obstacle = obstacle_of(walk, plug, COLLIDE_TOUCH);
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
