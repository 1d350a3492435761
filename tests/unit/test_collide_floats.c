// Walls hold a game that keeps its numbers in floats, and a game in doubles pays nothing for it.
#include "support/unit.h"

#include "base/array.h"
#include "base/random.h"
#include "collide/plain.h"
#include "support/responses.h"

#include <float.h>
#include <stdlib.h>

static const double TILES[] = {0.1, 1, 16, 19.2};

// In tiles from the origin. At the last, floats are from half a tile to a whole one apart.
static const int DISTANCES[] = {0, 10, 1000, 100000, 1000000, 8000000};
enum { FITTING_DISTANCES = 4 }; // at the first few, a rect also fits a gap of its own size

typedef struct {
    double tile;
    int column, row; // of the top left tile
    bool all_floats; // walls and sizes, as well as the position and speed
    int way;
} Game;

static int some_place(Random *random, int distances) {
    int distance = DISTANCES[random_int(random, 0, distances - 1)];
    return (random_int(random, 0, 1) ? distance : -distance) + random_int(random, -9, 0);
}

static Game some_game(Random *random, int distances) {
    Game game;
    game.tile = TILES[random_int(random, 0, COUNT_OF(TILES) - 1)];
    game.column = some_place(random, distances);
    game.row = some_place(random, distances);
    game.all_floats = random_int(random, 0, 1);
    game.way = random_int(random, 0, WAYS - 1);
    return game;
}

// Volatile, because gcc 12 can optimise away a pair of casts to float.
static double as_float(double value) {
    volatile float rounded = (float)value;
    return rounded;
}

static Point stored(Point point) {
    return (Point){as_float(point.x), as_float(point.y)};
}

static Rect placed(Rect rect) {
    return (Rect){as_float(rect.x), as_float(rect.y), rect.w, rect.h};
}

// A rect that is given in tiles, as the game keeps it.
static Rect tiles_at(Game game, double column, double row, double w, double h) {
    Rect rect = {(game.column + column) * game.tile, (game.row + row) * game.tile, w * game.tile,
                 h * game.tile};
    if (game.all_floats) {
        return (Rect){as_float(rect.x), as_float(rect.y), as_float(rect.w), as_float(rect.h)};
    }
    return rect;
}

// The most that a few roundings can move this number.
static double rounding_of(double value, Game game) {
    return 4 * FLT_EPSILON * (fabs(value) + game.tile);
}

enum { SIDE = 8, BORDER = 4 * (SIDE - 1) };

// The border of a room. Floats would part tiles that are far away, so there each side is one wall.
static int build_room(Game game, Rect walls[BORDER]) {
    bool tiled = !game.all_floats || (abs(game.column) < 200000 && abs(game.row) < 200000);
    int length = tiled ? 1 : SIDE - 1, count = 0;
    for (int i = 0; i < SIDE - 1; i += length) {
        walls[count++] = tiles_at(game, i, 0, length, 1);
        walls[count++] = tiles_at(game, SIDE - 1, i, 1, length);
        walls[count++] = tiles_at(game, i + 1, SIDE - 1, length, 1);
        walls[count++] = tiles_at(game, 0, i + 1, 1, length);
    }
    return count;
}

// The rect is below and right of the first tile, and above and left of the last.
static void assert_between(Rect rect, Rect first, Rect last, double tolerance) {
    assert_true(rect.x >= first.x + first.w - tolerance);
    assert_true(rect.y >= first.y + first.h - tolerance);
    assert_true(rect.x + rect.w <= last.x + tolerance);
    assert_true(rect.y + rect.h <= last.y + tolerance);
}

static void a_player_who_runs_and_jumps_never_leaves_the_room(void **state) {
    Random random = {41};
    int began_inside = 0;
    for (int round = 0; round < 1200; round++) {
        Game game = some_game(&random, COUNT_OF(DISTANCES));
        Rect rects[BORDER];
        CollideRects walls = {rects, build_room(game, rects)};
        double w = random_between(&random, 0.3, 1.5), h = random_between(&random, 0.3, 2);
        Rect player = placed(tiles_at(game, 3, 3, w, h));
        Rect first = tiles_at(game, 0, 0, 1, 1), last = tiles_at(game, SIDE - 1, SIDE - 1, 1, 1);
        Point speed = {0, 0};
        double run = 0, gravity = game.tile * (round % 2 ? 0.13 : -0.13);
        for (int frame = 0; frame < 150; frame++) {
            if (frame % 25 == 0) {
                run = game.tile * random_between(&random, -1.5, 1.5);
                speed.y -= gravity * random_between(&random, 0, 15);
            }
            speed = stored((Point){run, speed.y + gravity});
            CollideResponse step = RESPONSES[game.way](player, speed, walls);
            assert_between(step.rect, first, last, game.tile / 8);
            player = placed(step.rect);
            speed = step.move;
            for (int i = 0; i < walls.count; i++) {
                began_inside += aabb_overlap(player, rects[i]);
            }
        }
    }
    assert_true(began_inside > 10000);
}

