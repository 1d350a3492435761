// A skin's pictures and sounds, and the volume.
#include "platform/audio.h"
#include "support/scratch.h"
#include "support/unit.h"
#include "ui/pixels.h"
#include "ui/sprite.h"

#include <SDL_image.h>
#include <stdlib.h>

enum { SIDE = 240, RED = 200, BLUE = 150 };

// Draws the sprite over a blue screen, with the skin in `folder`. The result is the caller's.
static SDL_Surface *drawn(const char *folder, Sprite sprite, int width, int height) {
    static Canvas canvas;
    Error error;
    SDL_Surface *screen = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(screen, NULL, BLUE);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(screen);
    assert_true(canvas_open(&canvas, renderer, folder, &error));
    canvas_begin(&canvas);
    canvas_copy(&canvas, sprite_picture(&canvas, sprite, width, height), 0, 0);
    SDL_RenderFlush(renderer);
    canvas_close(&canvas);
    SDL_DestroyRenderer(renderer);
    return pixels_convert(screen, SDL_PIXELFORMAT_RGBA32);
}

// A pipe of 2 x 10 pixels, whose left half is red and whose right half is clear.
static Path half_clear_skin(const char *file_name) {
    Path folder = scratch_folder();
    SDL_Surface *pipe = SDL_CreateRGBSurfaceWithFormat(0, 2, 10, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_FillRect(pipe, &(SDL_Rect){0, 0, 1, 10}, SDL_MapRGBA(pipe->format, RED, 0, 0, 255));
    IMG_SavePNG(pipe, path_join(folder.text, file_name).text);
    SDL_FreeSurface(pipe);
    return folder;
}

static void assert_stripes(SDL_Surface *screen, int width, int stripe) {
    for (int x = 0; x < width; x++) {
        SDL_Color pixel = pixels_row(screen, 50)[x];
        assert_int_equal(pixel.r, x / stripe % 2 ? 0 : RED);
        assert_int_equal(pixel.b, x / stripe % 2 ? BLUE : 0);
    }
    SDL_FreeSurface(screen);
}

static void a_skins_pipe_stays_transparent_and_crisp(void **state) {
    Sprite pipe = {.name = "pipe", .opaque = true};
    assert_stripes(drawn(half_clear_skin("Pipe.PNG").text, pipe, 40, 200), 40, 20);
}

static void a_tiled_pipe_repeats_and_a_narrow_one_is_still_whole(void **state) {
    Sprite pipe = {.name = "pipe", .opaque = true, .tiled = true};
    Path folder = half_clear_skin("pipe.png");
    assert_stripes(drawn(folder.text, pipe, 120, 200), 120, 20);
    assert_stripes(drawn(folder.text, pipe, 132, 200), 132, 22);
    assert_stripes(drawn(folder.text, pipe, 10, 200), 10, 5);
}

static void the_second_bird_has_the_first_ones_shape_in_another_colour(void **state) {
    const char *beats[] = {"up", "level", "down"};
    for (int i = 0; i < 3; i++) {
        SDL_Surface *birds[2];
        for (int player = 0; player < 2; player++) {
            Phrase path = text_format("assets/sprites/bird%s-%s.svg", player ? "2" : "", beats[i]);
            birds[player] = pixels_convert(IMG_Load(path.text), SDL_PIXELFORMAT_RGBA32);
        }
        for (int y = 0; y < birds[0]->h; y++) {
            for (int x = 0; x < birds[0]->w; x++) {
                assert_near(pixels_row(birds[0], y)[x].a, pixels_row(birds[1], y)[x].a, 1);
            }
        }
        assert_true(pixels_row(birds[1], 5)[16].b - pixels_row(birds[0], 5)[16].b > 100);
        SDL_FreeSurface(birds[0]);
        SDL_FreeSurface(birds[1]);
    }
}

// 8-bit stereo, all at half of the full level.
static void write_wav(Path path, Uint32 rate, Uint32 frames) {
    SDL_RWops *file = SDL_RWFromFile(path.text, "wb");
    SDL_RWwrite(file, "RIFF", 4, 1);
    SDL_WriteLE32(file, 36 + 2 * frames);
    SDL_RWwrite(file, "WAVEfmt \x10\0\0\0\x01\0\x02\0", 16, 1);
    SDL_WriteLE32(file, rate);
    SDL_WriteLE32(file, 2 * rate);
    SDL_RWwrite(file, "\x02\0\x08\0data", 8, 1);
    SDL_WriteLE32(file, 2 * frames);
    for (Uint32 i = 0; i < 2 * frames; i++) {
        SDL_WriteU8(file, 192);
    }
    SDL_RWclose(file);
}

static int peak_of(Audio *audio, Sound sound) {
    static Sint16 samples[AUDIO_RATE];
    audio_play(audio, sound);
    audio_mix(audio, samples, AUDIO_RATE);
    int peak = 0;
    for (int i = 0; i < AUDIO_RATE; i++) {
        peak = SDL_max(peak, abs(samples[i]));
    }
    return peak;
}

static void a_skin_may_bring_only_a_sound_in_any_format(void **state) {
    Path folder = scratch_folder();
    Audio audio = {0}, plain = {0};
    Error error;
    Sint16 samples[2000];
    write_wav(path_join(folder.text, "Near-Miss.WAV"), 22050, 11025);
    assert_true(sprite_check_folder(folder.text, &error));
    assert_true(audio_load_skin(&audio, folder.text, &error));
    audio_play(&audio, SOUND_NEAR_MISS);
    assert_near(audio.remaining[SOUND_NEAR_MISS], AUDIO_RATE * 0.5, 100);
    audio_mix(&audio, samples, 2000);
    assert_near(samples[1999], 16384, 500);
    audio.remaining[SOUND_NEAR_MISS] = 0;
    assert_int_equal(peak_of(&audio, SOUND_FLAP), peak_of(&plain, SOUND_FLAP));
    audio_close(&audio);
}

static void a_sound_that_cannot_be_used_is_refused_by_name(void **state) {
    Path folder = scratch_folder();
    Path hit = path_join(folder.text, "hit.wav");
    Error error;
    scratch_write(hit, "ID3 an MP3 that was only renamed");
    assert_false(sprite_check_folder(folder.text, &error));
    assert_contains(error.message, "hit.wav: cannot load it as a WAV");
    write_wav(hit, 100, 3001);
    assert_false(sprite_check_folder(folder.text, &error));
    assert_contains(error.message, "hit.wav: too long");
}

static void the_volume_runs_from_silent_to_full(void **state) {
    Audio audio = {0};
    int full = peak_of(&audio, SOUND_MEDAL);
    audio_set_volume(&audio, 50);
    assert_near(peak_of(&audio, SOUND_MEDAL), full / 4.0, 1);
    audio_set_volume(&audio, 0);
    assert_int_equal(peak_of(&audio, SOUND_MEDAL), 0);
    audio_set_volume(&audio, 150);
    assert_int_equal(peak_of(&audio, SOUND_MEDAL), full);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skins_pipe_stays_transparent_and_crisp),
        cmocka_unit_test(a_tiled_pipe_repeats_and_a_narrow_one_is_still_whole),
        cmocka_unit_test(the_second_bird_has_the_first_ones_shape_in_another_colour),
        cmocka_unit_test(a_skin_may_bring_only_a_sound_in_any_format),
        cmocka_unit_test(a_sound_that_cannot_be_used_is_refused_by_name),
        cmocka_unit_test(the_volume_runs_from_silent_to_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
