#include "game/saving.h"

#include "store/mode_name.h"
#include "store/replay_file.h"
#include "store/scores.h"

Path saving_last_replay(const Game *game) {
    return path_join(game->setup.folder.text, "last.replay");
}

static void report(Game *game, const Error *error) {
    error_print(error);
    notice_warn(&game->news, error->message);
}

// A folder that can't be written will fail after every run, so that is said only once.
static void report_once(Game *game, const Error *error) {
    if (!game->saving_failed) {
        report(game, error);
    }
    game->saving_failed = true;
}

static bool has_folder(Game *game) {
    if (!game->setup.folder.text[0]) {
        report_once(game,
                    &(Error){"there is no home folder to write in, so nothing will be saved"});
    }
    return game->setup.folder.text[0];
}

static void report_result(Game *game, SaveResult result, const Error *error) {
    if (result == SAVE_FAILED) {
        report_once(game, error);
    } else if (result == SAVE_RESCUED) {
        report(game, error);
    }
}

void saving_catch_up(Game *game) {
    Error error;
    report_result(game, scores_save(game->scores, &error), &error);
}

// Returns whether the run, as it stands, is a new best.
static bool save_best(Game *game) {
    int score = game->run.now.world.score;
    if (game->run.practice || score <= game->best) {
        return false;
    }
    game->best = score;
    Error error;
    report_result(game, scores_submit(game->scores, &game->run.replay, MODE_NAME_CUSTOM, &error),
                  &error);
    return true;
}

void saving_begin_practice(Game *game, const char *why) {
    save_best(game);
    game->run.practice = why;
}

// A student's code can fly a run that the library would not repeat.
static bool is_repeatable(const Game *game) {
    World world;
    Error error;
    return !game->judge.student || replay_verify(&game->run.replay, &world, &error);
}

static void save_record(Game *game, bool repeatable) {
    Error error;
    error_set(&error, "%s: not saved: with the library's test, this run would go differently",
              game->setup.record);
    game->record_failed =
        !repeatable || !replay_save(&game->run.replay, game->setup.record, &error);
    if (game->record_failed) {
        report(game, &error);
    }
}

void saving_finish_run(Game *game) {
    if (!game->is_unsaved) {
        return;
    }
    game->is_unsaved = false;
    game->is_new_best = save_best(game);
    bool repeatable = is_repeatable(game);
    Error error;
    if (repeatable && has_folder(game) &&
        !replay_save(&game->run.replay, saving_last_replay(game).text, &error)) {
        report_once(game, &error);
    }
    if (game->setup.record) {
        save_record(game, repeatable);
    }
}
