#include "cli/window_options.h"

#include "base/text.h"
#include "ui/sprite.h"

#include <string.h>

const Option WINDOW_OPTIONS[] = {
    {"size", "WxH", "Size of the window (default: as you left it, or 1024x640)"},
    {"fullscreen", NULL, "Fill the screen"},
    {"mute", NULL, "Start without sound"},
    {"assets", "DIR", "Use the pictures and sounds in DIR"},
    {"fps", "N", "Draw N frames a second (default: the display's rate)"},
    {"renderer", "auto|software", "Draw with the graphics chip if there is one, or never"},
    {"quit-after", "SECONDS", "Close the window by itself"},
    {0},
};

static bool parse_side(const char *text, int *side) {
    uint64_t value;
    bool parsed = text_to_whole(text, MAX_WINDOW_SIDE, &value) && value >= MIN_WINDOW_SIDE;
    *side = (int)value;
    return parsed;
}

static bool parse_size(const char *text, WindowOptions *window, Error *error) {
    int length = (int)strcspn(text, "xX");
    if (text[length] && parse_side(text_format("%.*s", length, text).text, &window->width) &&
        parse_side(text + length + 1, &window->height)) {
        return true;
    }
    return error_set(error, "--size must be like 1024x768, each side from %d to %d, not '%s'",
                     MIN_WINDOW_SIDE, MAX_WINDOW_SIDE, text);
}

bool window_options_read(const Args *args, ShellOptions *options, Error *error) {
    static const char *const RENDERERS[] = {"auto", "software", NULL};
    *options = (ShellOptions){
        .window = {DEFAULT_WIDTH, DEFAULT_HEIGHT, .fullscreen = args_flag(args, "fullscreen")},
        .assets = args_value(args, "assets"),
        .muted = args_flag(args, "mute"),
    };
    const char *size = args_value(args, "size");
    int renderer = RENDERER_AUTO;
    bool read = (!size || parse_size(size, &options->window, error)) &&
                args_number(args, "fps", 5, 10000, &options->window.fps, error) &&
                args_number(args, "quit-after", 0.001, 1e6, &options->quit_after, error) &&
                args_choice(args, "renderer", RENDERERS, &renderer, error) &&
                (!options->assets || sprite_check_folder(options->assets, error));
    options->window.renderer = (Renderer)renderer;
    return read;
}
