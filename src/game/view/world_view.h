// Draws the things in a world: pipes, the bird and hitboxes. The canvas is in the world's view.
#ifndef GAME_VIEW_WORLD_VIEW_H
#define GAME_VIEW_WORLD_VIEW_H

#include "sim/world.h"
#include "ui/sprite.h"

// The bird's wings beat in time with `seconds`, until it dives.
Sprite bird_sprite(int tilt, double seconds);

// The same picture in a player's colour: red for player 0, and blue for player 1.
Sprite bird_sprite_of(int player, Sprite red);

Rect bird_picture_box(double x, double y);

// With `parted` at 0 it is drawn exactly on its rects; otherwise each half is pulled that far back.
void world_draw_pipe(Canvas *canvas, const World *world, const Settings *settings, Pipe pipe,
                     double parted);

// A sign that stands on the ground at x, and says what the best is.
void world_draw_best(Canvas *canvas, double x, int best);

// Has the canvas make the bird's picture at one of its tilts. Called in every frame, it soon has
// them all ready, so that none is made in the thick of a run.
void world_view_prepare(Canvas *canvas);

// Outlines the bird's hitbox in the shape that the settings ask for, `width` thick.
void world_draw_hitbox(Canvas *canvas, Bird bird, const Settings *settings, double width);

// Outlines everything that is tested.
void world_draw_hitboxes(Canvas *canvas, const World *world, const Settings *settings);

#endif
