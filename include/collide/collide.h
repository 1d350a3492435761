// Collision detection in two dimensions, short enough to read: do two shapes hit, when does a
// moving one first hit, what should happen next, and which of many rects hit each other.
// It needs only the C library, keeps no global state, and allocates only for a CollideIndex.
//
// Shapes are solid, so one inside another is a hit. x grows to the right and y downward.
//
// Zero size is fine: such a circle is its centre, and such a rect is a line or a point.
// A shape is empty, and hits nothing, if it has a negative size, a number that is NaN or
// infinite, or fewer than three corners.
//
// No test has a tolerance. Every hit or miss, of a sweep too, is exact when the numbers are whole
// and within 10,000,000 of zero, or are such numbers all scaled by one power of two. Among points,
// segments and polygons it is exact for any numbers. Otherwise a rect's x + w and a circle's
// squared distances are rounded as doubles are. Numbers other than 0 must be between
// COLLIDE_SMALLEST and COLLIDE_LARGEST in size, or products overflow; only rect against rect and
// the broad phases take any finite number.
#ifndef COLLIDE_COLLIDE_H
#define COLLIDE_COLLIDE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define COLLIDE_SMALLEST 1e-50
#define COLLIDE_LARGEST 1e50

// ---- Shapes ----

typedef struct {
    double x, y;
} CollidePoint;

typedef struct {
    double x, y, r;
} CollideCircle;

// x and y are the top left corner.
typedef struct {
    double x, y, w, h;
} CollideRect;

typedef struct {
    CollidePoint from, to;
} CollideSegment;

// In either winding, and concave if you like. The corners stay the caller's.
typedef struct {
    const CollidePoint *corners;
    int count;
} CollidePolygon;

typedef enum {
    COLLIDE_POINT,
    COLLIDE_CIRCLE,
    COLLIDE_RECT,
    COLLIDE_SEGMENT,
    COLLIDE_POLYGON,
} CollideKind;

typedef struct {
    CollideKind kind;
    union {
        CollidePoint point;
        CollideCircle circle;
        CollideRect rect;
        CollideSegment segment;
        CollidePolygon polygon;
    };
} CollideShape;

// Whether shapes that merely touch, so that the slightest nudge would part them, are a hit.
// Two equal CollidePoints always hit, and so does a segment or a polygon that touches anything.
// A circle or a rect of zero size follows the rule: it only touches a point at the same place.
typedef enum {
    COLLIDE_TOUCH,   // they are
    COLLIDE_OVERLAP, // they are not
} CollideEdges;

// ---- Explanations ----

typedef enum {
    COLLIDE_STEP_COMPARE, // name, value, op, other_name, other and truth
    COLLIDE_STEP_FACT,    // name and truth
    COLLIDE_STEP_NUMBER,  // name and value
    COLLIDE_STEP_POINT,   // name and point: something to draw, such as "nearest" or "crossing"
} CollideStepKind;

// One thing that a test worked out, such as: a.right 134 >= b.left 130 true.
// The names are the source code's own words, and every string is static.
typedef struct {
    CollideStepKind kind;
    bool truth;
    bool separates; // this step alone proves a miss
    const char *name;
    double value;
    const char *op;
    const char *other_name;
    double other;
    CollidePoint point;
    const char *function; // the function that took the step,
    int line;             // and the line of its source file
} CollideStep;

enum { COLLIDE_MAX_STEPS = 64 };

// Start with `CollideLog log = {0};`. A test adds its steps to the log, or takes NULL for none.
// In a full log the newest step replaces the last one, which is counted in `skipped`.
typedef struct {
    int count;
    int skipped;
    CollideStep steps[COLLIDE_MAX_STEPS];
} CollideLog;

// The first step that separates, or else the last one with a truth. NULL if there is none.
const CollideStep *collide_log_deciding(const CollideLog *log);

// The first step with this name, or NULL.
const CollideStep *collide_log_find(const CollideLog *log, const char *name);

// ---- Pair tests ----

// Any two shapes, in either order.
bool collide_shapes(CollideShape a, CollideShape b, CollideEdges edges, CollideLog *log);

// "All four overlap". It always logs six steps, in this order: a.right >= b.left,
// a.left <= b.right, a.bottom >= b.top, a.top <= b.bottom (> and < with COLLIDE_OVERLAP), then
// the numbers overlap_x and overlap_y, which are negative for a gap.
bool collide_rect_rect(CollideRect rect_a, CollideRect rect_b, CollideEdges edges, CollideLog *log);

