// Prints hashes of the collision library's answers, which must be the same on every machine. The
// tuned grid has other code for processors that are not x86, so it is also checked here against the
// quadtree.
#include "base/random.h"

#include <collide/collide.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RECTS = 3000, WALLS = 40, SCENES = 12 };

static uint64_t mixed_with(uint64_t hash, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return random_next(&(Random){hash ^ bits});
}

static void add_pair(void *sum, int a, int b) {
    *(uint64_t *)sum += mixed_with((uint64_t)a, b);
}

static uint64_t pairs_hash(CollideMethod method, CollideRects rects, CollideEdges edges) {
    uint64_t sum = 0;
    CollideIndex *index = collide_index_new((CollideLayout){.method = method});
    if (!index || !collide_index_fill(index, rects)) {
        exit(EXIT_FAILURE);
    }
    collide_index_pairs(index, edges, add_pair, &sum);
    collide_index_free(index);
    return sum;
}

static double tenths(Random *random, int low, int high) {
    return random_int(random, low, high) * 0.1;
}

// One in every few is much longer than the rest, across or down.
static CollideRect some_rect(Random *random, int spread, int long_every) {
    CollideRect rect;
    rect.x = tenths(random, -spread, spread);
    rect.y = tenths(random, -spread, spread);
    rect.w = tenths(random, 0, 12);
    rect.h = tenths(random, 0, 12);
    if (random_int(random, 1, long_every) == 1) {
        *(random_int(random, 0, 1) ? &rect.w : &rect.h) = spread * 0.01;
    }
    return rect;
}

static uint64_t moves_hash(Random *random) {
    CollideRect walls[WALLS], rect = {0, 0, 0.7, 1.1};
    for (int i = 0; i < WALLS; i++) {
        walls[i] = some_rect(random, 30, 9);
    }
    uint64_t hash = 0;
    for (int i = 0; i < WALLS; i++) {
        CollidePoint move = {-rect.x, tenths(random, -9, 9)}, corners[4];
        rect = collide_push_and_slide(rect, move, (CollideRects){walls, WALLS}).rect;
        CollideShape turned = {COLLIDE_POLYGON, .polygon = collide_turned_rect(
                                                    walls[i], tenths(random, 0, 3600), corners)};
        CollideShape ball = {COLLIDE_CIRCLE, .circle = {rect.x, rect.y, 3}};
        CollidePush push = collide_push(ball, turned, NULL);
        hash = mixed_with(mixed_with(mixed_with(hash, rect.x + rect.y), push.depth), push.normal.x);
    }
    return hash;
}

// A game that keeps its position in floats.
static uint64_t floats_hash(Random *random) {
    CollideRect walls[WALLS];
    for (int i = 0; i < WALLS; i++) {
        walls[i] = some_rect(random, 30, 9);
    }
    volatile float x = 0, y = 0; // gcc 12 can optimise away a pair of casts to float
    double size = tenths(random, 0, 3);
    uint64_t hash = 0;
    for (int i = 0; i < 10 * WALLS; i++) {
        CollideRect rect = {x, y, size, size};
        CollidePoint move = {tenths(random, -9, 9) - rect.x / 4, -rect.y};
        move.y += tenths(random, -30, 30);
        rect = collide_slide(rect, move, (CollideRects){walls, WALLS}).rect;
        hash = mixed_with(mixed_with(hash, rect.x), rect.y);
        x = (float)rect.x;
        y = (float)rect.y;
    }
    return hash;
}

int main(void) {
    static CollideRect rects[RECTS];
    const int long_every[] = {RECTS, 20, 1};
    Random random = {1};
    for (int scene = 0; scene < SCENES; scene++) {
        for (int i = 0; i < RECTS; i++) {
            rects[i] = some_rect(&random, scene & 2 ? 200 : 2000, long_every[scene / 4]);
        }
        CollideRects all = {rects, RECTS};
        CollideEdges edges = scene & 1 ? COLLIDE_OVERLAP : COLLIDE_TOUCH;
        uint64_t pairs = pairs_hash(COLLIDE_GRID, all, edges);
        if (pairs != pairs_hash(COLLIDE_QUADTREE, all, edges)) {
            fprintf(stderr, "the grid and the quadtree disagree in scene %d\n", scene);
            return EXIT_FAILURE;
        }
        printf("%016" PRIx64 " %016" PRIx64, pairs, moves_hash(&random));
        printf(" %016" PRIx64 "\n", floats_hash(&random));
    }
    return EXIT_SUCCESS;
}
