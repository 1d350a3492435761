// Each plain test gives the same answer as its library form, and the lessons can find the
// line of it that each logged step stands for.
#include "support/unit.h"

#include "base/array.h"
#include "classroom/lessons/kit/excerpt.h"
#include "collide/many.h"
#include "notation/notation.h"
#include "support/lattice.h"

#define KINDS(a, b) ((a)*5 + (b))

// The simpler shape comes first.
static bool plain_hit(CollideShape a, CollideShape b) {
    Point from = b.segment.from, to = b.segment.to;
    const Point *corners = b.polygon.corners;
    switch (KINDS(a.kind, b.kind)) {
    case KINDS(COLLIDE_POINT, COLLIDE_POINT):
        return point_point_hit(a.point, b.point);
    case KINDS(COLLIDE_POINT, COLLIDE_CIRCLE):
        return point_circle_hit(a.point, b.circle);
    case KINDS(COLLIDE_POINT, COLLIDE_RECT):
        return point_rect_hit(a.point, b.rect);
    case KINDS(COLLIDE_POINT, COLLIDE_SEGMENT):
        return point_line_hit(a.point, from, to);
    case KINDS(COLLIDE_POINT, COLLIDE_POLYGON):
        return point_polygon_hit(a.point, corners, b.polygon.count);
    case KINDS(COLLIDE_CIRCLE, COLLIDE_CIRCLE):
        return circle_circle_hit(a.circle, b.circle);
    case KINDS(COLLIDE_CIRCLE, COLLIDE_RECT):
        return circle_rect_hit(a.circle, b.rect);
    case KINDS(COLLIDE_CIRCLE, COLLIDE_SEGMENT):
        return circle_line_hit(a.circle, from, to);
    case KINDS(COLLIDE_CIRCLE, COLLIDE_POLYGON):
        return circle_polygon_hit(a.circle, corners, b.polygon.count);
    case KINDS(COLLIDE_RECT, COLLIDE_RECT):
        return aabb_hit(a.rect, b.rect);
    case KINDS(COLLIDE_RECT, COLLIDE_SEGMENT):
        return rect_line_hit(a.rect, from, to);
    case KINDS(COLLIDE_RECT, COLLIDE_POLYGON):
        return rect_polygon_hit(a.rect, corners, b.polygon.count);
    case KINDS(COLLIDE_SEGMENT, COLLIDE_SEGMENT):
        return line_line_hit(a.segment.from, a.segment.to, from, to);
    case KINDS(COLLIDE_SEGMENT, COLLIDE_POLYGON):
        return line_polygon_hit(a.segment.from, a.segment.to, corners, b.polygon.count);
    default:
        return polygon_polygon_hit(a.polygon.corners, a.polygon.count, corners, b.polygon.count);
    }
}

static Rect lattice_rect(Random *random) {
    return lattice_shape(random, COLLIDE_RECT, NULL).rect;
}

static void every_pair_of_shapes_agrees(void **state) {
    Random random = {11};
    int hits = 0;
    for (int i = 0; i < 100000; i++) {
        Point corners[2][LATTICE_CORNERS];
        int first = i % 5, second = i / 5 % 5;
        CollideShape a = lattice_shape(&random, first < second ? first : second, corners[0]);
        CollideShape b = lattice_shape(&random, first < second ? second : first, corners[1]);
        bool hit = collide_shapes(a, b, COLLIDE_TOUCH, NULL);
        if (plain_hit(a, b) != hit) {
            fail_msg("%s %s", notation_shape(a).text, notation_shape(b).text);
        }
        hits += hit;
    }
    assert_in_range(hits, 20000, 80000);
}

