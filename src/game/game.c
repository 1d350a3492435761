#include "game/game.h"

#include "game/offer.h"
#include "game/receive.h"

#include <string.h>

static const struct {
    const char *caption; // for the window's title bar
    bool has_tuner;
    bool receives; // a code or a file can be opened here, since no run would be cut short
} SCREENS[] = {
    [SCREEN_TITLE] = {"Flappy", .receives = true},
    [SCREEN_READY] = {"Flappy - Get ready", .has_tuner = true, .receives = true},
    [SCREEN_PLAY] = {"Flappy - Playing", .has_tuner = true},
    [SCREEN_PAUSE] = {"Flappy - Paused", .has_tuner = true},
    [SCREEN_COUNTDOWN] = {"Flappy - Resuming", .has_tuner = true},
    [SCREEN_GAME_OVER] = {"Flappy - Game over", .has_tuner = true, .receives = true},
    [SCREEN_INSPECTOR] = {.caption = "Flappy - Inspector"},
    [SCREEN_VIEWER] = {"Flappy - Replay", .receives = true},
    [SCREEN_RUNS] = {"Flappy - Your runs", .receives = true},
    [SCREEN_OPTIONS] = {.caption = "Flappy - Options"},
    [SCREEN_MODES] = {"Flappy - Modes", .receives = true},
    [SCREEN_CODE] = {"Flappy - Code or seed", .receives = true},
};

static void warn(Game *game, const Error *error) {
    error_print(error);
    notice_warn(&game->match.news, error->message);
}

// Damage to a stored file is told and mended, and never stops the game.
static void load_stored_things(Game *game, const GameSetup *setup) {
    Error error;
    if (!modes_load(&game->tuning.modes, setup->folder.text, &error)) {
        warn(game, &error);
        if (modes_repair(setup->folder.text, &error) == SAVE_RESCUED) {
            warn(game, &error);
        }
    }
    if (!preferences_load(&game->preferences, setup->folder.text, &error)) {
        warn(game, &error);
    }
    if (game->match.records.scores->warning.message[0]) {
        warn(game, &game->match.records.scores->warning);
    }
    records_catch_up(&game->match.records);
    int last_mode = modes_find(&game->tuning.modes, game->preferences.options.mode.text);
    if (setup->uses_last_mode && last_mode >= 0) {
        tuning_choose_mode(&game->tuning, &game->match, last_mode);
        game->tuning.is_new_choice = false;
    }
}

bool game_open(Game *game, const GameSetup *setup, Error *error) {
    Match *match = &game->match;
    memset(game, 0, sizeof *game);
    game->title.guest = setup->guest;
    game->tuning.config = setup->config;
    game->tuning.chosen = text_format("%s", setup->preset ? setup->preset : "");
    match->records = (Records){setup->folder,
                               setup->record,
                               &match->news,
                               &game->tuning.modes,
                               game->tuning.chosen.text,
                               .scores = scores_open(setup->folder.text)};
    match->why.search = rescue_search_new();
    match->own_settings = config_settings(&setup->config);
    match->entropy = setup->entropy;
    match_forget_course(match);
    if (setup->has_seed) {
        match_keep_course(match, setup->seed, setup->physics);
    }
    match->inspects_disputes = setup->inspects_disputes;
    match->mistake.is_wanted = setup->shows_mistake;
    if (!match->records.scores || !match->why.search || !run_init(&match->run, error) ||
        !run_init(&match->rival, error) || !replay_init(&match->loaded, error) ||
        !replay_init(&game->incoming.replay, error)) {
        return error_set(error, "out of memory");
    }
    match->run.aids.autopilot = setup->autopilot;
    match->run.test = (CrashTest){.logs = setup->log_collisions, .student = setup->student};
    load_stored_things(game, setup);
    match_start(match, MATCH_SOLO);
    return true;
}

// A mode is remembered once it is chosen in the window, not when --preset names it.
static void save_preferences(Game *game) {
    if (game->tuning.is_new_choice) {
        game->tuning.is_new_choice = false;
        game->preferences.options.mode = game->tuning.chosen;
        game->preferences.is_unsaved = true;
    }
    preferences_save(&game->preferences, game->match.records.folder.text, &game->match.news);
}

// A match that brought its own settings is about to end, and the player may have tuned them.
static void keep_tuned_course(Game *game) {
    Match *match = &game->match;
    if (match->is_tuned && !match_uses_own_settings(match)) {
        tuning_keep(&game->tuning, match, match->run.settings);
    }
}

