// What is drawn is what is tested, in a window of any shape.
#include "base/array.h"
#include "game/view/world_view.h"
#include "sim/mask.h"
#include "support/rig.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <SDL_image.h>

static const Color BLANK = COLOR(0xff00ff);

static Canvas *blank_canvas(Rig *rig, double scale) {
    Canvas *canvas = &rig->shell.canvas;
    canvas_begin(canvas);
    SDL_SetRenderDrawColor(canvas->renderer, BLANK.r, BLANK.g, BLANK.b, 255);
    SDL_RenderClear(canvas->renderer);
    canvas->view.scale = scale;
    return canvas;
}

// At least half covered. Nothing in the art comes near the blank colour's blue and red together.
static bool is_painted(Rig *rig, int x, int y) {
    Color color = rig_pixel(rig, x, y);
    return abs(color.r - BLANK.r) + abs(color.g - BLANK.g) + abs(color.b - BLANK.b) > 215;
}

static void pipes_are_drawn_on_exactly_their_rects(void **state) {
    Rig *rig = rig_open("", 288, 512);
    const double widths[] = {52, 1, 130};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        Settings settings = settings_default();
        settings.width = widths[i];
        settings.spacing = 1000;
        World world = {.first_pipe = {.position = 100, .gap_top = 84 + 90 * i}};
        Canvas *canvas = blank_canvas(rig, 1);
        canvas_clip(canvas, (Rect){0, 0, WORLD_WIDTH, GROUND_Y});
        world_draw_pipe(canvas, &world, &settings, world.first_pipe, 0);
        SDL_RenderFlush(canvas->renderer);
        for (int pixel = 0; pixel < 288 * 512; pixel++) {
            int x = pixel % 288;
            int y = pixel / 288;
            bool inside = false;
            for (PipeHalf half = PIPE_UPPER; half <= PIPE_LOWER; half++) {
                inside |=
                    collide_point_rect((Point){x + 0.5, y + 0.5},
                                       world_pipe_rect(&world, &settings, world.first_pipe, half),
                                       COLLIDE_TOUCH, NULL);
            }
            assert_int_equal(is_painted(rig, x, y), inside);
        }
    }
    rig_close(rig);
}

static double distance_to_paint(Rig *rig, double x, double y, double scale) {
    const SDL_Surface *picture = rig->shell.window.picture;
    double least = HUGE_VAL;
    for (int row = 0; row < picture->h; row++) {
        for (int column = 0; column < picture->w; column++) {
            if (is_painted(rig, column, row)) {
                least = fmin(least, hypot((column + 0.5) / scale - x, (row + 0.5) / scale - y));
            }
        }
    }
    return least;
}

static void the_hitbox_sticks_out_of_the_bird_by_at_most_3_px(void **state) {
    Rig *rig = rig_open("", 176, 176);
    for (int tilt = TILT_UP; tilt <= TILT_DOWN; tilt += TILT_STEP) {
        Canvas *canvas = blank_canvas(rig, 4);
        sprite_draw(canvas, bird_sprite(tilt, 0), bird_picture_box(22, 22));
        SDL_RenderFlush(canvas->renderer);
        // The body is round, so it is the corners that stick out furthest.
        for (int corner = 0; corner < 4; corner++) {
            double x = corner % 2 ? 12 : 32;
            double y = corner < 2 ? 12 : 32;
            assert_true(distance_to_paint(rig, x, y, 4) <= 3);
        }
    }
    rig_close(rig);
}

static void the_pixel_mask_is_the_drawn_bird(void **state) {
    SDL_Surface *bird = IMG_Load("assets/sprites/bird-level.svg");
    assert_int_equal(bird->w, BIRD_WIDTH);
    assert_int_equal(bird->h, BIRD_HEIGHT);
    for (int y = 0; y < BIRD_HEIGHT; y++) {
        for (int x = 0; x < BIRD_WIDTH; x++) {
            int alpha = ((const Color *)bird->pixels)[y * BIRD_WIDTH + x].a;
            assert_true(mask_is_solid(x, y) ? alpha > 100 : alpha < 156);
        }
    }
    SDL_FreeSurface(bird);
}

static void assert_all_painted_and_in_view(Rig *rig) {
    Canvas *canvas = blank_canvas(rig, 1);
    rig_frame(rig, 0);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            Color color = rig_pixel(rig, x, y);
            assert_memory_not_equal(&color, &BLANK, sizeof color);
        }
    }
    // Unless the inspector fills the window, all of the sky and the ground's edge are in the area.
    const Viewport *port = &rig->game.port;
    Rect area = rect_inset(port->area, -3);
    assert_true(port->area.h == 0 ||
                (rect_has(area, viewport_point(port, (Point){0, 0})) &&
                 rect_has(area, viewport_point(port, (Point){WORLD_WIDTH, GROUND_Y + 20}))));
}

static void any_window_is_filled_shows_everything_and_flies_the_same_run(void **state) {
    const SDL_Point sizes[] = {{288, 512}, {64, 64}, {701, 301}, {151, 601}};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Rig *rig = rig_open("", sizes[i].x, sizes[i].y);
        assert_all_painted_and_in_view(rig);
        rig_press(rig, SDLK_TAB);
        assert_all_painted_and_in_view(rig);
        rig_take_off(rig);
        rig_crash(rig);
        rig_press(rig, SDLK_i);
        assert_all_painted_and_in_view(rig);
        hash = i ? hash : rig->game.match.run.now.world.hash;
        assert_int_equal(rig->game.match.run.now.world.hash, hash);
        rig_close(rig);
    }
}