// Tenths round, and the two must round alike: the game's verdict is explained by the library.
static void points_circles_and_rects_agree_by_either_rule_in_tenths_too(void **state) {
    Random random = {12};
    for (int i = 0; i < 50000; i++) {
        double unit = i % 2 ? 1 : 0.1;
        Rect a = lattice_rect(&random), b = lattice_rect(&random);
        a = (Rect){a.x * unit, a.y * unit, a.w * unit, a.h * unit};
        b = (Rect){b.x * unit, b.y * unit, b.w * unit, b.h * unit};
        Point p = {a.x, a.y}, q = {b.x, b.y};
        Circle c = {a.x, a.y, a.w + unit}, d = {b.x, b.y, b.w + unit};
        const CollideEdges touch = COLLIDE_TOUCH, overlap = COLLIDE_OVERLAP;
        const bool answers[][2] = {
            {aabb_hit(a, b), collide_rect_rect(a, b, touch, NULL)},
            {aabb_overlap(a, b), collide_rect_rect(a, b, overlap, NULL)},
            {aabb_hit_not_apart(a, b), collide_rect_rect_not_apart(a, b, touch, NULL)},
            {aabb_overlap_not_apart(a, b), collide_rect_rect_not_apart(a, b, overlap, NULL)},
            {point_rect_hit(p, b), collide_point_rect(p, b, touch, NULL)},
            {point_rect_overlap(p, b), collide_point_rect(p, b, overlap, NULL)},
            {point_point_near(p, q, a.h), collide_point_near(p, q, a.h, NULL)},
            {point_circle_hit(p, d), collide_point_circle(p, d, touch, NULL)},
            {point_circle_overlap(p, d), collide_point_circle(p, d, overlap, NULL)},
            {circle_circle_hit(c, d), collide_circle_circle(c, d, touch, NULL)},
            {circle_circle_overlap(c, d), collide_circle_circle(c, d, overlap, NULL)},
            {circle_rect_hit(c, b), collide_circle_rect(c, b, touch, NULL)},
            {circle_rect_overlap(c, b), collide_circle_rect(c, b, overlap, NULL)},
        };
        for (int k = 0; k < COUNT_OF(answers); k++) {
            assert_int_equal(answers[k][0], answers[k][1]);
        }
    }
}

static void triangles_and_sweeps_agree(void **state) {
    Random random = {13};
    for (int i = 0; i < 30000; i++) {
        Point p = lattice_point(&random), a = lattice_point(&random);
        Point b = lattice_point(&random), c = lattice_point(&random);
        if (line_side(a, b, c) != 0) {
            assert_int_equal(point_triangle_hit(p, a, b, c),
                             collide_point_triangle(p, a, b, c, NULL));
        }
        Rect moving = lattice_rect(&random), still = lattice_rect(&random);
        CollideSweep sweep = collide_sweep_rect_rect(moving, still, p, COLLIDE_TOUCH);
        assert_near(aabb_sweep(moving, still, p), sweep.hit ? sweep.time : -1, 0);
    }
}

static void assert_same_place(Rect plain, CollideResponse library) {
    assert_near(plain.x, library.rect.x, 1e-12);
    assert_near(plain.y, library.rect.y, 1e-12);
}

// The wall is too thick to jump and too long to pass, where testing the end of a move is enough.
static void responses_agree_at_a_thick_wall(void **state) {
    const Rect sides[] = {{9, -99, 20, 200}, {-24, -99, 20, 200}};
    const Rect floors[] = {{-99, 9, 200, 20}, {-99, -24, 200, 20}};
    Random random = {14};
    int hits = 0;
    for (int i = 0; i < 20000; i++) {
        Rect box = lattice_rect(&random), wall = i % 4 < 2 ? sides[i % 2] : floors[i % 2];
        Point move = {random_int(&random, -12, 12), random_int(&random, -12, 12)};
        CollideRects walls = {&wall, 1};
        Rect stuck = wall_stick(box, wall, move);
        assert_same_place(stuck, collide_stick(box, move, walls));
        assert_same_place(wall_stick(stuck, wall, move), collide_stick(stuck, move, walls));
        assert_same_place(wall_undo(box, wall, move), collide_undo(box, move, walls));
        assert_same_place(wall_slide(box, wall, move), collide_slide(box, move, walls));
        move.y = 0;
        assert_near(wall_snap(box, wall, move.x, i % 3),
                    collide_snap(box, move, walls, i % 3).rect.x, 1e-12);
        CollideResponse bounce = collide_bounce(box, move, walls);
        assert_near(wall_bounce(box, wall, &move.x), bounce.rect.x, 1e-12);
        assert_near(move.x, bounce.move.x, 0);
        hits += bounce.hit;
    }
    assert_in_range(hits, 1000, 10000);
}

enum { CROWD = 12, SIDE = 64 };

typedef struct {
    Rect rects[CROWD];
    Rect filed[4 + 16 + 16][CROWD];
    int regions;
} FiledCrowd;

// Cuts an area into squares, `columns` to a side.
static void file_in(FiledCrowd *crowd, Rect area, Region regions[], int columns) {
    double size = area.w / columns;
    for (int i = 0; i < columns * columns; i++) {
        int column = i % columns, row = i / columns;
        Rect *filed = crowd->filed[crowd->regions++];
        regions[i] =
            (Region){{area.x + column * size, area.y + row * size, size, size}, .rects = filed};
        for (int k = 0; k < CROWD; k++) {
            if (aabb_hit(regions[i].area, crowd->rects[k])) {
                filed[regions[i].count++] = crowd->rects[k];
            }
        }
    }
}

static Rect rect_in_the_world(Random *random) {
    return (Rect){random_int(random, 0, 50), random_int(random, 0, 50), random_int(random, 0, 13),
                  random_int(random, 0, 13)};
}