void game_close(Game *game) {
    Match *match = &game->match;
    if (match->run.history.count > 0) {
        offer_accept_if_flown(&game->tuning, match);
        records_finish_run(&match->records, &match->run);
        records_catch_up(&match->records);
        keep_tuned_course(game);
        tuning_close(&game->tuning, match);
        save_preferences(game);
    }
    scores_close(match->records.scores);
    rescue_search_free(match->why.search);
    run_free(&match->run);
    run_free(&match->rival);
    replay_free(&match->loaded);
    replay_free(&game->incoming.replay);
}

void game_start(Game *game, MatchKind kind) {
    match_start(&game->match, kind);
    game->screen = kind == MATCH_REPLAY ? SCREEN_VIEWER : SCREEN_READY;
}

// A screen starts afresh, unless the one that it opened is closing and leaving it as it was.
static void change_screen(Game *game, ScreenName next, Ui *ui) {
    ScreenName last = game->screen;
    bool leaves_race = next == SCREEN_TITLE && (last == SCREEN_READY || last == SCREEN_GAME_OVER);
    next = leaves_race && game->last_menu == SCREEN_RUNS ? SCREEN_RUNS : next;
    if (last == SCREEN_PLAY) {
        offer_accept_if_flown(&game->tuning, &game->match);
    } else if (last == SCREEN_CODE) {
        text_field_close(ui);
    }
    if (next == SCREEN_INSPECTOR) {
        notice_clear(&game->match.dispute);
        bool is_over = last == SCREEN_PLAY && game->match.run.now.world.hit;
        inspector_open(&game->inspector, &game->match.run.history,
                       is_over ? SCREEN_GAME_OVER : last);
    } else if (next == SCREEN_OPTIONS) {
        game->options = (OptionsScreen){.opened_from = last};
    } else if (last != SCREEN_INSPECTOR && last != SCREEN_OPTIONS) {
        game->title = (TitleScreen){.guest = game->title.guest};
        game->runs = last == SCREEN_TITLE ? (RunsScreen){0} : game->runs;
        game->modes = (ModesScreen){0};
        game->pause = (PauseScreen){0};
        game->countdown = (CountdownScreen){0};
        game->viewer = (ViewerScreen){0};
    }
    if (!game->match.run.now.world.hit) {
        game->over = (GameOverScreen){0};
    }
    if (next == SCREEN_TITLE || next == SCREEN_RUNS) {
        keep_tuned_course(game);
        game->last_menu = next;
        game->tuner.is_open = false;
        game->match.run.aids = (Aids){0};
        match_start(&game->match, MATCH_SOLO);
    }
    game->screen = next;
    ui_change_screen(ui, next != SCREEN_PLAY);
}

static ScreenName screen_frame(Game *game, Shell *shell) {
    Ui *ui = &shell->ui;
    Match *match = &game->match;
    Viewport *port = &game->port;
    switch (game->screen) {
    case SCREEN_READY:
        return ready_frame(&game->tuner.readout, match, port, ui);
    case SCREEN_PLAY:
        return play_frame(match, port, ui);
    case SCREEN_PAUSE:
        return pause_frame(&game->pause, match, port, ui);
    case SCREEN_COUNTDOWN:
        return countdown_frame(&game->countdown, match, port, ui);
    case SCREEN_RUNS:
        return runs_frame(&game->runs, match, port, ui);
    case SCREEN_MODES:
        return modes_frame(&game->modes, &game->tuning, match, port, ui);
    case SCREEN_CODE:
        return code_frame(&game->code, match, port, ui);
    case SCREEN_OPTIONS:
        return options_frame(&game->options, &game->preferences, &match->news, port, shell);
    case SCREEN_GAME_OVER:
        return game_over_frame(&game->over, match, port, ui);
    case SCREEN_INSPECTOR:
        return inspector_frame(&game->inspector, match, port, ui);
    case SCREEN_VIEWER:
        return viewer_frame(&game->viewer, match, port, ui);
    default:
        return title_frame(&game->title, &game->tuning, match, port, ui);
    }
}

static PanelKind panel_of(const Game *game) {
    if (game->screen == SCREEN_INSPECTOR) {
        return PANEL_INSPECTOR;
    }
    return SCREENS[game->screen].has_tuner && game->tuner.is_open ? PANEL_TUNER : PANEL_NONE;
}

