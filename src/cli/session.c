#include "cli/session.h"

#include "base/random.h"
#include "classroom/lessons/book.h"
#include "cli/game_options.h"
#include "cli/window_options.h"
#include "game/offer.h"
#include "platform/os.h"

#include <stdlib.h>
#include <time.h>

typedef struct {
    MatchKind kind; // of the first match
    GameOptions options;
    Challenge sent; // what the command line named, if anything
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

static GameSetup setup_from(const Args *args, const GameOptions *options) {
    return (GameSetup){
        .config = options->config,
        .preset = args_value(args, "preset"),
        .has_seed = options->has_seed,
        .seed = options->seed,
        .physics = options->physics,
        .uses_last_mode = !args_flag(args, "preset") && !args_flag(args, "set") &&
                          !args_flag(args, "config") && !options->has_seed && !options->has_offer,
        .autopilot = args_flag(args, "autopilot"),
        .log_collisions = args_flag(args, "log-collisions"),
        .inspects_disputes = args_flag(args, "inspect"),
        .shows_mistake = args_flag(args, "show-mistake"),
        .guest = LESSONS_MENU_ENTRY,
        .record = args_value(args, "record"),
        .folder = path_user_folder(),
        .entropy = hash_int((uint64_t)time(NULL), SDL_GetPerformanceCounter()),
    };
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

// Fills the session's `sent`. A run turns the match into a race, and a mode joins the options.
static Status read_source(Session *session, const Args *args, const char *source, Error *error) {
    Challenge *sent = &session->sent;
    bool needs_run = session->kind == MATCH_GHOST || session->kind == MATCH_REPLAY;
    bool loaded =
        needs_run ? challenge_load_run(sent, source, error) : challenge_load(sent, source, error);
    if (!loaded) {
        return STATUS_BAD_INPUT;
    }
    if (sent->kind != CHALLENGE_RUN) {
        if (args_flag(args, "preset")) {
            error_set(error, "that brings its own mode, so leave out --preset");
            return STATUS_BAD_INPUT;
        }
        game_options_take(&session->options, sent);
        return STATUS_DONE;
    }
    if (session->kind == MATCH_TWO_PLAYERS) {
        error_set(error, "a race against a run is for one player; leave out --players");
        return STATUS_BAD_INPUT;
    }
    World rerun;
    if (!replay_verify(&sent->replay, &rerun, error)) {
        error_prefix(error, "%s: ", source);
        return STATUS_FAILED;
    }
    session->kind = needs_run ? session->kind : MATCH_GHOST;
    return STATUS_DONE;
}

static void start(Session *session, const Args *args) {
    Game *game = &session->game;
    const Canvas *canvas = &session->shell.canvas;
    MatchKind kind = session->kind;
    if (session->options.has_offer) {
        offer_mode(&game->tuning, &game->match, session->options.offered, canvas);
    }
    if (session->sent.kind == CHALLENGE_RUN) {
        offer_open(&game->tuning, &game->match, &session->sent, canvas);
    }
    if (kind != MATCH_SOLO && kind != MATCH_TWO_PLAYERS) {
        mention_unused_options(game, args);
    }
    if (kind != MATCH_SOLO || session->sent.kind == CHALLENGE_COURSE ||
        game->match.run.aids.autopilot || game->match.run.test.student) {
        game_start(game, kind);
    }
}

static Status open_window(Session *session, const Args *args, Error *error) {
    Game *game = &session->game;
    ShellOptions options;
    if (!window_options_read(args, &options, error)) {
        return STATUS_BAD_INPUT;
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
    start(session, args);
    shell_run(&session->shell, (Scene){session, frame, poll});
    return STATUS_DONE;
}

static Status play(Session *session, const Args *args, const StudentCode *student, Error *error) {
    GameSetup setup = setup_from(args, &session->options);
    setup.student = student;
    Status status = game_open(&session->game, &setup, error) ? open_window(session, args, error)
                                                             : STATUS_FAILED;
    lesson_book_free(session->book);
    game_close(&session->game);
    shell_close(&session->shell);
    if (status == STATUS_DONE && args_flag(args, "stats")) {
        print_stats(session);
    }
    return session->game.match.records.record_failed ? STATUS_FAILED : status;
}

Status session_run(const Args *args, MatchKind kind, const char *source, const StudentCode *student,
                   Error *error) {
    Session *session = calloc(1, sizeof *session);
    if (!session || !replay_init(&session->sent.replay, error)) {
        free(session);
        error_set(error, "out of memory");
        return STATUS_FAILED;
    }
    session->kind = kind;
    Status status =
        game_options_read(args, &session->options, error) ? STATUS_DONE : STATUS_BAD_INPUT;
    if (status == STATUS_DONE && source) {
        status = read_source(session, args, source, error);
    }
    if (status == STATUS_DONE) {
        status = play(session, args, student, error);
    }
    replay_free(&session->sent.replay);
    free(session);
    return status;
}
