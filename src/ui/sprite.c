#include "ui/sprite.h"

#include "base/embedded.h"
#include "base/random.h"
#include "base/text.h"
#include "platform/audio.h"
#include "platform/files.h"
#include "ui/pixels.h"

#include <SDL_image.h>
#include <math.h>
#include <string.h>

static const char FOLDER[] = "sprites/";

// Looks in the folder, and in a "sprites" folder within it as the source tree has.
static bool find_replacement(const char *folder, const char *name, Path *path) {
    for (int i = 0; folder && i < 4; i++) {
        Path place = path_join(folder, i < 2 ? FOLDER : "");
        if (folder_find(place.text, text_format("%s.%s", name, i % 2 ? "svg" : "png").text, path)) {
            return true;
        }
    }
    return false;
}

// An SVG is drawn at the height asked for; its width follows from its own proportions.
static SDL_Surface *decode(SDL_RWops *source, int height) {
    if (!source) {
        return NULL;
    }
    SDL_Surface *loaded =
        IMG_isSVG(source) ? IMG_LoadSizedSVG_RW(source, 0, height) : IMG_Load_RW(source, 0);
    SDL_RWclose(source);
    return loaded;
}

static SDL_Surface *load(SDL_RWops *source, int width, int height, bool tiled) {
    Resizing resizing = source && IMG_isSVG(source) ? RESIZE_SMOOTH : RESIZE_CRISP;
    SDL_Surface *surface = pixels_convert(decode(source, height), SDL_PIXELFORMAT_RGBA32);
    return tiled ? pixels_tile(surface, width, height, resizing)
                 : pixels_resize(surface, width, height, resizing);
}

static SDL_Surface *make(const Canvas *canvas, Sprite sprite, int width, int height) {
    Path path;
    const Embedded *file = embedded_find(text_format("%s%s.svg", FOLDER, sprite.name).text);
    bool is_replaced = find_replacement(canvas->assets, sprite.name, &path);
    SDL_RWops *source = is_replaced ? SDL_RWFromFile(path.text, "rb")
                                    : SDL_RWFromConstMem(file->data, (int)file->size);
    SDL_Surface *surface =
        sprite.degrees
            ? pixels_turn(load(source, 2 * width, 2 * height, sprite.tiled), sprite.degrees)
            : load(source, width, height, sprite.tiled);
    if (!surface) {
        return NULL;
    }
    if (sprite.flipped) {
        pixels_flip(surface);
    }
    if (sprite.faint) {
        pixels_fade(surface);
    }
    bool is_opaque = sprite.opaque && (!is_replaced || pixels_are_opaque(surface));
    return is_opaque ? pixels_convert(surface, SDL_PIXELFORMAT_RGB888) : surface;
}

const Picture *sprite_picture(Canvas *canvas, Sprite sprite, int width, int height) {
    uint64_t key = hash_int(hash_int(hash_text(0, sprite.name), sprite.flipped), sprite.opaque);
    key = hash_int(hash_int(key, sprite.faint), sprite.tiled);
    key = hash_double(hash_double(hash_double(key, sprite.degrees), width), height);
    const Picture *picture = canvas_find(canvas, key);
    if (picture || width < 1 || height < 1 || !canvas_may_make(canvas)) {
        return picture;
    }
    return canvas_keep(canvas, key, make(canvas, sprite, width, height));
}

void sprite_draw(Canvas *canvas, Sprite sprite, Rect box) {
    double scale = canvas->view.scale;
    const Picture *picture =
        sprite_picture(canvas, sprite, (int)round(box.w * scale), (int)round(box.h * scale));
    if (picture) {
        Rect corner = {.x = box.x + (box.w - picture->width / scale) / 2,
                       .y = box.y + (box.h - picture->height / scale) / 2};
        SDL_Rect pixels = canvas_pixels(canvas, corner);
        canvas_copy(canvas, picture, pixels.x, pixels.y);
    }
}

static bool check_sounds(const char *folder, bool *found, Error *error) {
    Audio audio = {0};
    bool loaded = audio_load_skin(&audio, folder, error);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        *found |= audio.skin[sound].samples != NULL;
    }
    audio_close(&audio);
    return loaded;
}

bool sprite_check_folder(const char *folder, Error *error) {
    bool found = false;
    if (!check_sounds(folder, &found, error)) {
        return false;
    }
    for (const Embedded *file = EMBEDDED; file->name; file++) {
        const char *name = file->name + strlen(FOLDER);
        Path path;
        if (strncmp(file->name, FOLDER, strlen(FOLDER)) != 0 ||
            !find_replacement(folder, text_format("%.*s", (int)strcspn(name, "."), name).text,
                              &path)) {
            continue;
        }
        SDL_Surface *surface = decode(SDL_RWFromFile(path.text, "rb"), 16);
        if (!surface) {
            return error_set(error, "%s: cannot load it: %s", path.text, IMG_GetError());
        }
        SDL_FreeSurface(surface);
        found = true;
    }
    return found ||
           error_set(error,
                     "%s: no such folder, or no picture or sound in it has a name that the "
                     "game uses, such as pipe.png, bird-level.svg or flap.wav",
                     folder);
}
