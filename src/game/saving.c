#include "game/saving.h"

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

static void save_best(Game *game) {
    Error error;
    ScoresResult result = scores_submit(game->setup.folder.text, &game->run.replay, &error);
    if (result == SCORES_FAILED) {
        report_once(game, &error);
    } else if (result == SCORES_RESCUED) {
        report(game, &error);
    }
}

// A student's code can fly a run that the library would not repeat.
static bool is_repeatable(const Game *game) {
    World world;
    Error error;
    return !game->judge.student || replay_verify(&game->run.replay, &world, &error);
}

static void save_to_folder(Game *game, bool repeatable) {
    Error error;
    if (!game->setup.folder.text[0]) {
        error_set(&error, "there is no home folder to write in, so nothing will be saved");
        report_once(game, &error);
        return;
    }
    if (game->is_new_best) {
        save_best(game);
    }
    if (repeatable && !replay_save(&game->run.replay, saving_last_replay(game).text, &error)) {
        report_once(game, &error);
    }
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
    int score = game->run.now.world.score;
    game->is_new_best = !game->run.practice && score > game->best;
    if (game->is_new_best) {
        game->best = score;
    }
    bool repeatable = is_repeatable(game);
    save_to_folder(game, repeatable);
    if (game->setup.record) {
        save_record(game, repeatable);
    }
}