static void a_player_whose_centre_is_in_floats_never_leaves_the_room(void **state) {
    Random random = {46};
    for (int round = 0; round < 400; round++) {
        Game game = some_game(&random, FITTING_DISTANCES - 1);
        Rect rects[BORDER];
        CollideRects walls = {rects, build_room(game, rects)};
        Rect player = tiles_at(game, 3, 3, random_between(&random, 0.3, 1.5), 0.9);
        Rect first = tiles_at(game, 0, 0, 1, 1), last = tiles_at(game, SIDE - 1, SIDE - 1, 1, 1);
        Point move = {game.tile * random_between(&random, -0.5, 0.5), game.tile / 7};
        for (int frame = 0; frame < 60; frame++) {
            player = RESPONSES[game.way](player, move, walls).rect;
            assert_between(player, first, last, game.tile / 8);
            player.x = as_float(player.x + player.w / 2) - player.w / 2;
            player.y = as_float(player.y + player.h / 2) - player.h / 2;
        }
    }
}

static Rect transposed(Rect rect) {
    return (Rect){rect.y, rect.x, rect.h, rect.w};
}

static void a_box_fits_a_corridor_or_a_shaft_of_its_own_size(void **state) {
    Random random = {42};
    for (int round = 0; round < 2000; round++) {
        Game game = some_game(&random, FITTING_DISTANCES);
        int forward = round % 2 ? 1 : -1, down = round / 2 % 2 ? 1 : -1;
        bool upright = round / 4 % 2;
        Rect walls[12]; // 8 of floor, of two thicknesses, and 4 of ceiling
        for (int i = 0; i < 8; i++) {
            int thickness = 1 + i % 2;
            walls[i] = tiles_at(game, i * forward, down > 0 ? 1 : -thickness, 1, thickness);
        }
        for (int i = 8; i < COUNT_OF(walls); i++) {
            walls[i] = tiles_at(game, (i - 6) * forward, -down, 1, 1);
        }
        Rect box = placed(tiles_at(game, 0, 0, 1, 1)), goal = tiles_at(game, 7 * forward, 0, 1, 1);
        Point move = {forward * game.tile / 4, 0};
        if (game.way == SLIDE || game.way == PUSH_AND_SLIDE) {
            move.y = down * game.tile / 8;
        }
        if (upright) {
            for (int i = 0; i < COUNT_OF(walls); i++) {
                walls[i] = transposed(walls[i]);
            }
            box = transposed(box);
            goal = transposed(goal);
            move = (Point){move.y, move.x};
        }
        for (int frame = 0; frame < 28; frame++) {
            CollideResponse step = RESPONSES[game.way](box, stored(move), WALLS(walls));
            assert_true(step.move.x * move.x + step.move.y * move.y > game.tile * game.tile / 20);
            box = placed(step.rect);
        }
        double tolerance = 4 * rounding_of(fmax(fabs(goal.x), fabs(goal.y)) + 7 * game.tile, game);
        assert_near(box.x, goal.x, tolerance);
        assert_near(box.y, goal.y, tolerance);
    }
}

static void a_point_stays_on_the_floor_even_over_a_seam(void **state) {
    Random random = {43};
    for (int round = 0; round < 2000; round++) {
        Game game = some_game(&random, FITTING_DISTANCES);
        const Rect floor[] = {tiles_at(game, 0, 1, 1, 1), tiles_at(game, 1, 1, 1, 1)};
        Rect point = placed(tiles_at(game, round % 2 ? 1 : 0.5, 0, 0, 0));
        for (int frame = 0; frame < 5; frame++) {
            point = placed(RESPONSES[game.way](point, (Point){0, game.tile}, WALLS(floor)).rect);
            assert_true(point.y <= floor->y + rounding_of(floor->y, game));
        }
    }
}

