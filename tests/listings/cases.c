// Prints cases for the Python and JavaScript listings, one a line: [function, arguments, result].
// Hits, sweeps and pushes are the library's; the rest come from the listings in C. The shapes lie
// on a small lattice, so that many just touch. A frame_ function's result is its changed Flap.
#include "base/array.h"
#include "base/text.h"
#include "classroom/lessons/listings/loops.h"
#include "support/lattice.h"

#include <stdio.h>

enum { ROUNDS = 400, CROWD = 3 };

static Phrase json_point(Point p) {
    return text_format("{\"x\":%.17g,\"y\":%.17g}", p.x, p.y);
}

static Phrase json_rect(Rect r) {
    return text_format("{\"x\":%g,\"y\":%g,\"w\":%g,\"h\":%g}", r.x, r.y, r.w, r.h);
}

static Phrase json_corners(CollidePolygon polygon) {
    Phrase list = {""};
    for (int i = 0; i < polygon.count; i++) {
        text_append(&list, "%s%s", i ? "," : "", json_point(polygon.corners[i]).text);
    }
    return list;
}

// A line is two arguments.
static Phrase json_shape(CollideShape shape) {
    Circle c = shape.circle;
    switch (shape.kind) {
    case COLLIDE_POINT:
        return json_point(shape.point);
    case COLLIDE_CIRCLE:
        return text_format("{\"x\":%g,\"y\":%g,\"r\":%g}", c.x, c.y, c.r);
    case COLLIDE_RECT:
        return json_rect(shape.rect);
    case COLLIDE_SEGMENT:
        return json_corners((CollidePolygon){(Point[]){shape.segment.from, shape.segment.to}, 2});
    default:
        return text_format("[%s]", json_corners(shape.polygon).text);
    }
}

static const char *json_bool(bool value) {
    return value ? "true" : "false";
}

static void print_case(const char *name, const char *first, const char *rest, const char *result) {
    printf("[\"%s\",[%s,%s],%s]\n", name, first, rest, result);
}

// As the exercises promise, every size is more than 0.
static CollideShape solid_shape(Random *random, int kind, Point corners[LATTICE_CORNERS]) {
    for (;;) {
        CollideShape shape = lattice_shape(random, (CollideKind)kind, corners);
        if ((kind != COLLIDE_CIRCLE || shape.circle.r > 0) &&
            (kind != COLLIDE_RECT || shape.rect.w * shape.rect.h > 0)) {
            return shape;
        }
    }
}

static void print_pair(Random *random, int first, int second) {
    static const char *const KINDS[] = {"point", "circle", "rect", "line", "polygon"};
    Point corners[2][LATTICE_CORNERS];
    CollideShape a = solid_shape(random, first, corners[0]);
    CollideShape b = solid_shape(random, second, corners[1]);
    bool are_rects = first == COLLIDE_RECT && second == COLLIDE_RECT;
    bool has_rule = second == COLLIDE_CIRCLE || second == COLLIDE_RECT;
    Phrase kinds =
        are_rects ? text_format("aabb") : text_format("%s_%s", KINDS[first], KINDS[second]);
    for (int edges = 0; edges <= has_rule; edges++) {
        for (int spelling = 0; spelling <= are_rects; spelling++) {
            Phrase name = text_format("%s_%s%s", kinds.text, edges ? "overlap" : "hit",
                                      spelling ? "_not_apart" : "");
            print_case(name.text, json_shape(a).text, json_shape(b).text,
                       json_bool(collide_shapes(a, b, (CollideEdges)edges, NULL)));
        }
    }
}

static Rect random_rect(Random *random) {
    return (Rect){random_int(random, 0, 6), random_int(random, 0, 6), random_int(random, 1, 3),
                  random_int(random, 1, 3)};
}

static void print_points_and_push(Random *random) {
    Point p = lattice_point(random), q = lattice_point(random);
    print_case("point_point_near", json_point(p).text, text_format("%s,5", json_point(q).text).text,
               json_bool(collide_point_near(p, q, 5, NULL)));
    Point c[2][4];
    CollideShape turned[2];
    for (int i = 0; i < 2; i++) {
        Rect rect = random_rect(random);
        rect.x += random_between(random, 0, 1); // so that no two ways out are equally short
        turned[i] = (CollideShape){
            COLLIDE_POLYGON,
            .polygon = collide_turned_rect(rect, random_between(random, 0, 360), c[i])};
    }
    print_case("point_triangle_hit", json_point(p).text,
               json_corners((CollidePolygon){c[0], 3}).text,
               json_bool(collide_point_triangle(p, c[0][0], c[0][1], c[0][2], NULL)));
    CollidePush push = collide_push(turned[0], turned[1], NULL);
    print_case("polygon_push", json_shape(turned[0]).text, json_shape(turned[1]).text,
               push.hit ? text_format("[%.17g,%s]", push.depth, json_point(push.normal).text).text
                        : "-1");
}