// The same answer in the other usual spelling, "not any of four apart".
bool collide_rect_rect_not_apart(CollideRect rect_a, CollideRect rect_b, CollideEdges edges,
                                 CollideLog *log);

bool collide_point_point(CollidePoint a, CollidePoint b, CollideLog *log);
bool collide_point_circle(CollidePoint point, CollideCircle circle, CollideEdges edges,
                          CollideLog *log);
bool collide_point_rect(CollidePoint point, CollideRect rect, CollideEdges edges, CollideLog *log);
bool collide_circle_circle(CollideCircle a, CollideCircle b, CollideEdges edges, CollideLog *log);
bool collide_circle_rect(CollideCircle circle, CollideRect rect, CollideEdges edges,
                         CollideLog *log);

bool collide_point_segment(CollidePoint point, CollideSegment line, CollideLog *log);
bool collide_circle_segment(CollideCircle circle, CollideSegment line, CollideLog *log);
bool collide_rect_segment(CollideRect rect, CollideSegment line, CollideLog *log);
bool collide_segment_segment(CollideSegment a, CollideSegment b, CollideLog *log);

bool collide_point_polygon(CollidePoint point, CollidePolygon polygon, CollideLog *log);
bool collide_circle_polygon(CollideCircle circle, CollidePolygon polygon, CollideLog *log);
bool collide_rect_polygon(CollideRect rect, CollidePolygon polygon, CollideLog *log);
bool collide_segment_polygon(CollideSegment line, CollidePolygon polygon, CollideLog *log);
bool collide_polygon_polygon(CollidePolygon a, CollidePolygon b, CollideLog *log);

// The points are no further apart than `tolerance`.
bool collide_point_near(CollidePoint a, CollidePoint b, double tolerance, CollideLog *log);

// The corners a, b and c may wind either way, or lie on one line.
bool collide_point_triangle(CollidePoint point, CollidePoint a, CollidePoint b, CollidePoint c,
                            CollideLog *log);

// No edge meets another, except its two neighbours at their shared corners. The tests above do
// not ask: where a polygon crosses itself, they count what it covers an odd number of times.
bool collide_polygon_is_simple(CollidePolygon polygon);

// Writes the corners of this rect, turned clockwise on screen about its centre, and returns the
// polygon that they make. Quarter turns are exact.
CollidePolygon collide_turned_rect(CollideRect rect, double degrees, CollidePoint corners[4]);

// ---- The shortest way out ----

typedef struct {
    bool hit;            // as collide_shapes with COLLIDE_TOUCH; when false, the rest is zero
    double depth;        // how far a must move to be only touching b
    CollidePoint normal; // the way to move it, of length 1
} CollidePush;

// Any two shapes, by separating axes. With a concave polygon the move still takes a out of b, but
// there may be a shorter one. For each axis that it tries, it logs the point `axis` and then
// way_out >= 0, and stops at a gap. A hit ends with the number `depth` and the point `normal`.
CollidePush collide_push(CollideShape a, CollideShape b, CollideLog *log);

// ---- Sweeps ----

// Shape a travels by `move` past a still shape b. The sweep hits if the pair test, with the same
// `edges`, would hit anywhere on the way, both ends included. So:
//
//                                      COLLIDE_TOUCH   COLLIDE_OVERLAP
//   starting overlapped                time 0          time 0
//   starting flush, moving in          time 0          time 0
//   starting flush, otherwise          time 0          miss
//   grazing, or sliding onto an edge   hit             miss
//   ending exactly at contact          time 1          miss
//
// From an overlapped start the normal is the shortest way out. Where two normals are as good, as
// when corner meets corner, it is the one that faces the move more, and then the vertical one.
typedef struct {
    bool hit;            // when false, the rest is zero
    double time;         // the fraction of the move at first contact, from 0 to 1
    CollidePoint normal; // of length 1, from b toward a
} CollideSweep;

// Points, circles and rects, in either order. Segments and polygons always miss.
CollideSweep collide_sweep(CollideShape a, CollideShape b, CollidePoint move, CollideEdges edges);

CollideSweep collide_sweep_rect_rect(CollideRect a, CollideRect b, CollidePoint move,
                                     CollideEdges edges);
CollideSweep collide_sweep_circle_rect(CollideCircle a, CollideRect b, CollidePoint move,
                                       CollideEdges edges);
