#include "base/array.h"
#include "game/field.h"
#include "game/saving.h"
#include "game/stage.h"
#include "game/style.h"
#include "store/presets.h"
#include "store/replay_file.h"
#include "store/scores.h"

#include <string.h>

typedef enum {
    ITEM_PLAY,
    ITEM_PRESET,
    ITEM_DAILY,
    ITEM_GHOST,
    ITEM_LAST_RUN,
    ITEM_LESSONS,
    ITEM_COUNT
} Item;

static const struct {
    const char *name, *help;
} ITEMS[ITEM_COUNT] = {
    [ITEM_PLAY] = {"Play", "Fly through as many gaps as you can"},
    [ITEM_PRESET] = {"Preset", "Left and Right choose another feel"},
    [ITEM_DAILY] = {"Daily course", "Today, everyone gets the same pipes"},
    [ITEM_GHOST] = {"Race your best", "Fly beside the ghost of your best run"},
    [ITEM_LAST_RUN] = {"Watch last run", "Pause it, seek, and inspect the crash"},
    [ITEM_LESSONS] = {"Lessons", "How collision detection works"},
};

static const Hint HINTS[] = {
    {"↑↓", "Choose", SDLK_DOWN, false},
    {"Space", "Select", SDLK_SPACE, false},
    {"Tab", "Tune", SDLK_TAB, false},
    {"M", "Mute", SDLK_m, false},
    {"F11", "Fullscreen", SDLK_F11, false},
    {"Q", "Quit", SDLK_q, false},
    {0},
};

static Rect item_box(int item) {
    return (Rect){54, 190 + item * 33, 180, 27};
}

// Built-in presets count from 1; 0 is none of them.
static int preset_number(const char *name) {
    int number = preset_count();
    while (number > 0 && !(name && SDL_strcasecmp(name, preset_name(number - 1).text) == 0)) {
        number--;
    }
    return number;
}

static void enter(Game *game) {
    if (game->course != COURSE_OWN) {
        game->settings = game->own_settings;
    }
    game->course = COURSE_OWN;
    game->title.item = ITEM_PLAY;
    if (game->setup.preset) {
        game->title.preset = preset_number(game->setup.preset);
        game->setup.preset = NULL;
    }
    game_new_run(game);
}

static void change_preset(Game *game, int by) {
    Config *config = &game->setup.config;
    int choices = preset_count() + 1;
    Error error;
    game->title.preset = ((game->title.preset + by) % choices + choices) % choices;
    config->preset = (SettingsLayer){0};
    if (game->title.preset > 0 &&
        !preset_load(preset_name(game->title.preset - 1).text, &config->preset, &error)) {
        notice_warn(&game->news, error.message);
    }
    Settings settings = config_settings(config);
    game_change_settings(game, &settings);
}

static void load_course(Game *game, Course course, Path path, const char *if_absent) {
    Error error;
    World world;
    if (!game->setup.folder.text[0] || !file_exists(path.text)) {
        notice_tell(&game->news, if_absent);
    } else if (replay_load(&game->loaded, path.text, &error) &&
               replay_verify(&game->loaded, &world, &error)) {
        game_choose_course(game, course);
    } else {
        notice_warn(&game->news, error.message);
    }
}

static void select_item(Game *game, bool backward) {
    audio_play(&game->shell->audio, SOUND_SELECT);
    switch (game->title.item) {
    case ITEM_PRESET:
        change_preset(game, backward ? -1 : 1);
        break;
    case ITEM_DAILY:
        game_choose_course(game, COURSE_DAILY);
        break;
    case ITEM_GHOST:
        load_course(game, COURSE_GHOST,
                    scores_replay_path(game->setup.folder.text, &game->settings),
                    "Score a point with these settings first.");
        break;
    case ITEM_LAST_RUN:
        load_course(game, COURSE_REPLAY, saving_last_replay(game), "Play a run first.");
        break;
    case ITEM_LESSONS:
        game->wants_lessons = true;
        break;
    default:
        game_choose_course(game, COURSE_OWN);
    }
}

