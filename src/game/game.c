#include "game/game.h"

static const struct {
    const char *caption; // for the window's title bar
    bool has_tuner;
} SCREENS[] = {
    [SCREEN_TITLE] = {"Flappy", false},
    [SCREEN_READY] = {"Flappy - Get ready", true},
    [SCREEN_PLAY] = {"Flappy - Playing", true},
    [SCREEN_PAUSE] = {"Flappy - Paused", true},
    [SCREEN_GAME_OVER] = {"Flappy - Game over", true},
    [SCREEN_INSPECTOR] = {"Flappy - Inspector", false},
    [SCREEN_VIEWER] = {"Flappy - Replay", false},
};

bool game_open(Game *game, const GameSetup *setup, Error *error) {
    Match *match = &game->match;
    *game = (Game){.tuning = tuning_start(&setup->config, setup->preset)};
    *match = (Match){
        .records = {setup->folder, setup->record, &match->news},
        .own_settings = config_settings(&setup->config),
        .next_seed = setup->has_seed ? setup->seed : 0,
        .entropy = setup->entropy,
        .keeps_seed = setup->has_seed,
    };
    if (!run_init(&match->run, error) || !run_init(&match->rival, error) ||
        !replay_init(&match->loaded, error)) {
        return false;
    }
    match->records.scores = scores_open(setup->folder.text);
    if (!match->records.scores) {
        return error_set(error, "out of memory");
    }
    records_catch_up(&match->records);
    match->run.aids.autopilot = setup->autopilot;
    match->run.test = (CrashTest){.logs = setup->log_collisions, .student = setup->student};
    match_start(match, MATCH_SOLO);
    return true;
}

void game_close(Game *game) {
    Match *match = &game->match;
    records_finish_run(&match->records, &match->run);
    if (match->records.scores) {
        records_catch_up(&match->records);
    }
    scores_close(match->records.scores);
    run_free(&match->run);
    run_free(&match->rival);
    replay_free(&match->loaded);
}

void game_start(Game *game, MatchKind kind) {
    match_start(&game->match, kind);
    game->screen = kind == MATCH_REPLAY ? SCREEN_VIEWER : SCREEN_READY;
}

// A screen starts afresh, unless the inspector is closing and leaving it as it was.
static void change_screen(Game *game, ScreenName next, Ui *ui) {
    if (next == SCREEN_INSPECTOR) {
        inspector_open(&game->inspector, &game->match.run.history, game->screen);
    } else if (game->screen != SCREEN_INSPECTOR) {
        game->title = (TitleScreen){0};
        game->pause = (PauseScreen){0};
        game->over = (GameOverScreen){0};
        game->viewer = (ViewerScreen){0};
    }
    if (next == SCREEN_TITLE) {
        game->tuner.is_open = false;
        game->match.run.aids = (Aids){0};
        match_start(&game->match, MATCH_SOLO);
    }
    game->screen = next;
    ui_change_screen(ui, next != SCREEN_PLAY);
}

static ScreenName screen_frame(Game *game, Ui *ui) {
    Match *match = &game->match;
    Viewport *port = &game->port;
    switch (game->screen) {
    case SCREEN_READY:
        return ready_frame(match, port, ui);
    case SCREEN_PLAY:
        return play_frame(match, port, ui);
    case SCREEN_PAUSE:
        return pause_frame(&game->pause, match, port, ui);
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

// A screen that gives way to another has drawn nothing, so the next one draws this frame.
static ScreenName run_screen(Game *game, Ui *ui) {
    bool has_tuner = SCREENS[game->screen].has_tuner;
    if (has_tuner) {
        tuner_update(&game->tuner, &game->tuning, &game->match, ui);
    } else if (game->screen == SCREEN_TITLE && ui_pressed(ui, ACTION_TUNE)) {
        game->tuner.is_open = true;
        return SCREEN_READY;
    }
    viewport_lay_out(&game->port, ui,
                     game->screen == SCREEN_INSPECTOR   ? PANEL_INSPECTOR
                     : has_tuner && game->tuner.is_open ? PANEL_TUNER
                                                        : PANEL_NONE);
    return screen_frame(game, ui);
}

static SceneState frame(void *self, Shell *shell) {
    Game *game = self;
    Match *match = &game->match;
    Ui *ui = &shell->ui;
    ui->look = LIGHT_LOOK;
    if (shell->frames > 0 && shell->audio.muted != game->was_muted) {
        notice_tell(&match->news, shell->audio.muted ? "Sound off" : "Sound on");
    }
    game->was_muted = shell->audio.muted;
    if (ui->input->lost_focus) {
        records_save_so_far(&match->records, &match->run);
    }
    game->screen = game->screen < SCREEN_LESSONS ? game->screen : SCREEN_TITLE;
    viewport_move_on(&game->port, &match->run, ui);
    for (ScreenName next; (next = run_screen(game, ui)) != game->screen;) {
        change_screen(game, next, ui);
        if (next >= SCREEN_LESSONS) {
            return SCENE_DONE;
        }
    }
    if (game->port.kind == PANEL_TUNER) {
        tuner_draw(&game->tuner, match, &game->port, ui);
    }
    notice_draw(&game->tuning.problem, ui->canvas, &game->port.room);
    notice_draw(&match->student_problem, ui->canvas, &game->port.room);
    notice_draw(&match->news, ui->canvas, &game->port.room);
    bool has_tools = game->screen == SCREEN_PAUSE && game->pause.shows_tools;
    window_set_caption(&shell->window,
                       has_tools ? "Flappy - Practice" : SCREENS[game->screen].caption);
    return ui->is_moving ? SCENE_MOVING : SCENE_STILL;
}

static bool follow_student(Match *match) {
    Error error;
    Student *student = match->run.test.student;
    StudentNews news = student ? student_poll(student, &error) : STUDENT_SAME;
    if (news == STUDENT_BROKEN) {
        error_print(&error);
        notice_hold(&match->student_problem, error.message);
    } else if (news == STUDENT_RELOADED) {
        notice_clear(&match->student_problem);
        notice_tell(&match->news, "Loaded your new rects_hit");
    }
    return news != STUDENT_SAME;
}

static bool poll(void *self) {
    Game *game = self;
    bool has_news = notice_age(&game->match.news);
    has_news |= tuning_follow_file(&game->tuning, &game->match);
    has_news |= follow_student(&game->match);
    return has_news;
}

Scene game_scene(Game *game) {
    return (Scene){game, frame, poll};
}
