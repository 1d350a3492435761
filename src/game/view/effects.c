#include "game/view/effects.h"

#include "base/array.h"
#include "base/random.h"
#include "game/view/style.h"
#include "ui/sprite.h"

#include <math.h>

static const double FLASH_SECONDS = 0.06;
static const double SHAKE_SECONDS = 0.35;
static const double FEATHER_SECONDS = 1.4;

double effects_ease(const Viewport *port, double seconds, double length) {
    return port->reduces_motion ? 0 : pow(1 - fmax(0, fmin(seconds / length, 1)), 3);
}

bool effects_flash(const Viewport *port, const Run *run) {
    return run->now.world.hit && run->seconds_since_crash < FLASH_SECONDS && !port->reduces_motion;
}

void effects_shake(Viewport *port, const Run *run) {
    double seconds = run->seconds_since_crash;
    double reach = 9 * effects_ease(port, seconds, SHAKE_SECONDS) * port->world_view.scale;
    if (run->now.world.hit) {
        port->world_view.x += round(reach * sin(95 * seconds));
        port->world_view.y += round(reach * sin(70 * seconds) / 2);
    }
}

// Each bursts out, is slowed by the air, and rocks as it sinks.
void effects_draw_feathers(const Viewport *port, Canvas *canvas, const Run *run, Point at) {
    enum { FEATHERS = 11 };
    double seconds = run->seconds_since_crash - FLASH_SECONDS;
    Random random = {run->now.world.hash};
    for (int i = 0; i < FEATHERS && seconds > 0 && !port->reduces_motion; i++) {
        double angle = 2 * M_PI * (i + random_between(&random, 0, 1)) / FEATHERS;
        double out = random_between(&random, 26, 62) * (1 - exp(-7 * seconds));
        double life = FEATHER_SECONDS * random_between(&random, 0.6, 1);
        double rock = sin(7 * seconds + i);
        Point place = {at.x + out * cos(angle) + 6 * seconds * rock,
                       fmin(at.y + out * sin(angle) + 34 * seconds * seconds, GROUND_Y)};
        Sprite sprite = {"feather", 20 * (int)round(2 * rock), .faint = seconds > life - 0.2};
        if (seconds < life) {
            sprite_draw(canvas, sprite, (Rect){place.x - 7, place.y - 3.5, 14, 7});
        }
    }
}

static void draw_banner(const Viewport *port, Canvas *canvas, double y, const char *words,
                        const char *sprite) {
    TextStyle style = style_banner(22, GOLD);
    double x = port->area.x + port->area.w / 2 + (sprite ? 17 : 0);
    Rect box = label_draw(canvas, style, x, y, words);
    if (sprite) {
        sprite_draw(canvas, (Sprite){.name = sprite}, (Rect){box.x - 38, y - 4, 32, 36});
    }
}

// Each frame draws one of the cheers out of sight, so that its pictures are ready when it is due.
static void prepare(const Viewport *port, Canvas *canvas) {
    const double out_of_sight = -100;
    const Medal *medal = &MEDALS[canvas->frame % COUNT_OF(MEDALS)];
    draw_banner(port, canvas, out_of_sight, medal->name, medal->sprite);
    draw_banner(port, canvas, out_of_sight, "New best!", NULL);
    label_measure(canvas, style_banner(15, WHITE), 0, 0, "Close!");
}

void effects_draw_cheers(const Viewport *port, Canvas *canvas, const Run *run) {
    const Cheers *cheers = &port->cheers;
    double y = 84;
    prepare(port, canvas);
    if (cheers->best > 0) {
        draw_banner(port, canvas, y + 24 * effects_ease(port, CHEER_SECONDS - cheers->best, 0.3),
                    "New best!", NULL);
        y += 36;
    }
    const Medal *medal = medal_for(run->now.world.score);
    if (cheers->medal > 0 && medal) {
        draw_banner(port, canvas, y + 24 * effects_ease(port, CHEER_SECONDS - cheers->medal, 0.3),
                    medal->name, medal->sprite);
    }
    if (cheers->near_miss > CHEER_SECONDS / 2) {
        Point at = viewport_point(port, (Point){BIRD_X - 44, cheers->near_miss_y - 30});
        at.y += 20 * effects_ease(port, CHEER_SECONDS - cheers->near_miss, 0.6);
        label_draw(canvas, style_banner(15, WHITE), at.x, at.y, "Close!");
    }
}
