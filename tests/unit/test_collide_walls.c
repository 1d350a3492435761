// Walls hold, as a platform game needs them to: through rounding, seams, lifts and resizing.
#include "support/unit.h"

#include "base/array.h"
#include "base/random.h"
#include "collide/plain.h"
#include "support/responses.h"

static const double TILES[] = {16, 0.1, 0.16, 10.7, 19.2, 1.0 / 3};

static Rect after(int frames, Respond *respond, Rect rect, Point move, CollideRects walls) {
    for (int i = 0; i < frames; i++) {
        rect = respond(rect, move, walls).rect;
    }
    return rect;
}

static void a_box_that_stands_up_from_a_crouch_stays_on_the_floor(void **state) {
    int began_inside = 0;
    for (int i = 0; i < 4 * 870; i++) {
        const Rect floor[] = {{-50, i % 2 ? 96 : 19.2, 200, 8}};
        double height = 1.92 + (i >> 2) * 0.03, crouched = height * 0.6;
        Rect box = {0, floor->y - height, 10, height};
        if (i & 2) {
            box.y = floor->y - crouched - (height - crouched);
        }
        began_inside += aabb_overlap(box, *floor);
        for (int way = 0; way < WAYS; way++) {
            Rect end = after(3, RESPONSES[way], box, (Point){1, 15}, WALLS(floor));
            assert_false(aabb_overlap(end, *floor));
            assert_true(way == BOUNCE ? end.y < floor->y : fabs(end.y - box.y) < 1e-12);
        }
    }
    assert_in_range(began_inside, 50, 3000);
}

static void moves_smaller_than_rounding_do_not_creep_through(void **state) {
    const Rect floor[] = {{0, 96, 32, 8}};
    Rect end = after(1000, collide_slide, (Rect){0, 80, 16, 16}, (Point){0, 1e-11}, WALLS(floor));
    assert_near(end.y, 80, 0);
}

static void a_deeper_start_is_ignored_unless_the_rect_is_pushed_out(void **state) {
    const Rect floor[] = {{0, 96, 32, 8}};
    const Rect box = {0, 80.001, 16, 16};
    for (int way = 0; way < WAYS; way++) {
        assert_near(RESPONSES[way](box, (Point){0, 50}, WALLS(floor)).rect.y,
                    way == PUSH_AND_SLIDE ? 80 : box.y + 50, 1e-12);
    }
}

static void a_lift_of_tiles_carries_a_box_or_a_point_straight_up(void **state) {
    const Rect riders[] = {{8, 84, 16, 16}, {16.1, 84, 16, 16}, {32, 100, 0, 0}, {31.9, 100, 0, 0}};
    for (int i = 0; i < COUNT_OF(riders); i++) {
        Rect lift[] = {{0, 100, 32, 8}, {32, 100, 32, 8}}, rider = riders[i];
        for (int frame = 0; frame < 60; frame++) {
            lift[0].y = lift[1].y -= 0.25;
            CollideResponse response = collide_push_and_slide(rider, (Point){0, 5}, WALLS(lift));
            assert_true(response.hit);
            rider = response.rect;
        }
        assert_near(rider.x, riders[i].x, 0);
        assert_near(rider.y, riders[i].y - 15, 0);
    }
}

static void a_box_that_grows_in_a_corner_is_pushed_out_of_both_walls(void **state) {
    const Rect corner[] = {{-500, 16, 600, 8}, {16, -500, 8, 600}};
    Rect end = collide_push_and_slide((Rect){0, 0, 18, 19}, (Point){0, 0}, WALLS(corner)).rect;
    assert_near(end.x, -2, 0);
    assert_near(end.y, -3, 0);
}

static void a_crushed_box_goes_through_neither_wall_and_can_walk_out(void **state) {
    const Rect press[] = {{-500, 13, 1000, 2}, {-500, -2, 520, 2}};
    Rect box =
        after(5, collide_push_and_slide, (Rect){-20, 0, 16, 16}, (Point){0, 9}, WALLS(press));
    assert_near(box.x, -20, 0);
    assert_near(box.y, 0, 0);
    box = after(20, collide_push_and_slide, box, (Point){4, 9}, WALLS(press));
    assert_near(box.y, -3, 0);
}

static void a_box_that_is_crushed_over_a_seam_does_not_sink_into_it(void **state) {
    const Rect tunnel[] = {{-500, 96, 532, 32}, {32, 96, 500, 32}, {-500, 48, 1000, 32}};
    const Rect shaft[] = {{96, -500, 32, 532}, {96, 32, 32, 500}, {48, -500, 32, 1000}};
    for (int place = 20; place <= 34; place++) {
        Rect tall = {place, 80, 10, 24}, wide = {80, place, 24, 10};
        tall = after(5, collide_push_and_slide, tall, (Point){0, 9}, WALLS(tunnel));
        wide = after(5, collide_push_and_slide, wide, (Point){9, 0}, WALLS(shaft));
        assert_near(tall.y, 80, 0);
        assert_near(wide.x, 80, 0);
    }
    Rect on_seam = {27, 80, 10, 24};
    assert_near(after(5, collide_push_and_slide, on_seam, (Point){4, 9}, WALLS(tunnel)).x, 47, 0);
}

