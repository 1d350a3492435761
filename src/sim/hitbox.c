#include "sim/hitbox.h"

#include "sim/mask.h"

bool hitbox_is_aabb(const Settings *settings) {
    return settings->shape == SHAPE_BOX && settings->method == METHOD_DISCRETE &&
           settings->edges == COLLIDE_TOUCH;
}

double hitbox_size(const Settings *settings) {
    Bird bird = {0};
    bool is_masked = settings->shape == SHAPE_PIXEL;
    return (is_masked ? mask_bounds(bird, settings) : bird_rect(bird, settings)).h;
}

Circle hitbox_circle(Bird bird, const Settings *settings) {
    return (Circle){BIRD_X, bird.y, bird_rect(bird, settings).w / 2};
}

static bool mask_overlaps(Bird bird, Rect rect, const Settings *settings) {
    CollideEdges edges = (CollideEdges)settings->edges;
    if (!collide_rect_rect(mask_bounds(bird, settings), rect, edges, NULL)) {
        return false;
    }
    Rect pixels[MASK_MAX_PIXELS];
    int count = mask_pixels(bird, settings, pixels);
    for (int i = 0; i < count; i++) {
        if (collide_rect_rect(pixels[i], rect, edges, NULL)) {
            return true;
        }
    }
    return false;
}

bool hitbox_overlaps(Bird bird, Rect rect, const Settings *settings) {
    CollideEdges edges = (CollideEdges)settings->edges;
    switch (settings->shape) {
    case SHAPE_CIRCLE:
        return collide_circle_rect(hitbox_circle(bird, settings), rect, edges, NULL);
    case SHAPE_PIXEL:
        return mask_overlaps(bird, rect, settings);
    default:
        return collide_rect_rect(bird_rect(bird, settings), rect, edges, NULL);
    }
}

// `end` is where the move ends; the library wants where it starts.
static CollideSweep sweep_box(Rect end, Point move, Rect rect, const Settings *settings) {
    Rect start = {end.x - move.x, end.y - move.y, end.w, end.h};
    return collide_sweep_rect_rect(start, rect, move, (CollideEdges)settings->edges);
}

static CollideSweep sweep_circle(Circle end, Point move, Rect rect, const Settings *settings) {
    Circle start = {end.x - move.x, end.y - move.y, end.r};
    return collide_sweep_circle_rect(start, rect, move, (CollideEdges)settings->edges);
}

static CollideSweep sweep_mask(Bird bird, Point move, Rect rect, const Settings *settings) {
    CollideSweep first = {.hit = false};
    if (!sweep_box(mask_bounds(bird, settings), move, rect, settings).hit) {
        return first;
    }
    Rect pixels[MASK_MAX_PIXELS];
    int count = mask_pixels(bird, settings, pixels);
    for (int i = 0; i < count; i++) {
        CollideSweep sweep = sweep_box(pixels[i], move, rect, settings);
        if (sweep.hit && (!first.hit || sweep.time < first.time)) {
            first = sweep;
        }
    }
    return first;
}

CollideSweep hitbox_sweep(Bird bird, Point move, Rect rect, const Settings *settings) {
    switch (settings->shape) {
    case SHAPE_CIRCLE:
        return sweep_circle(hitbox_circle(bird, settings), move, rect, settings);
    case SHAPE_PIXEL:
        return sweep_mask(bird, move, rect, settings);
    default:
        return sweep_box(bird_rect(bird, settings), move, rect, settings);
    }
}

// Rounding can leave a sweep a hair short of where the bird is, so that place is always tested.
bool hitbox_hits(Bird bird, Point move, Rect rect, const Settings *settings) {
    bool is_swept = settings->method == METHOD_SWEPT && (move.x != 0 || move.y != 0);
    return hitbox_overlaps(bird, rect, settings) ||
           (is_swept && hitbox_sweep(bird, move, rect, settings).hit);
}