// Whatever was pasted, dropped or typed is opened from the title.
static void open_received(Game *game, Ui *ui) {
    Match *match = &game->match;
    bool is_in_prompt = ui->is_typing && game->screen != SCREEN_CODE;
    if (!SCREENS[game->screen].receives || is_in_prompt) {
        if (ui->input->dropped && ui->input->dropped_is_file) {
            notice_tell(&match->news, "Go to the main menu, and drop it there.");
        }
        return;
    }
    Received received = receive(&game->incoming, &game->code, &match->news, ui);
    if (received == RECEIVED_NOTHING) {
        return;
    }
    notice_clear(&match->news);
    game->last_menu = SCREEN_TITLE;
    change_screen(game, SCREEN_TITLE, ui);
    if (received == RECEIVED_CHALLENGE) {
        game->screen = offer_open(&game->tuning, match, &game->incoming, ui->canvas);
    } else if (received == RECEIVED_SEED) {
        match_keep_course(match, game->incoming.replay.seed, PHYSICS_VERSION);
        game_start(game, MATCH_SOLO);
    } else {
        match_forget_course(match);
        match_start(match, MATCH_SOLO);
    }
}

// A screen that gives way to another has drawn nothing, so the next one draws this frame.
static ScreenName run_screen(Game *game, Shell *shell) {
    Ui *ui = &shell->ui;
    if (SCREENS[game->screen].has_tuner) {
        tuner_update(&game->tuner, &game->tuning, &game->match, ui);
    } else if (game->screen == SCREEN_TITLE && ui_pressed(ui, ACTION_TUNE)) {
        game->tuner.is_open = true;
        return SCREEN_READY;
    }
    viewport_lay_out(&game->port, ui, panel_of(game));
    return screen_frame(game, shell);
}

static const char *caption_of(const Game *game, const Ui *ui) {
    if (ui->is_typing && game->screen != SCREEN_CODE) {
        return "Flappy - Typing";
    }
    if (game->screen == SCREEN_PAUSE && game->pause.shows_tools) {
        return "Flappy - Practice";
    }
    return SCREENS[game->screen].caption;
}

static SceneState frame(void *self, Shell *shell) {
    Game *game = self;
    Match *match = &game->match;
    Ui *ui = &shell->ui;
    ui->look = LIGHT_LOOK;
    if (ui->input->lost_focus) {
        records_catch_up(&match->records);
    }
    game->screen = game->screen < SCREEN_GUEST ? game->screen : SCREEN_TITLE;
    preferences_follow(&game->preferences, shell, &match->news);
    game->port.reduces_motion = game->preferences.options.reduced_motion;
    open_received(game, ui);
    viewport_move_on(&game->port, match, ui);
    for (ScreenName next; (next = run_screen(game, shell)) != game->screen;) {
        change_screen(game, next, ui);
        if (next >= SCREEN_GUEST) {
            return SCENE_DONE;
        }
    }
    records_save_so_far(&match->records, &match->run);
    if (game->port.kind == PANEL_TUNER) {
        tuner_draw(&game->tuner, &game->tuning, match, &game->port, ui);
    }
    notice_draw(&game->tuning.problem, ui->canvas, &game->port.room);
    notice_draw(&match->student_problem, ui->canvas, &game->port.room);
    notice_draw(&match->dispute, ui->canvas, &game->port.room);
    notice_draw(&match->news, ui->canvas, &game->port.room);
    window_set_caption(&shell->window, caption_of(game, ui));
    return ui->is_moving ? SCENE_MOVING : SCENE_STILL;
}

static bool follow_student(Match *match) {
    Error error;
    const StudentCode *code = match->run.test.student;
    StudentNews news = code ? code->poll(code->student, &error) : STUDENT_SAME;
    if (news == STUDENT_BROKEN) {
        error_print(&error);
        notice_hold(&match->student_problem, error.message);
    } else if (news == STUDENT_RELOADED) {
        notice_clear(&match->student_problem);
        match->mistake.is_searched = false;
        notice_tell(&match->news, "Loaded your new rects_hit");
    }
    return news != STUDENT_SAME;
}

static bool poll(void *self) {
    Game *game = self;
    save_preferences(game);
    records_save_so_far(&game->match.records, &game->match.run);
    tuning_show_in_address(&game->tuning, &game->match.own_settings);
    bool has_news = notice_age(&game->match.news);
    has_news |= notice_age(&game->match.dispute);
    has_news |= tuning_follow_file(&game->tuning, &game->match);
    has_news |= follow_student(&game->match);
    return has_news;
}

Scene game_scene(Game *game) {
    return (Scene){game, frame, poll};
}
