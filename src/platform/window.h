// The window and its renderer, or a picture in memory that stands in for them.
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "base/error.h"

#include <SDL.h>

typedef enum { RENDERER_AUTO, RENDERER_SOFTWARE } Renderer;

typedef struct {
    int width, height;
    bool fullscreen;
    bool offscreen; // draw into memory: needs no display
    Renderer renderer;
    double fps; // 0 follows the display
} WindowOptions;

typedef struct {
    SDL_Window *handle;   // NULL when offscreen
    SDL_Surface *picture; // NULL unless offscreen
    SDL_Renderer *renderer;
    WindowOptions options;
    double scale; // Windows' display scaling, which the sizes in this file leave out; else 1
    bool vsync;
} Window;

bool window_open(Window *window, const WindowOptions *options, Error *error);
void window_close(Window *window);

// Replaces the window and its renderer with new ones. Free the old renderer's textures first.
bool window_reopen(Window *window);

void window_set_caption(Window *window, const char *caption);
void window_toggle_fullscreen(Window *window);

// A page is as large as the browser makes it.
bool window_can_resize(const Window *window);
void window_resize(Window *window, int width, int height);

enum { MIN_WINDOW_SIDE = 64, MAX_WINDOW_SIDE = 8192 };

// The size is in units of mouse position.
typedef struct {
    int width, height;
    bool is_fullscreen;
} WindowShape;

WindowShape window_shape(const Window *window);

// Whether to hold off the screen saver.
void window_keep_awake(bool awake);

// How many frames a second to draw at most.
double window_frame_rate(const Window *window);

// Pixels to a unit of mouse position: 2 on many high-DPI screens.
double window_density(const Window *window);

// For an offscreen window.
bool window_save_png(const Window *window, const char *path, Error *error);

#endif