// Returns whether the mouse is on an item.
static bool follow_mouse(Game *game, Point mouse) {
    for (int item = 0; item < ITEM_COUNT; item++) {
        if (rect_has(rect_inset(item_box(item), -3), mouse)) {
            game->title.item = item;
            return true;
        }
    }
    return false;
}

static SceneState update(Game *game, const Input *input, double elapsed) {
    stage_drift(game, elapsed);
    // The pointer may be lying where the window opens, and that must not unselect Play.
    Point mouse = shell_mouse(game->shell);
    bool is_pointing = input->clicked || (input->mouse_moved && game->screen_seconds > 0.5);
    bool is_clicked = is_pointing && follow_mouse(game, mouse) && input->clicked;
    int moved = input_axis(input, SDLK_UP, SDLK_DOWN) % ITEM_COUNT;
    game->title.item = (game->title.item + moved + ITEM_COUNT) % ITEM_COUNT;

    int sideways = input_axis(input, SDLK_LEFT, SDLK_RIGHT);
    if (sideways) {
        change_preset(game, sideways);
    } else if (is_clicked || input_pressed(input, SDLK_SPACE) ||
               input_pressed(input, SDLK_RETURN)) {
        select_item(game, is_clicked && mouse.x < WORLD_WIDTH / 3);
    } else if (input_pressed(input, SDLK_TAB)) {
        game->tuner.is_open = true;
        game_choose_course(game, COURSE_OWN);
    }
    return game->wants_lessons || input_pressed(input, SDLK_q) ? SCENE_DONE : SCENE_MOVING;
}

static Phrase preset_label(const Game *game) {
    Settings defaults = settings_default();
    Settings chosen = config_settings(&game->setup.config);
    if (game->title.preset > 0 && settings_equal(&game->settings, &chosen)) {
        return text_format("Preset: %s", preset_name(game->title.preset - 1).text);
    }
    return text_format(settings_equal(&game->settings, &defaults) ? "Preset: none"
                                                                  : "Your settings");
}

static void draw_item(const Game *game, Canvas *canvas, int item) {
    Rect box = item_box(item);
    Color fill = item == game->title.item ? GOLD : CREAM;
    draw_rounded(canvas, box, 9, (Pen){.fill = fill, .line = INK, .width = 2});
    label_draw_in(canvas, style_plain(15, INK, ALIGN_CENTER), box,
                  item == ITEM_PRESET ? preset_label(game).text : ITEMS[item].name);
    if (item == ITEM_PRESET) {
        label_draw_in(canvas, style_code(12, INK, ALIGN_LEFT), rect_inset(box, 9), "◀");
        label_draw_in(canvas, style_code(12, INK, ALIGN_RIGHT), rect_inset(box, 9), "▶");
    }
    if (item == game->title.item) {
        sprite_draw(canvas, field_bird_sprite(0, game->screen_seconds),
                    field_bird_box(box.x - 24, box.y + box.h / 2 + stage_bob(game) / 2));
    }
}

static void draw(Game *game, Canvas *canvas) {
    const double middle = WORLD_WIDTH / 2;
    label_draw(canvas, style_banner(62, GOLD), middle, 62, "Flappy");
    if (game->best > 0) {
        label_draw(canvas, style_banner(17, WHITE), middle, 154,
                   text_format("Best %d", game->best).text);
    }
    for (int item = 0; item < ITEM_COUNT; item++) {
        draw_item(game, canvas, item);
    }
    bool describes_preset = game->title.item == ITEM_PRESET && game->title.preset > 0;
    label_draw(canvas, style_plain(12, GOLD, ALIGN_CENTER), middle, GROUND_Y + 31,
               describes_preset ? preset_summary(game->title.preset - 1).text
                                : ITEMS[game->title.item].help);
    hints_draw_on_ground(canvas, &game->buttons, HINTS);
}

const Screen SCREEN_TITLE = {.caption = "Flappy", .enter = enter, .update = update, .draw = draw};