static void a_rect_with_no_width_stops_at_a_seam_but_slides_along_one_wall(void **state) {
    const Rect tiles[] = {{0, 32, 32, 32}, {32, 32, 32, 32}};
    const Point down = {0, 100};
    for (int way = 0; way < BOUNCE; way++) {
        assert_near(after(3, RESPONSES[way], (Rect){32, 0, 0, 0}, down, WALLS(tiles)).y, 32, 0);
        assert_near(after(3, RESPONSES[way], (Rect){32, 0, 0, 9}, down, WALLS(tiles)).y, 23, 0);
        assert_near(after(1, RESPONSES[way], (Rect){64, 0, 0, 0}, down, WALLS(tiles)).y, 100, 0);
    }
    assert_near(collide_bounce((Rect){32, 0, 0, 0}, down, WALLS(tiles)).rect.y, -36, 1e-12);
    assert_near(collide_slide((Rect){14, 32, 0, 0}, (Point){36, 1}, WALLS(tiles)).rect.x, 50, 0);
}

static void a_point_stops_where_tiles_meet_corner_to_corner_and_can_go_back(void **state) {
    const Rect tiles[] = {{32, 0, 32, 32}, {0, 32, 32, 32}};
    for (int i = 0; i < 2 * BOUNCE; i++) {
        Point move = i % 2 ? (Point){20, 20} : (Point){10, 10}; // past the corner, or just to it
        Rect end = after(3, RESPONSES[i / 2], (Rect){22, 22, 0, 0}, move, WALLS(tiles));
        assert_near(end.x, 32, 1e-9);
        assert_near(end.y, 32, 1e-9);
        assert_near(RESPONSES[i / 2](end, (Point){-5, -5}, WALLS(tiles)).rect.x, 27, 1e-9);
    }
    assert_near(collide_bounce((Rect){22, 22, 0, 0}, (Point){20, 20}, WALLS(tiles)).rect.x, 22,
                1e-9);
}

static void a_point_fits_exactly_into_a_filled_corner(void **state) {
    const Rect tiles[] = {{32, 0, 32, 32}, {0, 32, 32, 32}, {32, 32, 32, 32}};
    Rect end = after(3, collide_slide, (Rect){22, 22, 0, 0}, (Point){20, 20}, WALLS(tiles));
    assert_near(end.x, 32, 0);
    assert_near(end.y, 32, 0);
}

static void a_wall_of_no_thickness_stops_a_point_from_any_distance(void **state) {
    const Rect line[] = {{0, -5, 0, 10}};
    for (int i = 0; i < 9; i++) {
        double far = pow(10, i);
        Rect end = after(3, collide_slide, (Rect){-far, 0, 0, 0}, (Point){2 * far, 0}, WALLS(line));
        assert_near(end.x, 0, 1e-9);
    }
}

static void a_box_one_tile_high_passes_through_a_corridor_in_every_row(void **state) {
    for (int i = 0; i < COUNT_OF(TILES) * 400; i++) {
        int row = i % 400 - 200;
        double tile = TILES[i / 400];
        Rect walls[12];
        for (int k = 0; k < COUNT_OF(walls); k++) { // 8 tiles of floor, and 4 of ceiling
            walls[k] =
                (Rect){(k < 8 ? k : k - 6) * tile, (row + (k < 8 ? 1 : -1)) * tile, tile, tile};
        }
        for (int way = 0; way < WAYS; way++) {
            Point move = {tile / 4, way == SLIDE || way == PUSH_AND_SLIDE ? tile / 8 : 0};
            Rect box =
                after(28, RESPONSES[way], (Rect){0, row * tile, tile, tile}, move, WALLS(walls));
            assert_near(box.x, 7 * tile, 1e-9);
            assert_near(box.y, row * tile, 1e-9);
        }
    }
}

enum { SIDE = 9, MOST_WALLS = SIDE * SIDE + 1 };

// A closed room of tiles with some more scattered inside. `open` marks the cells that can be
// reached from the middle without passing between two corners.
typedef struct {
    double tile;
    Point origin;
    bool solid[SIDE][SIDE], open[SIDE][SIDE];
    Rect walls[MOST_WALLS];
    int count;
} TileRoom;

static void flood(TileRoom *room, int column, int row) {
    if (!room->solid[row][column] && !room->open[row][column]) {
        room->open[row][column] = true;
        flood(room, column - 1, row);
        flood(room, column + 1, row);
        flood(room, column, row - 1);
        flood(room, column, row + 1);
    }
}

static Rect cell_of(const TileRoom *room, int column, int row) {
    return (Rect){room->origin.x + column * room->tile, room->origin.y + row * room->tile,
                  room->tile, room->tile};
}

