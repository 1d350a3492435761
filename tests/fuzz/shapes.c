// libFuzzer's way into shape text. Whatever is accepted must print as text that reads back the
// same, give one verdict in either order, and sweep to a time within the move and a unit normal.
#include "require.h"

#include "notation/notation.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void check_round_trip(CollideShape shape) {
    static char line[2 * sizeof(ShapeText)];
    ShapeText text = notation_shape(shape);
    CollideShape again[2];
    Corners corners[2];
    Error error;
    snprintf(line, sizeof line, "%s %s", text.text, text.text);
    require(notation_read_pair(line, again, corners, NULL, &error));
    require(strcmp(notation_shape(again[0]).text, text.text) == 0);
}

static void check_pair(CollideShape a, CollideShape b, CollidePoint move, CollideEdges edges) {
    CollideLog log = {0};
    bool hit = collide_shapes(a, b, edges, &log);
    require(hit == collide_shapes(b, a, edges, NULL));
    for (int i = 0; i < log.count; i++) {
        require(!strstr(notation_step(&log.steps[i], 2).text, "nan"));
    }
    CollideSweep sweep = collide_sweep(a, b, move, edges);
    if (hit && a.kind <= COLLIDE_RECT && b.kind <= COLLIDE_RECT) {
        require(sweep.hit && sweep.time == 0);
    }
    if (sweep.hit) {
        require(sweep.time >= 0 && sweep.time <= 1);
        require(fabs(hypot(sweep.normal.x, sweep.normal.y) - 1) < 1e-9);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = calloc(size + 1, 1);
    require(text != NULL);
    memcpy(text, bytes, size);

    CollideShape shapes[2];
    Corners corners[2];
    CollideRect rect;
    CollidePoint move = {3, -4};
    Error error;
    notation_read_rect(text, &rect, &error);
    if (notation_read_pair(text, shapes, corners, NULL, &error) ||
        notation_read_pair(text, shapes, corners, &move, &error)) {
        check_round_trip(shapes[0]);
        check_round_trip(shapes[1]);
        check_pair(shapes[0], shapes[1], move, COLLIDE_TOUCH);
        check_pair(shapes[0], shapes[1], move, COLLIDE_OVERLAP);
    }
    free(text);
    return 0;
}
