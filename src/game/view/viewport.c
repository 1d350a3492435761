#include "game/view/viewport.h"

#include "base/random.h"
#include "game/view/effects.h"

#include <math.h>

static const double LEAST_UI_HEIGHT = 300;
static const double TUNER_WIDTH = 276;
static const double CARDS_WIDTH = 232;
static const double INSPECTOR_WIDTH = 530;

// The drawn tilt follows the bird's own, but takes a tenth of a second to swing up after a dive.
// The pixel mask is the bird as it is drawn, so with that hitbox the two stay the same.
static void move_bird_on(Run *run, double elapsed) {
    const double degrees_a_second = 1000;
    const World *world = &run->now.world;
    double goal = world->tick ? bird_tilt(world->bird, &run->now.settings) : 0;
    double most = run->now.settings.shape == SHAPE_PIXEL ? HUGE_VAL : degrees_a_second * elapsed;
    run->tilt += fmax(-most, fmin(goal - run->tilt, most));
    run->seconds_since_crash += world->hit ? elapsed : 0;
}

void viewport_move_on(Viewport *port, Match *match, Ui *ui) {
    const Run *run = &match->run;
    const double fastest_drift = 300; // any faster and the grass would flicker
    const double fade_seconds = 0.6;
    double elapsed = fmin(ui->elapsed, 0.25);
    // The sky has a random stream of its own, so it never disturbs the course.
    double goal = hash_text(run->now.world.seed, "sky") % 3 == 0;
    double change = ui->canvas->frame == 1 ? 1 : elapsed / fade_seconds;
    port->night += fmax(-change, fmin(goal - port->night, change));
    ui->is_moving |= port->night != goal || !run->has_begun;
    port->seconds += elapsed;
    port->cheers = (Cheers){port->cheers.point - elapsed, port->cheers.near_miss - elapsed,
                            port->cheers.medal - elapsed, port->cheers.best - elapsed,
                            port->cheers.near_miss_y};
    move_bird_on(&match->run, ui->elapsed);
    move_bird_on(&match->rival, ui->elapsed);
    if (!run->has_begun && port->kind != PANEL_TUNER && !port->reduces_motion) {
        port->drift += fmin(run->settings.speed, fastest_drift) * elapsed;
    }
}

static void share_window(Viewport *port, Rect window) {
    double width = port->kind == PANEL_TUNER ? TUNER_WIDTH : INSPECTOR_WIDTH;
    port->area = window;
    port->panel = port->cards = (Rect){0};
    if (port->kind == PANEL_NONE) {
        return;
    }
    if (window.w >= width + 220) {
        port->panel = (Rect){window.w - width, 0, width, window.h};
        port->area.w -= width;
    } else {
        port->area.h = port->kind == PANEL_TUNER ? round(0.36 * window.h) : 0;
        port->panel = (Rect){0, port->area.h, window.w, window.h - port->area.h};
    }
    if (port->kind == PANEL_TUNER && window.w >= width + CARDS_WIDTH + WORLD_WIDTH) {
        port->cards = (Rect){0, 0, CARDS_WIDTH, window.h};
        port->area.x += CARDS_WIDTH;
        port->area.w -= CARDS_WIDTH;
    }
}

void viewport_lay_out(Viewport *port, Ui *ui, PanelKind kind) {
    Canvas *canvas = ui->canvas;
    double across = SDL_max(canvas->width, 1) / WORLD_WIDTH;
    double height = SDL_max(canvas->height, 1);
    double scale =
        fmin(across, fmax(height / WORLD_HEIGHT, fmin(ui->density, height / LEAST_UI_HEIGHT)));
    canvas->view = port->ui_view = (View){.scale = scale};
    port->kind = kind;
    port->entrance = effects_ease(port, ui->seconds, 0.22);
    ui->is_moving |= port->entrance > 0;
    share_window(port, canvas_bounds(canvas));
    port->room = port->area.h > 0 ? port->area : port->panel;

    // The bird keeps its share of the width. Spare height goes mostly to the sky, and a short area
    // leaves out the soil.
    SDL_Rect area = canvas_pixels(canvas, port->area);
    double tall = port->panel.y > 0 ? GROUND_Y + 20 : WORLD_HEIGHT;
    scale = fmin(SDL_max(area.w, 1) / WORLD_WIDTH, SDL_max(area.h, 1) / tall);
    port->world_view = (View){round(area.x + (area.w - WORLD_WIDTH * scale) * BIRD_X / WORLD_WIDTH),
                              round(0.7 * (area.h - tall * scale)), scale};
}

Rect viewport_enter_world(const Viewport *port, Canvas *canvas) {
    canvas_clip(canvas, port->area);
    canvas->view = port->world_view;
    SDL_Rect area = canvas->clip;
    Point corner = canvas_point(canvas, (Point){area.x, area.y});
    return (Rect){corner.x, corner.y, area.w / canvas->view.scale, area.h / canvas->view.scale};
}

void viewport_leave_world(const Viewport *port, Canvas *canvas) {
    canvas->view = port->ui_view;
    canvas_unclip(canvas);
}

Point viewport_point(const Viewport *port, Point in_world) {
    View world = port->world_view;
    return (Point){(world.x + in_world.x * world.scale) / port->ui_view.scale,
                   (world.y + in_world.y * world.scale) / port->ui_view.scale};
}