CollideSweep collide_sweep_circle_circle(CollideCircle a, CollideCircle b, CollidePoint move,
                                         CollideEdges edges);

// ---- Responses ----

// The rects stay the caller's.
typedef struct {
    const CollideRect *rects;
    int count;
} CollideRects;

// What became of a rect that tried to move among walls. Resting flush on a wall is not a hit.
typedef struct {
    CollideRect rect;  // where it ended
    CollidePoint move; // its move for the next step: stopped, turned along a wall, or reflected
    bool hit;
} CollideResponse;

// Tests before moving, so once in a wall it is stuck for good. This is the classic bug.
CollideResponse collide_stick(CollideRect rect, CollidePoint move, CollideRects walls);

// Moves, and goes back if that ends in a wall. It leaves a gap, and can jump a thin wall.
CollideResponse collide_undo(CollideRect rect, CollidePoint move, CollideRects walls);

// The next three sweep, so they never enter a wall or jump one. They ignore a wall that the rect
// starts inside, which lets it leave. Inside by only a rounding error counts as flush, a float's
// too: up to about 2e-7 of the coordinates. A rect with no width or height cannot pass between
// walls that touch.

// Stops at the first wall, then steps back until `clearance` from it: 0 for flush.
CollideResponse collide_snap(CollideRect rect, CollidePoint move, CollideRects walls,
                             double clearance);

// Spends the rest of the move along the wall, and does not catch on a seam between walls.
CollideResponse collide_slide(CollideRect rect, CollidePoint move, CollideRects walls);

// Spends the rest of the move reflected. After 64 bounces in one move, it slides.
CollideResponse collide_bounce(CollideRect rect, CollidePoint move, CollideRects walls);

// For walls that move and rects that grow. First pushes the rect out of the walls that it starts
// inside, by the shortest way that leads through no wall; then slides. So a lift carries it. If
// there is no such way nearby it stays inside, and can make only the part of its move that goes no
// deeper.
CollideResponse collide_push_and_slide(CollideRect rect, CollidePoint move, CollideRects walls);

// ---- Broad phases ----

// Ways to avoid testing every rect. All find the same hits, in memory linear in the rects.
typedef enum {
    COLLIDE_BRUTE,    // tests everything
    COLLIDE_NODES,    // four fixed nodes, the quarters of the area
    COLLIDE_GRID,     // square cells
    COLLIDE_QUADTREE, // quarters that split again when they are crowded
} CollideMethod;

// Only `method` is needed. A rect outside the area is still found.
typedef struct {
    CollideMethod method;
    CollideRect area; // what is divided; when it has no size, the bounds of the rects
    double cell; // a grid cell's side, doubled while it would waste memory. With 0 the grid is the
                 // tuned one, which picks its own cells and area, and is the fastest method
} CollideLayout;

typedef struct {
    int64_t hits;
    int64_t tests; // of a rect against a rect, or of a query against a node
} CollideCount;

typedef struct CollideIndex CollideIndex;

// An index of no rects, or NULL when memory runs out.
CollideIndex *collide_index_new(CollideLayout layout);
void collide_index_free(CollideIndex *index);

// Files a copy of these rects in place of the old ones; call it again whenever they have moved.
// When memory runs out it returns false, and the index holds no rects.
bool collide_index_fill(CollideIndex *index, CollideRects rects);

// Visitors know a rect by its place in the list. Any visitor may be NULL, to count and no more.

// One against many. Visits each rect that it had to test, once, with the verdict.
typedef void CollideTestVisitor(void *context, int rect, bool hit);
CollideCount collide_index_query(const CollideIndex *index, CollideRect rect, CollideEdges edges,
                                 CollideTestVisitor *visit, void *context);

// All against all. Visits each pair that hits, once, with a < b, in no particular order.
typedef void CollidePairVisitor(void *context, int a, int b);
CollideCount collide_index_pairs(const CollideIndex *index, CollideEdges edges,
                                 CollidePairVisitor *visit, void *context);

// For drawing. Visits each node or cell, parents first, with the number of rects filed in it.
// Brute force has none, and the tuned grid shows none.
typedef void CollideCellVisitor(void *context, CollideRect cell, int count);
void collide_index_cells(const CollideIndex *index, CollideCellVisitor *visit, void *context);

#ifdef __cplusplus
}
#endif

#endif