static void a_point_stays_in_each_corner_of_a_room(void **state) {
    Random random = {45};
    for (int round = 0; round < 400; round++) {
        Game game = some_game(&random, FITTING_DISTANCES);
        Rect rects[BORDER], point = placed(tiles_at(game, 3.5, 3.5, 0, 0));
        CollideRects walls = {rects, build_room(game, rects)};
        Rect first = tiles_at(game, 0, 0, 1, 1), last = tiles_at(game, SIDE - 1, SIDE - 1, 1, 1);
        Point move = {round % 2 ? game.tile : -game.tile, round / 2 % 2 ? game.tile : -game.tile};
        for (int frame = 0; frame < 6; frame++) {
            point = placed(RESPONSES[game.way](point, move, walls).rect);
            assert_between(point, first, last, game.tile / 8);
        }
    }
}

static void a_box_that_crouches_and_stands_does_not_sink(void **state) {
    Random random = {44};
    for (int round = 0; round < 200; round++) {
        Game game = some_game(&random, FITTING_DISTANCES);
        const Rect floor[] = {tiles_at(game, -1, 2, 3, 1)};
        Rect box = placed(tiles_at(game, 0, 0, 1, 2));
        for (int frame = 0; frame < 100; frame++) {
            float h = (float)(game.tile * random_between(&random, 1, 2));
            box = (Rect){box.x, (float)(box.y + box.h) - h, box.w, h};
            box = placed(collide_slide(box, (Point){0, game.tile}, WALLS(floor)).rect);
            assert_near(box.y + box.h, floor->y, rounding_of(floor->y, game));
        }
    }
}

static void a_move_finer_than_floats_still_hits(void **state) {
    const Rect floor[] = {{0, 96, 32, 8}};
    const double tops[] = {80, nextafterf(80, 81)};
    for (int i = 0; i < COUNT_OF(tops); i++) {
        Rect box = {0, tops[i], 16, 16};
        CollideResponse step = collide_slide(box, (Point){1, 1e-8}, WALLS(floor));
        assert_true(step.hit);
        assert_near(step.rect.y, 80, 0);
        assert_false(collide_slide(box, (Point){1, -1e-8}, WALLS(floor)).hit);
    }
}

// Each of these places is a float, though beyond the first two the game cannot be in floats.
static void a_rect_that_is_well_inside_a_wall_moves_freely(void **state) {
    const double places[] = {0, -1e6, 1e8, -1e9};
    for (int i = 0; i < COUNT_OF(places); i++) {
        const Rect box = {places[i], places[i], 1, 1};
        const Rect wall[] = {{box.x + 0.75, box.y - 1, 1, 3}};
        CollideResponse step = collide_slide(box, (Point){3, 0}, WALLS(wall));
        assert_false(step.hit);
        assert_near(step.rect.x, box.x + 3, 0);
    }
}

static void in_doubles_a_ledge_far_lower_than_a_floats_rounding_stops_a_box(void **state) {
    const Rect box = {1000.1, 1000.1, 1, 1};
    const Rect ledge[] = {{1002, box.y + box.h - 1e-6, 1, 1}};
    assert_near(collide_slide(box, (Point){5, 0}, WALLS(ledge)).rect.x, 1001, 0);
}

static void at_whole_numbers_a_low_ledge_and_a_low_corridor_stop_a_box(void **state) {
    for (int digits = 3; digits <= 9; digits++) {
        double place = pow(10, digits);
        const Rect box = {place, place, 16, 16};
        const Rect ledge[] = {{place + 20, place + 15.99, 16, 16}};
        const Rect corridor[] = {{place + 20, place - 15.9, 16, 16}, {place, place + 16, 200, 16}};
        assert_near(collide_slide(box, (Point){60, 0}, WALLS(ledge)).rect.x, place + 4, 0);
        assert_near(collide_slide(box, (Point){60, 0}, WALLS(corridor)).rect.x, place + 4, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_whose_centre_is_in_floats_never_leaves_the_room),
        cmocka_unit_test(at_whole_numbers_a_low_ledge_and_a_low_corridor_stop_a_box),
        cmocka_unit_test(a_player_who_runs_and_jumps_never_leaves_the_room),
        cmocka_unit_test(a_box_fits_a_corridor_or_a_shaft_of_its_own_size),
        cmocka_unit_test(a_point_stays_on_the_floor_even_over_a_seam),
        cmocka_unit_test(a_point_stays_in_each_corner_of_a_room),
        cmocka_unit_test(a_box_that_crouches_and_stands_does_not_sink),
        cmocka_unit_test(a_move_finer_than_floats_still_hits),
        cmocka_unit_test(a_rect_that_is_well_inside_a_wall_moves_freely),
        cmocka_unit_test(in_doubles_a_ledge_far_lower_than_a_floats_rounding_stops_a_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
