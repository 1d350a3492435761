#include "game/view/world_view.h"

#include "base/array.h"
#include "game/view/style.h"
#include "sim/hitbox.h"
#include "sim/mask.h"

#include <math.h>

static const char *const BEAT[] = {"bird-level", "bird-down", "bird-level", "bird-up"};

Sprite bird_sprite(int tilt, double seconds) {
    const double pictures_a_second = 12;
    int picture = tilt > 0 ? 0 : (int)fmod(seconds * pictures_a_second, COUNT_OF(BEAT));
    return (Sprite){.name = BEAT[picture], .degrees = tilt};
}

Sprite bird_sprite_of(int player, Sprite red) {
    static const char *const BLUE[] = {"bird2-level", "bird2-down", "bird2-level", "bird2-up"};
    for (int i = 0; i < COUNT_OF(BEAT) && player; i++) {
        red.name = red.name == BEAT[i] ? BLUE[i] : red.name;
    }
    return red;
}

Rect bird_picture_box(double x, double y) {
    return (Rect){x - BIRD_WIDTH / 2.0, y - BIRD_HEIGHT / 2.0, BIRD_WIDTH, BIRD_HEIGHT};
}

// The picture is as tall as the world's sky. Its cap goes at the gap, and its shaft is repeated
// for as far as the pipe can be seen.
static void draw_pipe_half(Canvas *canvas, Rect rect, PipeHalf half) {
    SDL_Rect place = canvas_pixels(canvas, rect);
    SDL_Rect size = canvas_pixels(canvas, (Rect){.w = rect.w, .h = GROUND_Y});
    Sprite sprite = {.name = "pipe", .opaque = true, .tiled = true, .flipped = half == PIPE_UPPER};
    const Picture *picture = sprite_picture(canvas, sprite, SDL_max(size.w, 1), size.h);
    if (!picture) {
        return;
    }
    int top = half == PIPE_UPPER ? place.y + place.h - picture->height : place.y;
    canvas_copy(canvas, picture, place.x, top);
    SDL_Rect shaft = {0, 0, picture->width, SDL_max(picture->height * 4 / 5, 1)};
    for (; half == PIPE_UPPER && top > 0; top -= shaft.h) {
        SDL_RenderCopy(canvas->renderer, picture->texture, &shaft,
                       &(SDL_Rect){place.x, top - shaft.h, shaft.w, shaft.h});
    }
}

void world_draw_pipe(Canvas *canvas, const World *world, const Settings *settings, Pipe pipe,
                     double parted) {
    for (PipeHalf half = PIPE_UPPER; half <= PIPE_LOWER; half++) {
        Rect rect = world_pipe_rect(world, settings, pipe, half);
        rect.y += half == PIPE_UPPER ? -parted : parted;
        draw_pipe_half(canvas, rect, half);
    }
}

// The line above it is faint and broken, so that nobody takes it for something to avoid.
void world_draw_best(Canvas *canvas, double x, int best) {
    const double dash = 8, pole = 34;
    for (int i = 1; GROUND_Y - pole - 2 * i * dash > canvas_bounds(canvas).y - dash; i++) {
        draw_fill(canvas, (Rect){x - 1, GROUND_Y - pole - 2 * i * dash, 2, dash},
                  (Color)COLOR_ALPHA(0xffffff, 120));
    }
    TextStyle style = style_plain(12, INK, ALIGN_CENTER);
    Phrase words = text_format("Best %d", best);
    double width = label_measure(canvas, style, 0, 0, words.text).w + 12;
    Rect sign = {x - width / 2, GROUND_Y - pole, width, 19};
    draw_fill(canvas, (Rect){x - 1.5, sign.y, 3, pole}, INK);
    draw_rounded(canvas, sign, 5, (Pen){.fill = GOLD, .line = INK, .width = 1.5});
    label_draw_in(canvas, style, sign, words.text);
}

void world_view_prepare(Canvas *canvas) {
    enum { TILTS = (TILT_DOWN - TILT_UP) / TILT_STEP + 1 };
    int turn = (int)(canvas->frame % 1000000);
    Sprite bird = {.name = BEAT[turn / TILTS % COUNT_OF(BEAT)],
                   .degrees = TILT_UP + turn % TILTS * TILT_STEP};
    SDL_Rect size = canvas_pixels(canvas, (Rect){.w = BIRD_WIDTH, .h = BIRD_HEIGHT});
    sprite_picture(canvas, bird.degrees > 0 ? bird_sprite(bird.degrees, 0) : bird, size.w, size.h);
}

void world_draw_hitbox(Canvas *canvas, Bird bird, const Settings *settings, double width) {
    Pen pen = {.line = BIRD_COLOR, .width = width};
    if (settings->shape == SHAPE_BOX) {
        draw_box(canvas, bird_rect(bird, settings), pen);
    } else if (settings->shape == SHAPE_CIRCLE) {
        draw_circle(canvas, hitbox_circle(bird, settings), pen);
    } else {
        Rect pixels[MASK_MAX_PIXELS];
        for (int i = mask_pixels(bird, settings, pixels) - 1; i >= 0; i--) {
            draw_fill(canvas, rect_inset(pixels[i], pixels[i].w / 8),
                      (Color)COLOR_ALPHA(0xffd84d, 130));
        }
    }
}

void world_draw_hitboxes(Canvas *canvas, const World *world, const Settings *settings) {
    Pen pen = {.line = COLOR(0xff3df2), .width = 1.5};
    Pipe pipe = world->first_pipe;
    do {
        draw_box(canvas, world_pipe_rect(world, settings, pipe, PIPE_UPPER), pen);
        draw_box(canvas, world_pipe_rect(world, settings, pipe, PIPE_LOWER), pen);
    } while (world_next_pipe(world, settings, &pipe));
    draw_box(canvas, (Rect){canvas_bounds(canvas).x, GROUND_Y, canvas_bounds(canvas).w, 0}, pen);
    world_draw_hitbox(canvas, world->bird, settings, pen.width);
}
