#include "support/unit.h"

#include "base/array.h"
#include "base/random.h"
#include "collide/collide.h"

#include <stdlib.h>

enum { MOST = 400 };

static const CollideRect SCREEN = {0, 0, 200, 200};

static const CollideLayout LAYOUTS[] = {
    {.method = COLLIDE_BRUTE},
    {.method = COLLIDE_NODES},
    {.method = COLLIDE_NODES, .area = {0, 0, 50, 50}},
    {.method = COLLIDE_GRID},
    {.method = COLLIDE_GRID, .cell = 3},
    {.method = COLLIDE_GRID, .area = {0, 0, 50, 50}, .cell = 10},
    {.method = COLLIDE_QUADTREE},
    {.method = COLLIDE_QUADTREE, .area = {0, 0, 50, 50}},
};

static CollideIndex *index_of(CollideLayout layout, const CollideRect *rects, int count) {
    CollideIndex *index = collide_index_new(layout);
    assert_true(collide_index_fill(index, (CollideRects){rects, count}));
    return index;
}

typedef enum {
    LATTICE,
    DECIMALS,
    HUGE_FEW,
    OUTLIERS,
    PILES,
    POINTS,
    PLANKS,
    ALL_SIZES,
    FAR_AWAY,
    EMPTIES,
    VAST,
    SCENES
} Scene;

static CollideRect scene_rect(Scene scene, Random *random, int spread) {
    CollideRect rect = {random_int(random, -spread, spread), random_int(random, -spread, spread),
                        random_int(random, 4, 12), random_int(random, 4, 12)};
    bool rare = random_int(random, 0, 49) == 0, half = random_int(random, 0, 1);
    double far = pow(10, random_int(random, 5, 308)) * (half ? 1 : -1);
    double size = ldexp(1, random_int(random, -12, 8));
    switch (scene) {
    case DECIMALS:
        return (CollideRect){rect.x * 0.1, rect.y * 0.1, rect.w * 0.1, rect.h * 0.1};
    case HUGE_FEW:
        return rare ? (CollideRect){-1e9, rect.y, 2e9, half ? 1e9 : 1} : rect;
    case OUTLIERS:
        return rare ? (CollideRect){far, half ? rect.y : far, rect.w, rect.h} : rect;
    case PILES:
        return (CollideRect){random_int(random, 0, 3) * 5, 7, 5, 5};
    case POINTS:
        return rare ? rect : (CollideRect){rect.x, rect.y, 0, 0};
    case PLANKS:
        return (CollideRect){rect.x, rect.y, half ? 90 : 0, half ? 1 : 90};
    case ALL_SIZES:
        return (CollideRect){rect.x, rect.y, rect.w * size, rect.h * size};
    case FAR_AWAY: // where doubles are 2 apart
        return (CollideRect){rect.x + 1e16, rect.y - 1e16, rect.w, rect.h};
    case EMPTIES:
        return (CollideRect){rare ? NAN : rect.x, rect.y, half ? -rect.w : rect.w, rect.h};
    case VAST: // some reach past the largest double
        return (CollideRect){1.7e308 + rect.x * 4e304, rect.y * 1e305, rect.w * 1e306, rect.h};
    default:
        return rect;
    }
}

static void tally_pair(void *seen, int a, int b) {
    assert_true(a < b);
    ((char(*)[MOST])seen)[a][b]++;
}

static void tally_test(void *seen, int rect, bool hit) {
    assert_int_equal(((int *)seen)[rect], 0);
    ((int *)seen)[rect] = hit ? 1 : -1;
}

static void check_pairs(const CollideIndex *index, CollideRects all, CollideEdges edges) {
    char(*seen)[MOST] = calloc(MOST, MOST);
    CollideCount count = collide_index_pairs(index, edges, tally_pair, seen);
    int hits = 0, wrong = 0;
    for (int a = 0; a < all.count; a++) {
        for (int b = a + 1; b < all.count; b++) {
            bool hit = collide_rect_rect(all.rects[a], all.rects[b], edges, NULL);
            hits += hit;
            wrong += seen[a][b] != hit;
        }
    }
    free(seen);
    assert_int_equal(wrong, 0);
    assert_int_equal(count.hits, hits);
}

static void check_query(const CollideIndex *index, CollideRects all, CollideRect rect,
                        CollideEdges edges) {
    int seen[MOST] = {0}, hits = 0;
    CollideCount count = collide_index_query(index, rect, edges, tally_test, seen);
    for (int i = 0; i < all.count; i++) {
        bool hit = collide_rect_rect(rect, all.rects[i], edges, NULL);
        assert_int_equal(seen[i] == 1, hit);
        hits += hit;
    }
    assert_int_equal(count.hits, hits);
}

