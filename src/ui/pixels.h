// Changes to a picture in memory, made once, before it becomes a texture. Surfaces are RGBA32.
#ifndef UI_PIXELS_H
#define UI_PIXELS_H

#include <SDL.h>
#include <stdbool.h>

// Crisp enlarges each pixel to a block, as pixel art needs. Shrinking is always smooth.
typedef enum { RESIZE_SMOOTH, RESIZE_CRISP } Resizing;

// These take over the surface, which may be NULL, and return the result.
SDL_Surface *pixels_convert(SDL_Surface *surface, Uint32 format);
SDL_Surface *pixels_resize(SDL_Surface *surface, int width, int height, Resizing resizing);

// Fills the size with the whole number of copies, side by side, that stretches them least.
SDL_Surface *pixels_tile(SDL_Surface *surface, int width, int height, Resizing resizing);

// Turns it clockwise and halves its size, which smooths the edges. SDL's software renderer can
// turn a texture too, but raggedly, and with an allocation in every frame.
SDL_Surface *pixels_turn(SDL_Surface *surface, int degrees);

// Taller by this many copies of its middle row.
SDL_Surface *pixels_repeat_middle_row(SDL_Surface *surface, int repeats);

void pixels_flip(SDL_Surface *surface);
void pixels_fade(SDL_Surface *surface); // to half its opacity

bool pixels_are_opaque(const SDL_Surface *surface);

SDL_Color *pixels_row(const SDL_Surface *surface, int y);

#endif
