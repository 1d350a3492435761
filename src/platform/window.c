#include "platform/window.h"

#include "base/array.h"
#include "platform/os.h"

#include <SDL_image.h>
#include <math.h>
#include <string.h>

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

// With no display, SDL picks a driver that shows nothing, and the game would run unseen.
static bool start_video(Error *error) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1"); // until window_keep_awake says otherwise
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "cannot open a window; is there a display? SDL says: %s",
                         SDL_GetError());
    }
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    bool unseen = driver_is("offscreen") || driver_is("dummy");
    if (unseen && !(asked && asked[0])) {
        return error_set(error, "there is no display to open a window on; 'flappy sim' needs none");
    }
    SDL_StopTextInput(); // or an input method would swallow the letter keys
    return true;
}

// OpenGL done by the CPU costs several times what SDL's own software renderer does. A page keeps
// it all the same, because its canvas cannot go back from WebGL to plain pixels.
static bool gpu_is_emulated(SDL_Renderer *renderer) {
    static const char *const EMULATORS[] = {"llvmpipe", "softpipe", "Software", "GDI Generic"};
    enum { GL_RENDERER_NAME = 0x1F01 };
    SDL_RendererInfo info;
    if (driver_is("emscripten") || SDL_GetRendererInfo(renderer, &info) != 0 ||
        !strstr(info.name, "opengl")) {
        return false;
    }
    const char *(*get_string)(unsigned);
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy((void *)&get_string, (void *)&address, sizeof get_string);
    const char *name = address ? get_string(GL_RENDERER_NAME) : NULL;
    for (int i = 0; name && i < COUNT_OF(EMULATORS); i++) {
        if (strstr(name, EMULATORS[i])) {
            return true;
        }
    }
    return false;
}

static void destroy(Window *window) {
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_FreeSurface(window->picture);
    *window = (Window){0};
}

// Windows measures a window in pixels, so at 150% it needs half as many again, if they fit.
// SDL_HINT_WINDOWS_DPI_SCALING would do this too, but SDL 2.26's software renderer ignores it and
// fills only a corner.
static double display_scale(const WindowOptions *options) {
    const double usual_dpi = 96, most_of_screen = 0.9;
    float dpi;
    SDL_Rect room;
    if (!driver_is("windows") || SDL_GetDisplayDPI(0, NULL, &dpi, NULL) != 0 ||
        SDL_GetDisplayUsableBounds(0, &room) != 0) {
        return 1;
    }
    double fits = fmin((double)room.w / options->width, (double)room.h / options->height);
    return fmax(1, fmin(dpi / usual_dpi, most_of_screen * fits));
}

static bool create(Window *window, const WindowOptions *options, bool on_gpu) {
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (options->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0U);
    double scale = display_scale(options);
    window->scale = scale;
    window->options = *options;
    window->vsync = on_gpu && options->fps == 0;
    Uint32 kind = (on_gpu ? SDL_RENDERER_ACCELERATED : SDL_RENDERER_SOFTWARE) |
                  (window->vsync ? SDL_RENDERER_PRESENTVSYNC : 0U);
    window->handle =
        SDL_CreateWindow("Flappy", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         (int)(options->width * scale), (int)(options->height * scale), flags);
    window->renderer = window->handle ? SDL_CreateRenderer(window->handle, -1, kind) : NULL;
    if (!window->renderer || (on_gpu && gpu_is_emulated(window->renderer))) {
        destroy(window);
        return false;
    }
    SDL_ShowWindow(window->handle); // only now, so that a window that is turned down is never seen
    return true;
}

static bool create_in_software(Window *window, const WindowOptions *options) {
    // Left to itself, SDL would load OpenGL just to show the pixels. Wayland has no other way.
    if (driver_is("x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return create(window, options, false);
}

static bool create_on_screen(Window *window, const WindowOptions *options) {
    bool try_gpu = options->renderer == RENDERER_AUTO && os_may_have_gpu();
    return (try_gpu && create(window, options, true)) || create_in_software(window, options);
}

static bool create_offscreen(Window *window, const WindowOptions *options) {
    window->picture = SDL_CreateRGBSurfaceWithFormat(0, options->width, options->height, 32,
                                                     SDL_PIXELFORMAT_RGB888);
    window->renderer = window->picture ? SDL_CreateSoftwareRenderer(window->picture) : NULL;
    return window->renderer != NULL;
}

bool window_open(Window *window, const WindowOptions *options, Error *error) {
    *window = (Window){0};
    if (options->offscreen) {
        return create_offscreen(window, options) ||
               error_set(error, "cannot draw a picture: %s", SDL_GetError());
    }
    return start_video(error) && (create_on_screen(window, options) ||
                                  error_set(error, "cannot open a window: %s", SDL_GetError()));
}

bool window_reopen(Window *window) {
    WindowOptions options = window->options;
    destroy(window);
    return create_on_screen(window, &options);
}

void window_close(Window *window) {
    destroy(window);
    SDL_Quit();
}

void window_set_caption(Window *window, const char *caption) {
    if (window->handle && strcmp(SDL_GetWindowTitle(window->handle), caption) != 0) {
        SDL_SetWindowTitle(window->handle, caption);
    }
}

void window_toggle_fullscreen(Window *window) {
    if (window->handle) {
        bool is_full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
        SDL_SetWindowFullscreen(window->handle, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
}

void window_keep_awake(bool awake) {
    if (awake) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

bool window_can_resize(const Window *window) {
    return !window->handle || !driver_is("emscripten");
}

void window_resize(Window *window, int width, int height) {
    if (window->handle) {
        SDL_SetWindowSize(window->handle, (int)lround(width * window->scale),
                          (int)lround(height * window->scale));
    }
}

WindowShape window_shape(const Window *window) {
    if (!window->handle) {
        return (WindowShape){window->picture->w, window->picture->h, false};
    }
    WindowShape shape = {.is_fullscreen =
                             SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN};
    SDL_GetWindowSize(window->handle, &shape.width, &shape.height);
    shape.width = (int)lround(shape.width / window->scale);
    shape.height = (int)lround(shape.height / window->scale);
    return shape;
}

double window_frame_rate(const Window *window) {
    // Vsync can be reported and yet not wait, so there is always a limit. It is set a little
    // high, so that it never holds back a vsync that works.
    const double headroom = window->vsync ? 1.05 : 1;
    const int usual_rate = 60;
    if (window->options.fps > 0) {
        return window->options.fps;
    }
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0 &&
                 mode.refresh_rate > 0;
    return headroom * (known ? mode.refresh_rate : usual_rate);
}

double window_density(const Window *window) {
    int units = 0;
    int pixels = 0;
    if (window->handle) {
        SDL_GetWindowSize(window->handle, &units, NULL);
        SDL_GetRendererOutputSize(window->renderer, &pixels, NULL);
    }
    return units > 0 ? (double)pixels / units : 1;
}

bool window_save_png(const Window *window, const char *path, Error *error) {
    SDL_RenderFlush(window->renderer);
    return IMG_SavePNG(window->picture, path) == 0 ||
           error_set(error, "%s: cannot save it: %s", path, SDL_GetError());
}