// One index is refilled with every scene, so nothing of an old fill may linger.
static void every_method_finds_each_hit_of_the_pair_test_once(void **state) {
    const int counts[] = {MOST, 0, 1, 2, 9, 31, 150};
    Random random = {1};
    CollideRect rects[MOST];
    for (int layout = 0; layout < COUNT_OF(LAYOUTS); layout++) {
        CollideIndex *index = collide_index_new(LAYOUTS[layout]);
        for (int round = 0; round < 2 * SCENES * COUNT_OF(counts); round++) {
            Scene scene = round / 2 % SCENES;
            CollideEdges edges = round % 2;
            CollideRects all = {rects, counts[round / 2 / SCENES]};
            int spread = random_int(&random, 10, 200);
            for (int i = 0; i < all.count; i++) {
                rects[i] = scene_rect(scene, &random, spread);
            }
            assert_true(collide_index_fill(index, all));
            check_pairs(index, all, edges);
            for (int i = 0; i < SCENES; i++) {
                check_query(index, all, scene_rect(i, &random, spread), edges);
                check_query(index, all, scene_rect(scene, &random, spread), edges);
            }
        }
        collide_index_free(index);
    }
}

static void fill_with_25_in_each_quarter(CollideRect rects[100]) {
    for (int i = 0; i < 100; i++) {
        int column = i % 10, row = i / 10;
        rects[i] = (CollideRect){column * 20 + 5, row * 20 + 5, 10, 10};
    }
}

static int64_t tests_for(CollideMethod method, CollideRect player) {
    CollideRect rects[100];
    fill_with_25_in_each_quarter(rects);
    CollideIndex *index = index_of((CollideLayout){method, SCREEN, 20}, rects, 100);
    CollideCount count = collide_index_query(index, player, COLLIDE_TOUCH, NULL, NULL);
    collide_index_free(index);
    return count.tests;
}

static void a_player_across_two_nodes_takes_54_tests_not_100(void **state) {
    assert_int_equal(tests_for(COLLIDE_BRUTE, (CollideRect){95, 45, 10, 10}), 100);
    assert_int_equal(tests_for(COLLIDE_NODES, (CollideRect){45, 45, 10, 10}), 29);
    assert_int_equal(tests_for(COLLIDE_NODES, (CollideRect){95, 45, 10, 10}), 54);
    assert_int_equal(tests_for(COLLIDE_NODES, (CollideRect){95, 95, 10, 10}), 104);
    assert_int_equal(tests_for(COLLIDE_GRID, (CollideRect){95, 45, 10, 10}), 2);
}

typedef struct {
    int cells, rects;
    double filled_area;
} Census;

static void count_cell(void *context, CollideRect cell, int count) {
    Census *census = context;
    census->cells++;
    census->rects += count;
    census->filled_area += count > 0 ? cell.w * cell.h : 0;
}

static Census census_of(CollideLayout layout, const CollideRect *rects, int count) {
    Census census = {0};
    CollideIndex *index = index_of(layout, rects, count);
    collide_index_cells(index, count_cell, &census);
    collide_index_free(index);
    return census;
}

static void cells_cover_the_area_and_hold_every_rect(void **state) {
    const int cells[] = {[COLLIDE_NODES] = 4, [COLLIDE_GRID] = 25, [COLLIDE_QUADTREE] = 37};
    CollideRect rects[100];
    fill_with_25_in_each_quarter(rects);
    for (CollideMethod method = COLLIDE_NODES; method <= COLLIDE_QUADTREE; method++) {
        Census census = census_of((CollideLayout){method, SCREEN, 40}, rects, 100);
        assert_int_equal(census.cells, cells[method]);
        assert_int_equal(census.rects, 100);
        assert_near(census.filled_area, 200 * 200, 0);
    }
}

static void tiny_cells_grow_until_huge_rects_fit_in_linear_memory(void **state) {
    CollideRect rects[MOST];
    for (int i = 0; i < MOST; i++) {
        rects[i] = (CollideRect){i, i, 1e6, 1e6};
    }
    Census census = census_of((CollideLayout){.method = COLLIDE_GRID, .cell = 1e-9}, rects, MOST);
    assert_in_range(census.rects, MOST, 16 * MOST + 65536);
}

static void awkward_scenes_do_not_make_the_grid_or_quadtree_test_everything(void **state) {
    enum { COUNT = 20000 };
    const Scene scenes[] = {LATTICE, DECIMALS, OUTLIERS, POINTS, FAR_AWAY};
    CollideRect *rects = calloc(COUNT, sizeof *rects);
    Random random = {2};
    for (int s = 0; s <= COUNT_OF(scenes); s++) {
        for (int i = 0; i < COUNT; i++) { // the last scene is a floor of tiles
            rects[i] = s < COUNT_OF(scenes) ? scene_rect(scenes[s], &random, 1200)
                                            : (CollideRect){i * 8, 0, 8, 8};
        }
        rects[0] = rects[COUNT / 2] = (CollideRect){-1e18, -1e18, 2e18, 2e18};
        for (CollideMethod method = COLLIDE_GRID; method <= COLLIDE_QUADTREE; method++) {
            CollideIndex *index = index_of((CollideLayout){.method = method}, rects, COUNT);
            CollideCount count = collide_index_pairs(index, COLLIDE_TOUCH, NULL, NULL);
            collide_index_free(index);
            int64_t tests_a_rect = method == COLLIDE_GRID ? 20 : 200; // brute force: 10,000
            assert_in_range(count.tests, COUNT, tests_a_rect * COUNT);
        }
    }
    free(rects);
}

