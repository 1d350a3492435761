#include "game/field.h"

#include "base/array.h"
#include "game/style.h"
#include "sim/hitbox.h"
#include "sim/mask.h"

#include <math.h>
#include <string.h>

static const double SCORE_SIZE = 44;
static const char *const BEAT[] = {"bird-level", "bird-down", "bird-level", "bird-up"};

Sprite field_bird_sprite(int tilt, double seconds) {
    const double pictures_a_second = 12;
    int picture = tilt > 0 ? 0 : (int)fmod(seconds * pictures_a_second, COUNT_OF(BEAT));
    return (Sprite){.name = BEAT[picture], .degrees = tilt};
}

Rect field_bird_box(double x, double y) {
    return (Rect){x - BIRD_WIDTH / 2.0, y - BIRD_HEIGHT / 2.0, BIRD_WIDTH, BIRD_HEIGHT};
}

// The picture is as tall as a pipe can be; its cap goes at the gap, and the rest is cut to fit.
static void draw_pipe(Canvas *canvas, Rect rect, PipeHalf half) {
    SDL_Rect place = canvas_pixels(canvas, rect);
    SDL_Rect size = canvas_pixels(canvas, (Rect){.w = rect.w, .h = GROUND_Y});
    Sprite sprite = {.name = "pipe", .opaque = true, .tiled = true, .flipped = half == PIPE_UPPER};
    const Picture *picture = sprite_picture(canvas, sprite, SDL_max(size.w, 1), size.h);
    if (picture) {
        int top = half == PIPE_UPPER ? place.y + place.h - picture->height : place.y;
        canvas_copy(canvas, picture, place.x, top);
    }
}

void field_draw_pipes(Canvas *canvas, const World *world, const Settings *settings) {
    canvas_clip(canvas, (Rect){0, 0, WORLD_WIDTH, GROUND_Y});
    Pipe pipe = world->first_pipe;
    do {
        for (PipeHalf half = PIPE_UPPER; half <= PIPE_LOWER; half++) {
            draw_pipe(canvas, world_pipe_rect(world, settings, pipe, half), half);
        }
    } while (world_next_pipe(world, settings, &pipe));
    canvas_clip(canvas, (Rect){0, 0, WORLD_WIDTH, WORLD_HEIGHT});
}

void field_draw_bird(Canvas *canvas, const World *world, const Settings *settings) {
    sprite_draw(canvas, field_bird_sprite(bird_tilt(world->bird, settings), world->seconds),
                field_bird_box(BIRD_X, world->bird.y));
}

void field_draw_ghost(Canvas *canvas, const World *ghost, const Settings *settings,
                      double distance) {
    Sprite sprite = field_bird_sprite(bird_tilt(ghost->bird, settings), ghost->seconds);
    sprite.faint = true;
    sprite_draw(canvas, sprite, field_bird_box(BIRD_X + ghost->distance - distance, ghost->bird.y));
}

// Digit by digit, so that ten pictures serve for every score.
void field_draw_score(Canvas *canvas, int score) {
    const double digit_width = 27;
    Phrase digits = text_format("%d", score);
    int count = (int)strlen(digits.text);
    for (int i = 0; i < count; i++) {
        double x = WORLD_WIDTH / 2 + (i - (count - 1) / 2.0) * digit_width;
        label_draw(canvas, style_banner(SCORE_SIZE, WHITE), x, 30, (char[]){digits.text[i], '\0'});
    }
}

void field_prepare(Canvas *canvas) {
    enum { TILTS = (TILT_DOWN - TILT_UP) / TILT_STEP + 1 };
    int turn = (int)(canvas->frame % 1000000);
    Sprite bird = {.name = BEAT[turn / TILTS % COUNT_OF(BEAT)],
                   .degrees = TILT_UP + turn % TILTS * TILT_STEP};
    SDL_Rect size = canvas_pixels(canvas, (Rect){.w = BIRD_WIDTH, .h = BIRD_HEIGHT});
    sprite_picture(canvas, bird.degrees > 0 ? field_bird_sprite(bird.degrees, 0) : bird, size.w,
                   size.h);
    label_measure(canvas, style_banner(SCORE_SIZE, WHITE), 0, 0,
                  (char[]){(char)('0' + turn % 10), '\0'});
}

void field_draw_hitbox(Canvas *canvas, Bird bird, const Settings *settings, double width) {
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

void field_draw_hitboxes(Canvas *canvas, const World *world, const Settings *settings) {
    Pen pen = {.line = COLOR(0xff3df2), .width = 1.5};
    Pipe pipe = world->first_pipe;
    do {
        draw_box(canvas, world_pipe_rect(world, settings, pipe, PIPE_UPPER), pen);
        draw_box(canvas, world_pipe_rect(world, settings, pipe, PIPE_LOWER), pen);
    } while (world_next_pipe(world, settings, &pipe));
    draw_box(canvas, (Rect){0, GROUND_Y, WORLD_WIDTH, 0}, pen);
    field_draw_hitbox(canvas, world->bird, settings, pen.width);
}