static void a_frame_drawn_over_the_last_is_the_same_as_one_drawn_afresh(void **state) {
    Rig *rig = *state;
    const SDL_Surface *picture = rig->shell.window.picture;
    static char kept[204 * 128 * 4];
    const SDL_Keycode keys[] = {SDLK_TAB, KEY_SHIFT | SDLK_a, SDLK_h, SDLK_i, SDLK_ESCAPE, SDLK_p,
                                SDLK_TAB};
    rig->game.match.run.settings.flap_speed = 900;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_press(rig, keys[i]);
        rig_wait(rig, 1.5);
        rig_frame(rig, 0);
        memcpy(kept, picture->pixels, sizeof kept);
        blank_canvas(rig, 1);
        rig_frame(rig, 0);
        assert_memory_equal(kept, picture->pixels, sizeof kept);
    }
}

static void a_steady_frame_rasterises_nothing(void **state) {
    Rig *rig = rig_open("", 288, 512);
    rig_press(rig, SDLK_SPACE);
    rig_press(rig, KEY_SHIFT | SDLK_a);
    rig_wait(rig, 2);
    int made = rig->shell.canvas.pictures_made;
    rig_wait(rig, 20);
    assert_true(rig->game.match.run.now.world.score > 10);
    assert_int_equal(rig->shell.canvas.pictures_made, made);
    rig_close(rig);
}

static void the_other_sky_is_ready_before_it_is_needed(void **state) {
    Rig *rig = *state;
    rig_wait(rig, 2);
    int made = rig->shell.canvas.pictures_made;
    rig->game.port.night = 0.25 + rig->game.port.night / 2; // part of the way to the other
    rig_frame(rig, 0);
    assert_int_equal(rig->shell.canvas.pictures_made, made);
}

static void lost_textures_are_made_again(void **state) {
    Rig *rig = *state;
    int made = rig->shell.canvas.pictures_made;
    rig_event(rig, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    rig_frame(rig, 0);
    assert_true(rig->shell.canvas.picture_count >= made);
    assert_int_equal(rig->shell.canvas.pictures_made, made + rig->shell.canvas.picture_count);
}

static void night_fades_in_with_no_flash(void **state) {
    Rig *rig = *state;
    rig_wait(rig, 0.3);
    rig->game.port.night = 1 - rig->game.port.night;
    rig_frame(rig, 0);
    Color first = rig_pixel(rig, 77, 2);
    Color last = first;
    for (int frame = 0; frame < 60; frame++) {
        rig_frame(rig, FRAME);
        Color now = rig_pixel(rig, 77, 2);
        assert_in_range(abs(now.g - last.g), 0, 8);
        last = now;
    }
    assert_true(abs(last.g - first.g) > 100);
}

static void a_picture_in_the_assets_folder_replaces_the_built_in_one(void **state) {
    Rig *rig = *state;
    Path folder = rig->game.match.records.folder;
    Error error;
    assert_false(sprite_check_folder(folder.text, &error));
    scratch_write(rig_file(rig, "pipe.png"), "not a picture");
    assert_false(sprite_check_folder(folder.text, &error));
    assert_contains(error.message, "pipe.png");

    SDL_Surface *red = SDL_CreateRGBSurfaceWithFormat(0, 3, 5, 24, SDL_PIXELFORMAT_RGB24);
    SDL_FillRect(red, NULL, SDL_MapRGB(red->format, 200, 0, 0));
    IMG_SavePNG(red, rig_file(rig, "pipe.png").text);
    SDL_FreeSurface(red);
    assert_true(sprite_check_folder(folder.text, &error));
    Canvas *canvas = blank_canvas(rig, 1);
    canvas->assets = folder.text;
    sprite_draw(canvas, (Sprite){.name = "pipe"}, (Rect){0, 0, 20, 20});
    SDL_RenderFlush(canvas->renderer);
    assert_near(rig_pixel(rig, 19, 19).r, 200, 2);
}

static void the_first_card_is_made_before_it_is_shown(void **state) {
    Rig *rig = rig_open("", 512, 320);
    const Canvas *canvas = &rig->shell.canvas;
    rig_take_off(rig);
    rig_wait(rig, 0.5);
    rig_crash(rig);
    rig_wait(rig, 0.28);
    assert_null(rig_find(rig, "Inspect"));
    int made = canvas->pictures_made;
    rig_wait(rig, 0.4);
    assert_true(rig_find(rig, "Inspect") && rig_find(rig, "Game over"));
    assert_in_range(canvas->pictures_made - made, 0, 5); // feathers, as they fade
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pipes_are_drawn_on_exactly_their_rects),
        cmocka_unit_test(the_hitbox_sticks_out_of_the_bird_by_at_most_3_px),
        cmocka_unit_test(the_pixel_mask_is_the_drawn_bird),
        cmocka_unit_test(any_window_is_filled_shows_everything_and_flies_the_same_run),
        rig_test(a_frame_drawn_over_the_last_is_the_same_as_one_drawn_afresh),
        cmocka_unit_test(a_steady_frame_rasterises_nothing),
        rig_test(the_other_sky_is_ready_before_it_is_needed),
        rig_test(lost_textures_are_made_again),
        rig_test(night_fades_in_with_no_flash),
        rig_test(a_picture_in_the_assets_folder_replaces_the_built_in_one),
        cmocka_unit_test(the_first_card_is_made_before_it_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
