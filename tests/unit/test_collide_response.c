#include "support/unit.h"

#include "base/array.h"
#include "base/random.h"
#include "collide/collide.h"

#define WALLS(array) ((CollideRects){array, COUNT_OF(array)})

static const CollideRect WALL[] = {{23, -100, 10, 200}};
static const CollideRect BOX = {0, 0, 10, 10};
static const CollidePoint RIGHT = {5, 0}, LEFT = {-5, 0};

static void check(CollideResponse response, double x, double y, double move_x, double move_y) {
    assert_near(response.rect.x, x, 0);
    assert_near(response.rect.y, y, 0);
    assert_near(response.move.x, move_x, 0);
    assert_near(response.move.y, move_y, 0);
}

static void stick_enters_the_wall_and_cannot_back_out(void **state) {
    CollideRect rect = BOX;
    for (int i = 0; i < 9; i++) {
        rect = collide_stick(rect, RIGHT, WALLS(WALL)).rect;
    }
    CollideResponse back = collide_stick(rect, LEFT, WALLS(WALL));
    assert_true(back.hit);
    check(back, 15, 0, 0, 0);
}

static void undo_leaves_a_gap_and_can_back_away(void **state) {
    CollideRect rect = BOX;
    for (int i = 0; i < 9; i++) {
        rect = collide_undo(rect, RIGHT, WALLS(WALL)).rect;
    }
    check(collide_undo(rect, RIGHT, WALLS(WALL)), 10, 0, 0, 0);
    check(collide_undo(rect, LEFT, WALLS(WALL)), 5, 0, -5, 0);
}

static void snap_stops_at_its_clearance_however_fast(void **state) {
    check(collide_snap(BOX, (CollidePoint){999, 0}, WALLS(WALL), 0), 13, 0, 0, 0);
    check(collide_snap(BOX, (CollidePoint){999, 0}, WALLS(WALL), 1), 12, 0, 0, 0);
    check(collide_snap(BOX, RIGHT, WALLS(WALL), 1), 5, 0, 5, 0);
}

static void snap_does_not_back_into_another_wall(void **state) {
    const CollideRect walls[] = {{10.5, 0, 5, 10}, {-5, 0, 5, 10}};
    check(collide_snap(BOX, RIGHT, WALLS(walls), 1), 0, 0, 0, 0);
}

static void slide_keeps_the_move_along_the_wall_and_stops_in_a_corner(void **state) {
    const CollideRect corner[] = {WALL[0], {-100, 16, 200, 5}};
    check(collide_slide(BOX, (CollidePoint){26, 8}, WALLS(WALL)), 13, 8, 0, 8);
    check(collide_slide(BOX, (CollidePoint){26, 8}, WALLS(corner)), 13, 6, 0, 0);
}

static void slide_does_not_catch_on_seams_in_any_direction(void **state) {
    const double units[] = {1, 0.1, 1.0 / 3};
    for (int round = 0; round < 16 * COUNT_OF(units); round++) {
        bool upright = round & 1, reversed = round & 2;
        double way = round & 4 ? 1 : -1, press = round & 8 ? 1 : 7, u = units[round / 16];
        CollideRect tiles[21];
        for (int i = 0; i < 21; i++) {
            double at = (reversed ? 10 - i : i - 10) * 10 * u;
            tiles[i] = upright ? (CollideRect){10 * u, at, u, 10 * u}
                               : (CollideRect){at, 10 * u, 10 * u, u};
        }
        CollideRect rect = {0, 0, 10 * u, 10 * u};
        CollidePoint along = {5 * way * u, press * u};
        CollidePoint move = upright ? (CollidePoint){along.y, along.x} : along;
        for (int step = 0; step < 16; step++) {
            rect = collide_slide(rect, move, WALLS(tiles)).rect;
        }
        assert_near(upright ? rect.y : rect.x, 80 * way * u, 1e-9);
        assert_near(upright ? rect.x : rect.y, 0, 1e-9);
    }
}

static void bounce_reflects_the_rest_of_the_move(void **state) {
    const CollideRect court[] = {WALL[0], {-10, -100, 10, 200}};
    check(collide_bounce(BOX, (CollidePoint){16, 4}, WALLS(WALL)), 10, 4, -16, 4);
    check(collide_bounce(BOX, (CollidePoint){32, 0}, WALLS(court)), 6, 0, 32, 0);
}

static void bounce_in_a_gap_of_its_own_width_still_travels(void **state) {
    const CollideRect shaft[] = {{10, -100, 5, 200}, {-5, -100, 5, 200}};
    CollideResponse response = collide_bounce(BOX, (CollidePoint){3, 4}, WALLS(shaft));
    assert_near(response.rect.x, 0, 0);
    assert_near(response.rect.y, 4, 0);
}

static void a_rect_that_starts_inside_a_wall_can_leave(void **state) {
    check(collide_slide((CollideRect){15, 0, 10, 10}, LEFT, WALLS(WALL)), 10, 0, -5, 0);
}

static void swept_responses_never_end_in_a_wall_or_escape_a_room(void **state) {
    const CollideRect room[] = {{-0.3, -0.3, 9.9, 0.1}, {-0.3, 9.1, 9.9, 0.1},
                                {-0.3, -0.3, 0.1, 9.9}, {9.1, -0.3, 0.1, 9.9},
                                {3.3, 3.1, 0.7, 2.9},   {4.0, 3.1, 1.9, 0.3}};
    Random random = {3};
    CollideRect rect = {0.1, 0.2, 0.7, 1.1};
    for (int i = 0; i < 60000; i++) {
        CollidePoint move = {random_int(&random, -60, 60) * 0.1,
                             random_int(&random, -60, 60) * 0.1};
        rect = i % 3 == 0   ? collide_slide(rect, move, WALLS(room)).rect
               : i % 3 == 1 ? collide_bounce(rect, move, WALLS(room)).rect
                            : collide_snap(rect, move, WALLS(room), i % 2 * 0.1).rect;
        for (int w = 0; w < COUNT_OF(room); w++) {
            assert_false(collide_rect_rect(rect, room[w], COLLIDE_OVERLAP, NULL));
        }
        assert_true(collide_rect_rect(rect, (CollideRect){0, 0, 9, 9}, COLLIDE_OVERLAP, NULL));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stick_enters_the_wall_and_cannot_back_out),
        cmocka_unit_test(undo_leaves_a_gap_and_can_back_away),
        cmocka_unit_test(snap_stops_at_its_clearance_however_fast),
        cmocka_unit_test(snap_does_not_back_into_another_wall),
        cmocka_unit_test(slide_keeps_the_move_along_the_wall_and_stops_in_a_corner),
        cmocka_unit_test(slide_does_not_catch_on_seams_in_any_direction),
        cmocka_unit_test(bounce_reflects_the_rest_of_the_move),
        cmocka_unit_test(bounce_in_a_gap_of_its_own_width_still_travels),
        cmocka_unit_test(a_rect_that_starts_inside_a_wall_can_leave),
        cmocka_unit_test(swept_responses_never_end_in_a_wall_or_escape_a_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
