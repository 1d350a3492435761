#include "game/game.h"

#include "base/random.h"
#include "game/field.h"
#include "game/saving.h"
#include "game/scenery.h"
#include "game/stage.h"
#include "game/watch.h"
#include "store/scores.h"

#include <math.h>
#include <time.h>

// Short enough to read off the screen and tell a friend.
static uint64_t fresh_seed(Game *game) {
    Random random = {game->setup.entropy++};
    return game->setup.has_seed ? game->setup.seed : (uint64_t)random_int(&random, 1, 999999);
}

// The date in UTC, such as 20270131, so that it is the same all over the world.
static uint64_t daily_seed(void) {
    time_t now = time(NULL);
    const struct tm *date = gmtime(&now);
    int number = (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
    return (uint64_t)number;
}

bool game_open(Game *game, const GameSetup *setup, Shell *shell, Error *error) {
    *game = (Game){
        .setup = *setup,
        .shell = shell,
        .settings = config_settings(&setup->config),
        .judge = {.logs = setup->log_collisions, .student = setup->student},
    };
    if (!run_init(&game->run, error) || !replay_init(&game->loaded, error)) {
        return false;
    }
    game->scores = scores_open(setup->folder.text);
    if (!game->scores) {
        return error_set(error, "out of memory");
    }
    saving_catch_up(game);
    game->next_seed = fresh_seed(game);
    game_show(game, &SCREEN_TITLE);
    return true;
}

void game_close(Game *game) {
    saving_finish_run(game);
    if (game->scores) {
        saving_catch_up(game);
    }
    scores_close(game->scores);
    run_free(&game->run);
    replay_free(&game->loaded);
}

void game_show(Game *game, const Screen *screen) {
    game->last_screen = game->screen;
    game->last_screen_seconds = game->screen_seconds;
    game->screen = screen;
    game->screen_seconds = 0;
    if (screen->enter) {
        screen->enter(game);
    }
}

void game_return(Game *game) {
    game->screen = game->last_screen;
    game->screen_seconds = game->last_screen_seconds;
}

void game_choose_course(Game *game, Course course) {
    game->own_settings = game->settings;
    game->course = course;
    if (course == COURSE_DAILY) {
        game->settings = settings_default();
    } else if (course != COURSE_OWN) {
        game->settings = game->loaded.settings;
    }
    game_show(game, course == COURSE_REPLAY ? &SCREEN_VIEWER : &SCREEN_READY);
}

static void reset_run(Game *game) {
    uint64_t seed = game->course == COURSE_OWN     ? game->next_seed
                    : game->course == COURSE_DAILY ? daily_seed()
                                                   : game->loaded.seed;
    run_start(&game->run, &game->settings, seed,
              game->course == COURSE_GHOST ? &game->loaded : NULL);
    game->best = scores_best(game->scores, &game->settings);
    game->is_new_best = false;
}

void game_new_run(Game *game) {
    saving_finish_run(game);
    if (game->run.now.world.tick > 0) {
        game->scroll += game->run.now.world.distance;
        game->next_seed = fresh_seed(game);
    }
    reset_run(game);
}

void game_change_settings(Game *game, const Settings *settings) {
    game->settings = *settings;
    if (game->screen == &SCREEN_TITLE || game->screen == &SCREEN_READY) {
        reset_run(game);
    }
}

// The sky has a random stream of its own, so it never disturbs the course. It fades: no flashing.
static bool fade_sky(Game *game, double elapsed) {
    const double fade_seconds = 0.6;
    double goal = hash_text(game->run.now.world.seed, "sky") % 3 == 0;
    double change = game->shell->frames == 0 ? 1 : elapsed / fade_seconds;
    game->night += fmax(-change, fmin(goal - game->night, change));
    return game->night != goal;
}

static bool tuner_is_showing(const Game *game) {
    return game->tuner.is_open && game->screen->has_tuner;
}

static void apply_layout(Game *game, Canvas *canvas) {
    canvas->view = (View){.scale = 1};
    game->layout = layout_apply(canvas, game->screen == &SCREEN_INSPECTOR ? PAGE_INSPECTOR
                                        : tuner_is_showing(game)          ? PAGE_TUNER
                                                                          : PAGE_PLAIN);
}

// Most of a wide window is surround, and the software renderer can leave it as it was.
static void draw_surround(Game *game, Canvas *canvas) {
    uint64_t look = hash_double(hash_int(0, (uintptr_t)game->layout), game->night);
    if (!canvas_still_shows(canvas, look)) {
        scenery_draw_surround(canvas, game->night);
    }
}

static void draw(Game *game, Canvas *canvas) {
    apply_layout(game, canvas);
    field_prepare(canvas);
    draw_surround(game, canvas);
    scenery_draw(canvas, game->scroll + stage_world(game).distance, game->night);
    canvas_clip(canvas, (Rect){0, 0, WORLD_WIDTH, WORLD_HEIGHT});
    game->screen->draw(game, canvas);
    canvas_unclip(canvas);
    if (tuner_is_showing(game)) {
        tuner_draw(game, canvas);
    }
    canvas_clip(canvas, (Rect){0, 0, WORLD_WIDTH, WORLD_HEIGHT});
    double top = notice_draw(&game->config_problem, canvas, 0);
    top = notice_draw(&game->student_problem, canvas, top);
    notice_draw(&game->news, canvas, top);
}

static SceneState frame(void *self, Shell *shell) {
    Game *game = self;
    Input *input = &shell->input;
    apply_layout(game, &shell->canvas);
    buttons_press(&game->buttons, input);
    if (input_pressed(input, SDLK_m)) {
        notice_tell(&game->news, shell->audio.muted ? "Sound off" : "Sound on");
    }
    bool is_working = game->screen->has_tuner && tuner_update(game, input);

    const Screen *before = game->screen;
    game->screen_seconds += shell->elapsed;
    SceneState state = game->screen->update(game, input, shell->elapsed);
    if (state == SCENE_DONE) {
        return state;
    }
    is_working |= fade_sky(game, shell->elapsed) || game->screen != before;
    window_set_caption(&shell->window, game->screen->caption);
    draw(game, &shell->canvas);
    return is_working ? SCENE_MOVING : state;
}

static bool poll(void *self) {
    Game *game = self;
    bool has_news = notice_age(&game->news);
    has_news |= watch_config(game);
    has_news |= watch_student(game);
    return has_news;
}

Scene game_scene(Game *game) {
    return (Scene){game, frame, poll};
}
