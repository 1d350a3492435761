// Sharing and opening in the window, the daily card, and the progress that the screens show.
#include "support/rig.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <stdlib.h>

// SDL has a clipboard only while it has a video driver.
static Phrase share(Rig *rig) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    rig_choose(rig, "Share");
    char *text = SDL_GetClipboardText();
    Phrase line = text_format("%s", text);
    SDL_free(text);
    return line;
}

static void drop(Rig *rig, Uint32 type, const char *text) {
    SDL_Event event = {.drop.type = type};
    SDL_asprintf(&event.drop.file, "%s", text);
    rig_event(rig, event);
    rig_frame(rig, 0);
}

static void drop_code(Rig *rig, const Challenge *challenge) {
    Error error;
    char *code = challenge_to_code(challenge, &error);
    drop(rig, SDL_DROPTEXT, code);
    free(code);
}

static void drop_mode(Rig *rig, const char *name, double gap) {
    Challenge mode = {CHALLENGE_MODE, text_format("%s", name), {.settings = settings_default()}};
    mode.replay.settings.gap = gap;
    drop_code(rig, &mode);
}

static void a_shared_run_is_pasted_and_raced(void **state) {
    Rig *rig = *state;
    const Match *match = &rig->game.match;
    rig_play(rig, 1);
    uint64_t hash = match->run.now.world.hash;
    Phrase line = share(rig);
    assert_contains(line.text, "Flappy, classic: I scored 1. Race me: flpy");
    rig_press(rig, SDLK_ESCAPE);
    rig_choose(rig, "Your runs");
    assert_string_equal(share(rig).text, line.text);
    rig_press(rig, SDLK_ESCAPE);
    rig_press(rig, KEY_CTRL | SDLK_v);
    assert_true(match->kind == MATCH_GHOST && match->loaded.outcome.hash == hash);
    rig_play(rig, 0);
    assert_non_null(rig_find(rig, "Ghost wins"));

    drop(rig, SDL_DROPTEXT, text_format("%.*s", (int)strlen(line.text) - 1, line.text).text);
    assert_true(rig_find(rig, "cut short") && rig_find(rig, "Ghost wins"));
    assert_int_equal(match->loaded.outcome.hash, hash);
}

static void a_practice_run_shares_only_its_course(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    rig_press(rig, KEY_SHIFT | SDLK_s);
    rig_frame(rig, FRAME);
    rig_press(rig, KEY_SHIFT | SDLK_s);
    rig_crash(rig);
    rig_frame(rig, 2);
    assert_contains(share(rig).text, "Try course 1:");
    match_forget_course(&rig->game.match);
    rig_press(rig, KEY_CTRL | SDLK_v);
    assert_true(rig->game.match.kind == MATCH_SOLO && rig_find(rig, "Seed 1"));
}

static void a_mode_is_kept_only_once_flown_and_replaces_none(void **state) {
    Rig *rig = *state;
    const char *name = "A name of thirty-two letters: éé";
    drop_mode(rig, "Wide", 130);
    assert_non_null(rig_find(rig, "Mode: Wide"));
    rig_press(rig, SDLK_TAB);
    assert_contains(share(rig).text, "Flappy, Wide. Try this mode: flpy");
    rig_reopen(rig);
    assert_false(file_exists(rig_file(rig, "modes.txt").text));

    const char *const names[] = {"Wide", "wide", "Moon", "daily", "月", name, name, "Again"};
    for (int i = 0; i < 8; i++) {
        drop_mode(rig, names[i], 130 + i % 7);
        rig_take_off(rig);
        rig_press(rig, SDLK_p);
        rig_press(rig, SDLK_ESCAPE);
    }
    assert_string_equal(scratch_read(rig_file(rig, "modes.txt")),
                        "flappy-modes 1\n"
                        "mode pipes.gap=130 name Wide end\n"
                        "mode pipes.gap=131 name wide 1 end\n"
                        "mode pipes.gap=132 name Moon 1 end\n"
                        "mode pipes.gap=133 name daily 1 end\n"
                        "mode pipes.gap=134 name shared end\n"
                        "mode pipes.gap=135 name A name of thirty-two letters: éé end\n"
                        "mode pipes.gap=136 name A name of thirty-two letters 1 end\n");
    assert_non_null(rig_find(rig, "Mode: Wide"));
}

