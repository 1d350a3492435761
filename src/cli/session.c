#include "cli/session.h"

#include "base/random.h"
#include "classroom/lessons/book.h"
#include "cli/game_options.h"
#include "cli/window_options.h"
#include "platform/os.h"
#include "store/replay_file.h"

#include <stdlib.h>
#include <time.h>

typedef struct {
    Shell shell;
    Game game;
    LessonBook *book; // NULL until the lessons are first opened
    bool is_in_lessons;
} Session;

static Scene current_scene(Session *session) {
    return session->is_in_lessons ? lesson_book_scene(session->book) : game_scene(&session->game);
}

static SceneState frame(void *self, Shell *shell) {
    Session *session = self;
    Scene scene = current_scene(session);
    if (!session->book) {
        os_set_address("");
    }
    SceneState state = scene.frame(scene.self, shell);
    if (state != SCENE_DONE || session->game.screen == SCREEN_QUIT) {
        return state;
    }
    session->book = session->book ? session->book : lesson_book_new();
    session->is_in_lessons = !session->is_in_lessons && session->book;
    ui_change_screen(&shell->ui, true);
    canvas_begin(&shell->canvas);
    return frame(session, shell);
}

static bool poll(void *self) {
    Scene scene = current_scene(self);
    return scene.poll && scene.poll(scene.self);
}

static bool read_setup(const Args *args, GameSetup *setup, Error *error) {
    GameOptions options;
    if (!game_options_read(args, &options, error)) {
        return false;
    }
    *setup = (GameSetup){
        .config = options.config,
        .preset = args_value(args, "preset"),
        .has_seed = options.has_seed,
        .seed = options.seed,
        .uses_last_mode = !args_flag(args, "preset") && !args_flag(args, "set") &&
                          !args_flag(args, "config") && !options.has_seed,
        .autopilot = args_flag(args, "autopilot"),
        .log_collisions = args_flag(args, "log-collisions"),
        .inspects_disputes = args_flag(args, "inspect"),
        .shows_mistake = args_flag(args, "show-mistake"),
        .guest = LESSONS_MENU_ENTRY,
        .record = args_value(args, "record"),
        .folder = path_user_folder(),
        .entropy = hash_int((uint64_t)time(NULL), SDL_GetPerformanceCounter()),
    };
    return true;
}

static void print_stats(const Session *session) {
    Stats stats = session->game.match.run.stats;
    printf("{\"frames\": %d, \"ticks\": %d, \"seconds\": %.3f, \"flaps\": %d, \"score\": %d, "
           "\"runs\": %d, \"best\": %d}\n",
           session->shell.frames, stats.ticks, stats.seconds, stats.flaps, stats.score, stats.runs,
           session->game.match.records.best);
}

static void mention_unused_options(Game *game, const Args *args) {
    if (args_flag(args, "seed") || args_flag(args, "set") || args_flag(args, "preset")) {
        Error note = {
            "This course has its own seed and settings. Yours apply to Play, in the menu."};
        error_print(&note);
        notice_tell(&game->match.news, note.message);
    }
}

static Status open_window(Session *session, const Args *args, MatchKind kind, const char *replay,
                          Error *error) {
    Game *game = &session->game;
    ShellOptions options;
    World rerun;
    if (!window_options_read(args, &options, error) ||
        (replay && !replay_load(&game->match.loaded, replay, error))) {
        return STATUS_BAD_INPUT;
    }
    if (replay && !replay_verify(&game->match.loaded, &rerun, error)) {
        error_prefix(error, "%s: ", replay);
        return STATUS_FAILED;
    }
    const PlayerOptions *stored = &game->preferences.options;
    if (!args_flag(args, "size")) {
        options.window.fullscreen |= stored->fullscreen;
        options.window.width = stored->window_width ? stored->window_width : options.window.width;
        options.window.height =
            stored->window_height ? stored->window_height : options.window.height;
    }
    if (!shell_open(&session->shell, &options, error)) {
        return STATUS_FAILED;
    }
    if (kind != MATCH_SOLO && kind != MATCH_TWO_PLAYERS) {
        mention_unused_options(game, args);
    }
    if (kind != MATCH_SOLO || game->match.run.aids.autopilot || game->match.run.test.student) {
        game_start(game, kind);
    }
    shell_run(&session->shell, (Scene){session, frame, poll});
    return STATUS_DONE;
}

Status session_run(const Args *args, MatchKind kind, const char *replay, const StudentCode *student,
                   Error *error) {
    GameSetup setup;
    if (!read_setup(args, &setup, error)) {
        return STATUS_BAD_INPUT;
    }
    setup.student = student;
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        error_set(error, "out of memory");
        return STATUS_FAILED;
    }
    Status status = game_open(&session->game, &setup, error)
                        ? open_window(session, args, kind, replay, error)
                        : STATUS_FAILED;
    lesson_book_free(session->book);
    game_close(&session->game);
    shell_close(&session->shell);
    if (status == STATUS_DONE && args_flag(args, "stats")) {
        print_stats(session);
    }
    status = session->game.match.records.record_failed ? STATUS_FAILED : status;
    free(session);
    return status;
}
