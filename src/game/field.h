// Draws what is in the playfield: the pipes, the bird and the score.
#ifndef GAME_FIELD_H
#define GAME_FIELD_H

#include "sim/world.h"
#include "ui/sprite.h"

// The bird's wings beat in time with `seconds`, until it dives.
Sprite field_bird_sprite(int tilt, double seconds);
Rect field_bird_box(double x, double y);

void field_draw_pipes(Canvas *canvas, const World *world, const Settings *settings);
void field_draw_bird(Canvas *canvas, const World *world, const Settings *settings);
void field_draw_ghost(Canvas *canvas, const World *ghost, const Settings *settings,
                      double distance);
void field_draw_score(Canvas *canvas, int score);

// Has the canvas make one of the pictures that flight may need: a digit, or the bird at some tilt.
// Called in every frame, it soon has them all ready, so that none is made in the thick of a run.
void field_prepare(Canvas *canvas);

// Outlines the bird's hitbox in the shape that the settings ask for, `width` thick.
void field_draw_hitbox(Canvas *canvas, Bird bird, const Settings *settings, double width);

// Outlines everything that is tested.
void field_draw_hitboxes(Canvas *canvas, const World *world, const Settings *settings);

#endif