static void a_name_that_is_itself_a_code_is_not_passed_on(void **state) {
    Rig *rig = *state;
    drop_mode(rig, "flpyMBAAB279OC1BwEaHczD", 130); // the name is a mode with a gap of 50
    rig_press(rig, SDLK_TAB);
    drop(rig, SDL_DROPTEXT, share(rig).text);
    assert_near(rig->game.match.own_settings.gap, 130, 0);
}

static void the_mode_in_force_keeps_its_name_when_a_run_brings_another(void **state) {
    Rig *rig = *state;
    Challenge run = {CHALLENGE_RUN, {"Narrow"}, {.settings = settings_default()}};
    run.replay.physics = PHYSICS_VERSION;
    run.replay.settings.gap = 90;
    drop_mode(rig, "Wide", 130);
    drop_code(rig, &run);
    assert_non_null(rig_find(rig, "“Narrow” is a new mode"));
    rig_press(rig, SDLK_ESCAPE);
    assert_non_null(rig_find(rig, "Mode: Wide"));
}

static void unsaved_settings_outlast_a_friends_mode(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_RIGHT);
    drop_mode(rig, "Wide", 130);
    assert_contains(scratch_read(rig_file(rig, "modes.txt")), "pipes.speed=126 name tuned 1");
    assert_true(rig_find(rig, "“tuned 1”") && rig_find(rig, "Mode: Wide"));
}

static void a_dropped_file_opens_unless_a_run_is_under_way(void **state) {
    Rig *rig = *state;
    Path ini = rig_file(rig, "Floaty.INI");
    scratch_write(ini, "[bird]\ngravity = fast\n");
    drop(rig, SDL_DROPFILE, ini.text);
    assert_non_null(rig_find(rig, "Not opened: Floaty.INI:2:"));
    scratch_write(ini, "[bird]\ngravity = 700\n");
    drop(rig, SDL_DROPFILE, ini.text);
    assert_non_null(rig_find(rig, "Mode: Floaty"));
    drop(rig, SDL_DROPFILE, "tests/fixtures/v1/best.replay");
    assert_int_equal(rig->game.match.kind, MATCH_GHOST);
    rig_take_off(rig);
    drop(rig, SDL_DROPFILE, ini.text);
    assert_int_equal(rig->game.screen, SCREEN_PLAY);
}

static void a_seed_is_typed_and_cleared(void **state) {
    Rig *rig = *state;
    const Match *match = &rig->game.match;
    rig_choose(rig, "Code or seed");
    rig_type(rig, "12x");
    rig_press(rig, SDLK_RETURN);
    rig_frame(rig, 0);
    assert_non_null(rig_find(rig, "neither a code nor a seed"));
    rig_press(rig, SDLK_BACKSPACE);
    rig_press(rig, SDLK_RETURN);
    rig_frame(rig, 0);
    rig_play(rig, 0);
    assert_int_equal(match->run.now.world.seed, 12);
    rig_press(rig, SDLK_ESCAPE);
    rig_press(rig, SDLK_c);
    rig_press(rig, SDLK_BACKSPACE);
    rig_press(rig, SDLK_RETURN);
    rig_frame(rig, 0);
    assert_true(rig->game.screen == SCREEN_TITLE && !match->keeps_seed && !rig_find(rig, "Seed"));
}