static void print_moves(Random *random) {
    Rect box = random_rect(random), wall = random_rect(random);
    Point move = {random_int(random, -4, 4), random_int(random, -4, 4)};
    Phrase both = text_format("%s,%s", json_rect(box).text, json_rect(wall).text);
    Phrase by = json_point(move);
    CollideSweep sweep = collide_sweep_rect_rect(box, wall, move, COLLIDE_TOUCH);
    print_case("aabb_sweep", both.text, by.text, text_number(sweep.hit ? sweep.time : -1).text);
    print_case("wall_stick", both.text, by.text, json_rect(wall_stick(box, wall, move)).text);
    print_case("wall_undo", both.text, by.text, json_rect(wall_undo(box, wall, move)).text);
    print_case("wall_slide", both.text, by.text, json_rect(wall_slide(box, wall, move)).text);
    print_case("wall_snap", both.text, text_format("%g,1", move.x).text,
               text_number(wall_snap(box, wall, move.x, 1)).text);
    double dx = move.x;
    double x = wall_bounce(box, wall, &dx);
    print_case("wall_bounce", both.text, text_number(move.x).text,
               text_format("[%g,%g]", x, dx).text);
}

static Phrase json_touching(Rect area, const Rect rects[CROWD]) {
    Phrase list = {""};
    for (int i = 0; i < CROWD; i++) {
        if (aabb_hit(area, rects[i])) {
            text_append(&list, "%s%s", list.text[0] ? "," : "", json_rect(rects[i]).text);
        }
    }
    return text_format("[%s]", list.text);
}

// A world of 10 x 10 is cut into four, which serve as nodes, cells and quarters.
static void print_crowd(Random *random) {
    const Rect world = {0, 0, 10, 10};
    Rect player = random_rect(random), rects[CROWD];
    bool hit = false;
    for (int i = 0; i < CROWD; i++) {
        rects[i] = random_rect(random);
        hit |= collide_rect_rect(player, rects[i], COLLIDE_TOUCH, NULL);
    }
    Phrase who = json_rect(player), all = json_touching(world, rects);
    print_case("brute_hit", who.text, all.text, json_bool(hit));
    print_case("first_hit", who.text, all.text, text_number(first_hit(player, rects, CROWD)).text);
    static const char *const AROUND[][3] = {
        {"nodes_hit", "", ""},
        {"grid_hit", "", ",2,5"},
        {"quadtree_hit", "{\"area\":{\"x\":0,\"y\":0,\"w\":10,\"h\":10},\"quarters\":", "}"}};
    for (int way = 0; way < COUNT_OF(AROUND); way++) {
        printf("[\"%s\",[%s,%s[", AROUND[way][0], who.text, AROUND[way][1]);
        for (int i = 0; i < 4; i++) {
            Rect area = {i % 2 ? 5 : 0, i < 2 ? 0 : 5, 5, 5};
            printf("%s{\"area\":%s,\"rects\":%s,\"quarters\":[]}", i ? "," : "",
                   json_rect(area).text, json_touching(area, rects).text);
        }
        printf("]%s],%s]\n", AROUND[way][2], json_bool(hit));
    }
}

static Phrase json_thing(const Thing *thing) {
    return thing ? text_format("{\"name\":\"%s\",\"id\":%d}", thing->name, thing->id)
                 : text_format("null");
}

static void print_searches(void) {
    static const char *const NAMES[] = {"ant", "bee", "cat", "dog"};
    Things all = {{{.name = "ant", .id = 0}, {.name = "cat", .id = 2}}, 2};
    Phrase list =
        text_format("[%s,%s]", json_thing(all.boxes).text, json_thing(all.boxes + 1).text);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        print_case("find_by_index", list.text, text_number(i - 1).text,
                   json_thing(find_by_index(&all, i - 1)).text);
        print_case("find_by_id", list.text, text_number(i).text,
                   json_thing(find_by_id(&all, i)).text);
        print_case("find_by_name", list.text, text_format("\"%s\"", NAMES[i]).text,
                   json_thing(find_by_name(&all, NAMES[i])).text);
    }
}

static Phrase json_flap(Flap flap) {
    return text_format("{\"y\":%.17g,\"speed\":%.17g,\"gravity\":%g,\"saved\":%.17g}", flap.y,
                       flap.speed, flap.gravity, flap.saved);
}

static void print_frames(const char *name, void (*frame)(Flap *, double), double seconds) {
    Flap flap = {.speed = -300, .gravity = 1000};
    for (int i = 0; i < 100; i++) {
        Phrase before = json_flap(flap);
        frame(&flap, seconds);
        print_case(name, before.text, text_number(seconds).text, json_flap(flap).text);
    }
}

int main(void) {
    Random random = {15};
    for (int round = 0; round < ROUNDS; round++) {
        for (int second = COLLIDE_POINT; second <= COLLIDE_POLYGON; second++) {
            for (int first = COLLIDE_POINT; first <= second; first++) {
                print_pair(&random, first, second);
            }
        }
        print_points_and_push(&random);
        print_moves(&random);
        print_crowd(&random);
    }
    print_searches();
    for (int i = 0; i < 2; i++) {
        double seconds = i ? 1.0 / 30 : 1.0 / 144;
        print_frames("frame_with_one_step", frame_with_one_step, seconds);
        print_frames("frame_with_scaled_step", frame_with_scaled_step, seconds);
        print_frames("frame_with_fixed_steps", frame_with_fixed_steps, seconds);
    }
    return 0;
}