static void broad_phases_agree(void **state) {
    const Rect world = {0, 0, SIDE, SIDE};
    Random random = {15};
    for (int round = 0; round < 2000; round++) {
        FiledCrowd crowd = {0};
        for (int i = 0; i < CROWD; i++) {
            crowd.rects[i] = rect_in_the_world(&random);
        }
        Region nodes[4], leaves[4][4], cells[16], root = {world, .quarters = nodes};
        file_in(&crowd, world, nodes, 2);
        file_in(&crowd, world, cells, 4);
        for (int i = 0; i < 4; i++) {
            file_in(&crowd, nodes[i].area, leaves[i], 2);
            nodes[i].quarters = leaves[i];
        }
        Rect player = rect_in_the_world(&random);
        const bool plain[] = {[COLLIDE_BRUTE] = brute_hit(player, crowd.rects, CROWD),
                              [COLLIDE_NODES] = nodes_hit(player, nodes),
                              [COLLIDE_GRID] = grid_hit(player, cells, 4, SIDE / 4.0),
                              [COLLIDE_QUADTREE] = quadtree_hit(player, &root)};
        for (int method = 0; method < COUNT_OF(plain); method++) {
            CollideIndex *index = collide_index_new((CollideLayout){method, world, SIDE / 4.0});
            assert_true(collide_index_fill(index, (CollideRects){crowd.rects, CROWD}));
            CollideCount count = collide_index_query(index, player, COLLIDE_TOUCH, NULL, NULL);
            assert_int_equal(plain[method], count.hits > 0);
            collide_index_free(index);
        }
    }
}

static void every_deciding_step_has_a_line_in_a_plain_form(void **state) {
    Random random = {16};
    for (int i = 0; i < 5000; i++) {
        Point corners[2][LATTICE_CORNERS];
        CollideLog log = {0};
        collide_shapes(lattice_shape(&random, i % 5, corners[0]),
                       lattice_shape(&random, i / 5 % 5, corners[1]), i / 25 % 2, &log);
        Excerpt excerpt = excerpt_of_step(&log, collide_log_deciding(&log));
        assert_in_range(excerpt.marked, excerpt.start + 1, excerpt.count - 2);
        assert_string_equal(excerpt_line(&excerpt, excerpt.count - 1).text, "}");
    }
}

static void expect_marked(const CollideLog *log, const char *function, const char *words) {
    Excerpt excerpt = excerpt_of_step(log, collide_log_deciding(log));
    assert_string_equal(excerpt.function, function);
    assert_contains(excerpt_line(&excerpt, excerpt.marked).text, words);
}

static void the_listed_form_follows_the_rule_for_edges_and_the_kind_of_shape(void **state) {
    const Rect a = {0, 0, 2, 2}, b = {0, 3, 2, 2};
    const Point corners[] = {{1, 1}, {9, 1}, {9, 9}};
    CollideLog logs[7] = {0};
    collide_rect_rect(a, b, COLLIDE_TOUCH, &logs[0]);
    expect_marked(&logs[0], "aabb_hit", "a.y + a.h >= b.y");
    collide_rect_rect(b, a, COLLIDE_OVERLAP, &logs[1]);
    expect_marked(&logs[1], "aabb_overlap", "a.y < b.y + b.h");
    collide_rect_rect_not_apart(a, b, COLLIDE_TOUCH, &logs[2]);
    expect_marked(&logs[2], "aabb_hit_not_apart", "a.y + a.h < b.y");
    collide_rect_rect_not_apart(a, b, COLLIDE_OVERLAP, &logs[3]);
    expect_marked(&logs[3], "aabb_overlap_not_apart", "a.y + a.h <= b.y");
    collide_rect_polygon(a, (CollidePolygon){corners, 3}, &logs[4]);
    expect_marked(&logs[4], "rect_polygon_hit", "meets an edge");
    collide_circle_polygon((Circle){0, 0, 2}, (CollidePolygon){corners, 3}, &logs[5]);
    expect_marked(&logs[5], "circle_polygon_hit", "meets an edge");
    collide_point_triangle((Point){10, 5}, corners[0], corners[1], corners[2], &logs[6]);
    expect_marked(&logs[6], "point_triangle_hit", "line_side(b, c, p)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_of_shapes_agrees),
        cmocka_unit_test(points_circles_and_rects_agree_by_either_rule_in_tenths_too),
        cmocka_unit_test(triangles_and_sweeps_agree),
        cmocka_unit_test(responses_agree_at_a_thick_wall),
        cmocka_unit_test(broad_phases_agree),
        cmocka_unit_test(every_deciding_step_has_a_line_in_a_plain_form),
        cmocka_unit_test(the_listed_form_follows_the_rule_for_edges_and_the_kind_of_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