typedef enum { STACKS, NESTED_CORNERS, ONE_LEFT_SIDE, SLATS_AND_DUST, THIN_SCENES } ThinScene;

// Long thin rects, half across and half down. No two overlap.
static CollideRect thin_rect(ThinScene scene, int i, int count) {
    double lane = i - i % 2, length = count;
    switch (scene) {
    case STACKS:
        return i % 2 ? (CollideRect){0, lane, length, 1}
                     : (CollideRect){lane, length + 9, 1, length};
    case NESTED_CORNERS:
        return i % 2 ? (CollideRect){lane, lane, length - lane, 1}
                     : (CollideRect){lane, lane + 1.5, 1, length - lane};
    case ONE_LEFT_SIDE:
        return i % 2 ? (CollideRect){0, lane, length, 1} : (CollideRect){0, 0, 0, length};
    default:
        return i % 4 ? (CollideRect){i * 7919 % count, lane + 1.25, 0.5, 0.5}
                     : thin_rect(STACKS, i + i / 4 % 2, count);
    }
}

static void long_thin_rects_both_ways_take_a_few_tests_each_however_many(void **state) {
    enum { COUNT = 40000 };
    CollideRect *rects = calloc(COUNT, sizeof *rects);
    for (ThinScene scene = 0; scene < THIN_SCENES; scene++) {
        for (int count = COUNT / 10; count <= COUNT; count *= 10) {
            for (int i = 0; i < count; i++) {
                rects[i] = thin_rect(scene, i, count);
            }
            CollideIndex *index = index_of((CollideLayout){.method = COLLIDE_GRID}, rects, count);
            CollideCount found = collide_index_pairs(index, COLLIDE_OVERLAP, NULL, NULL);
            collide_index_free(index);
            assert_int_equal(found.hits, 0);
            assert_in_range(found.tests, 0, 4 * count);
        }
    }
    free(rects);
}

static void add_to_checksum(void *sum, int a, int b) {
    uint64_t pair = (uint64_t)a << 32 | (uint64_t)b;
    *(uint64_t *)sum += pair * (pair >> 29 | 1) * 0x9e3779b97f4a7c15;
}

static uint64_t checksum_of(CollideMethod method, CollideRects all, CollideEdges edges) {
    uint64_t sum = 0;
    CollideIndex *index = index_of((CollideLayout){.method = method}, all.rects, all.count);
    collide_index_pairs(index, edges, add_to_checksum, &sum);
    collide_index_free(index);
    return sum;
}

// Only large scenes fill many batches, wrap the 16-bit steps, and call for the sweep line.
static void the_tuned_grid_agrees_with_the_quadtree_on_large_scenes(void **state) {
    enum { COUNT = 3000 };
    CollideRect *rects = calloc(COUNT, sizeof *rects);
    Random random = {3};
    for (int round = 0; round < 4 * (SCENES + THIN_SCENES); round++) {
        int scene = round / 4, spread = round & 2 ? 300 : 30000;
        for (int i = 0; i < COUNT; i++) {
            bool thin = scene >= SCENES && i % 8 != 0;
            rects[i] =
                thin ? thin_rect(scene - SCENES, i, COUNT) : scene_rect(scene, &random, spread);
        }
        rects[1] = (CollideRect){-20000, 0, 40000, 3}; // too wide for 16 bits of most scenes' steps
        CollideRects all = {rects, COUNT};
        assert_int_equal(checksum_of(COLLIDE_GRID, all, round % 2),
                         checksum_of(COLLIDE_QUADTREE, all, round % 2));
    }
    free(rects);
}

static void an_index_keeps_its_own_copy_and_starts_empty(void **state) {
    for (int layout = 0; layout < COUNT_OF(LAYOUTS); layout++) {
        CollideRect rects[] = {{0, 0, 5, 5}, {5, 5, 5, 5}};
        CollideIndex *index = collide_index_new(LAYOUTS[layout]);
        assert_int_equal(collide_index_query(index, SCREEN, COLLIDE_TOUCH, NULL, NULL).tests, 0);
        assert_true(collide_index_fill(index, (CollideRects){rects, 2}));
        rects[1].x = 100;
        assert_int_equal(collide_index_pairs(index, COLLIDE_TOUCH, NULL, NULL).hits, 1);
        collide_index_free(index);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_finds_each_hit_of_the_pair_test_once),
        cmocka_unit_test(a_player_across_two_nodes_takes_54_tests_not_100),
        cmocka_unit_test(cells_cover_the_area_and_hold_every_rect),
        cmocka_unit_test(tiny_cells_grow_until_huge_rects_fit_in_linear_memory),
        cmocka_unit_test(awkward_scenes_do_not_make_the_grid_or_quadtree_test_everything),
        cmocka_unit_test(long_thin_rects_both_ways_take_a_few_tests_each_however_many),
        cmocka_unit_test(the_tuned_grid_agrees_with_the_quadtree_on_large_scenes),
        cmocka_unit_test(an_index_keeps_its_own_copy_and_starts_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
