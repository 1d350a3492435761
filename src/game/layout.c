#include "game/layout.h"

#include "sim/sizes.h"

#include <math.h>

static const Arrangement PLAIN = {.whole = {0, 0, WORLD_WIDTH, WORLD_HEIGHT}};

// Each for a wide window and for a tall one.
static const Arrangement TUNER[] = {
    {{-265, 0, 818, 512}, {294, 5, 254, 502}, {-260, 5, 254, 196}, {-260, 207, 254, 196}},
    {{0, 0, 553, 718}, {294, 5, 254, 502}, {17, 517, 254, 196}, {294, 517, 254, 196}},
};
static const Arrangement INSPECTOR[] = {
    {.whole = {0, 0, 818, 512}, .panel = {294, 5, 519, 502}},
    {.whole = {-121, 0, 530, 1024}, .panel = {-115.5, 517, 519, 502}},
};

static double scale_for(const Canvas *canvas, const Arrangement *layout) {
    return fmin(canvas->width / layout->whole.w, canvas->height / layout->whole.h);
}

static const Arrangement *larger(const Canvas *canvas, const Arrangement choices[2]) {
    return &choices[scale_for(canvas, &choices[1]) > scale_for(canvas, &choices[0])];
}

const Arrangement *layout_apply(Canvas *canvas, Page page) {
    const Arrangement *layout =
        page == PAGE_PLAIN ? &PLAIN : larger(canvas, page == PAGE_TUNER ? TUNER : INSPECTOR);
    canvas_fit(canvas, layout->whole.w, layout->whole.h);
    canvas->view.x -= round(layout->whole.x * canvas->view.scale);
    return layout;
}