static TileRoom room_new(Random *random, double tile, int percent_solid) {
    TileRoom room = {
        tile, .origin = {random_int(random, -9, 9) * tile, random_int(random, -2, 40) * 3 * tile}};
    for (int i = 0; i < SIDE * SIDE; i++) {
        int column = i % SIDE, row = i / SIDE;
        bool border = column % (SIDE - 1) == 0 || row % (SIDE - 1) == 0;
        if (border || (i != SIDE * SIDE / 2 && random_int(random, 0, 99) < percent_solid)) {
            room.solid[row][column] = true;
            room.walls[room.count++] = cell_of(&room, column, row);
        }
    }
    flood(&room, SIDE / 2, SIDE / 2);
    return room;
}

static Rect grown(Rect rect, double by) {
    return (Rect){rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by};
}

static void assert_in_the_open(const TileRoom *room, Rect rect) {
    bool reached = false;
    for (int i = 0; i < SIDE * SIDE; i++) {
        reached |= room->open[i / SIDE][i % SIDE] &&
                   aabb_hit(rect, grown(cell_of(room, i % SIDE, i / SIDE), 1e-9));
    }
    assert_true(reached);
    for (int i = 0; i < room->count; i++) {
        assert_false(aabb_overlap(rect, grown(room->walls[i], -1e-9)));
    }
}

// Sizes and moves are halves of a tile, so that seams and corners are met exactly all the time.
static void nothing_leaves_a_maze_whatever_its_size_and_the_tiles(void **state) {
    Random random = {31};
    int hits = 0;
    for (int round = 0; round < 9 * 8 * COUNT_OF(TILES); round++) {
        TileRoom room = room_new(&random, TILES[round / 9 % COUNT_OF(TILES)], 35);
        double half = room.tile / 2;
        Rect rect = cell_of(&room, SIDE / 2, SIDE / 2);
        int across = round % 3, down = round / 3 % 3; // in halves
        rect = (Rect){rect.x + (across < 2) * half, rect.y + (down < 2) * half, across * half,
                      down * half};
        for (int frame = 0; frame < 100; frame++) {
            Point move = {random_int(&random, -4, 4) * half, random_int(&random, -4, 4) * half};
            CollideResponse response = RESPONSES[random_int(&random, 0, WAYS - 1)](
                rect, move, (CollideRects){room.walls, room.count});
            rect = response.rect;
            hits += response.hit;
            assert_in_the_open(&room, rect);
        }
    }
    assert_true(hits > 20000);
}

// The lift is as wide as the room, and never comes within three tiles of the ceiling.
static void a_player_who_runs_jumps_and_resizes_stays_on_a_moving_lift(void **state) {
    Random random = {32};
    for (int round = 0; round < 2 * COUNT_OF(TILES); round++) {
        TileRoom room = room_new(&random, TILES[round / 2], 0);
        double tile = room.tile;
        Rect *lift = &room.walls[room.count++], player = cell_of(&room, SIDE / 2, 2);
        *lift = (Rect){room.origin.x + tile, 0, (SIDE - 2) * tile, tile / 3};
        Point speed = {0, 0};
        int rides = 0;
        for (int frame = 0; frame < 2000; frame++) {
            lift->y = room.origin.y + (4 + fabs(frame % 200 - 100.0) * 0.037) * tile;
            if (frame % 7 == 0) { // about its feet
                double w = tile * random_int(&random, 6, 10) / 10;
                double h = tile * random_int(&random, 6, 17) / 10;
                player = (Rect){player.x + (player.w - w) / 2, player.y + player.h - h, w, h};
                speed.x = tile * random_int(&random, -5, 5) / 10;
            }
            speed.y = frame % 61 == 0 ? -0.9 * tile : speed.y + 0.13 * tile;
            CollideResponse response =
                collide_push_and_slide(player, speed, (CollideRects){room.walls, room.count});
            player = response.rect;
            speed = response.move;
            assert_in_the_open(&room, player);
            assert_true(player.y < lift->y);
            rides += fabs(player.y + player.h - lift->y) < 1e-9;
        }
        assert_true(rides > 1000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_that_stands_up_from_a_crouch_stays_on_the_floor),
        cmocka_unit_test(moves_smaller_than_rounding_do_not_creep_through),
        cmocka_unit_test(a_deeper_start_is_ignored_unless_the_rect_is_pushed_out),
        cmocka_unit_test(a_lift_of_tiles_carries_a_box_or_a_point_straight_up),
        cmocka_unit_test(a_box_that_grows_in_a_corner_is_pushed_out_of_both_walls),
        cmocka_unit_test(a_crushed_box_goes_through_neither_wall_and_can_walk_out),
        cmocka_unit_test(a_box_that_is_crushed_over_a_seam_does_not_sink_into_it),
        cmocka_unit_test(a_rect_with_no_width_stops_at_a_seam_but_slides_along_one_wall),
        cmocka_unit_test(a_point_stops_where_tiles_meet_corner_to_corner_and_can_go_back),
        cmocka_unit_test(a_point_fits_exactly_into_a_filled_corner),
        cmocka_unit_test(a_wall_of_no_thickness_stops_a_point_from_any_distance),
        cmocka_unit_test(a_box_one_tile_high_passes_through_a_corridor_in_every_row),
        cmocka_unit_test(nothing_leaves_a_maze_whatever_its_size_and_the_tiles),
        cmocka_unit_test(a_player_who_runs_jumps_and_resizes_stays_on_a_moving_lift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