static void the_daily_course_counts_attempts_and_has_its_best_as_a_ghost(void **state) {
    Rig *rig = *state;
    const Match *match = &rig->game.match;
    rig_choose(rig, "Daily course");
    Phrase date = date_text((int)match->run.replay.seed);
    assert_non_null(rig_find(rig, date.text));
    rig_play(rig, 0);
    rig_press(rig, SDLK_RETURN);
    assert_false(match->has_ghost);
    rig_play(rig, 1);
    uint64_t hash = match->run.now.world.hash;
    rig_reopen(rig);
    rig_choose(rig, "Daily course");
    assert_true(match->has_ghost && match->loaded.outcome.hash == hash);
    assert_contains(
        share(rig).text,
        text_format("daily %s: I scored 1 in 2 attempts, with a 1-day streak", date.text).text);
    rig_play(rig, 0);
    assert_int_equal(match->rival.now.world.tick, match->run.now.world.tick);
    assert_int_equal(match->records.scores->top.count, 1);
}

static void a_code_of_an_earlier_day_leaves_that_day_as_it_was(void **state) {
    Rig *rig = *state;
    const char *days = "flappy-daily 2\nday 20200101 1 1 end\n";
    Challenge course = {
        CHALLENGE_COURSE,
        .replay = {.settings = settings_default(), .seed = 20200101, .physics = PHYSICS_VERSION}};
    scratch_write(rig_file(rig, "daily.txt"), days);
    rig_reopen(rig);
    drop_code(rig, &course);
    rig_play(rig, 2);
    assert_int_equal(rig->game.match.run.now.world.seed, 20200101);
    assert_string_equal(scratch_read(rig_file(rig, "daily.txt")), days);
    assert_int_equal(scores_best(rig->game.match.records.scores, &course.replay.settings),
                     rig->game.match.run.now.world.score);
}

static void a_best_shows_on_the_course_the_card_and_the_list_of_modes(void **state) {
    Rig *rig = *state;
    scratch_write(rig_file(rig, "scores.txt"),
                  "flappy-scores 1\nbest 13 end\nbest 2 pipes.gap=130 end\n");
    rig_reopen(rig);
    rig_play(rig, 0);
    assert_true(rig_find(rig, "Silver at 20") && !rig_find(rig, "Best 13"));
    drop_mode(rig, "Wide", 130);
    rig_take_off(rig);
    rig_score(rig, 2);
    double x = rig_place_of(rig, "Best 2").x;
    assert_near(x, BIRD_X + 157.0 / 2, 4); // half way to the next pipe
    rig_press(rig, SDLK_p);
    rig_press(rig, SDLK_ESCAPE);
    rig_choose(rig, "Mode: Wide");
    assert_true(rig_find(rig, "Best 13") && rig_find(rig, "Best 2"));
    rig_choose(rig, "moon");
    assert_non_null(rig_find(rig, "Mode: moon"));
}

static void restart_keeps_the_score_so_far(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    rig_score(rig, 1);
    rig_press(rig, SDLK_p);
    rig_choose(rig, "Restart");
    assert_true(rig->game.screen == SCREEN_READY && rig->game.match.run.now.world.tick == 0);
    assert_int_equal(rig->game.match.records.best, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        phone_test(a_shared_run_is_pasted_and_raced),
        phone_test(a_practice_run_shares_only_its_course),
        phone_test(a_mode_is_kept_only_once_flown_and_replaces_none),
        phone_test(a_name_that_is_itself_a_code_is_not_passed_on),
        phone_test(the_mode_in_force_keeps_its_name_when_a_run_brings_another),
        phone_test(unsaved_settings_outlast_a_friends_mode),
        phone_test(a_dropped_file_opens_unless_a_run_is_under_way),
        phone_test(a_seed_is_typed_and_cleared),
        phone_test(the_daily_course_counts_attempts_and_has_its_best_as_a_ghost),
        phone_test(a_code_of_an_earlier_day_leaves_that_day_as_it_was),
        phone_test(a_best_shows_on_the_course_the_card_and_the_list_of_modes),
        phone_test(restart_keeps_the_score_so_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
