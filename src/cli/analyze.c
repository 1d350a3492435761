#include "cli/game_options.h"
#include "pilot/analysis.h"
#include "pilot/survival.h"

#include <stdio.h>

static void print_number(const char *key, double value) {
    printf(", \"%s\": %s", key, text_rounded(value, 3).text);
}

// The sentences hold nothing that JSON would have to escape.
static void print_analysis(const Analysis *analysis) {
    printf("{\"passable\": %s", analysis->passable ? "true" : "false");
    if (!analysis->passable) {
        printf(", \"reason\": \"%s\"", analysis->reason.text);
    }
    printf(", \"impossible\": %s", analysis->impossible ? "true" : "false");
    print_number("passable_up_to", analysis->passable_up_to);
    print_number("flap_height", analysis->flap_height);
    print_number("flap_seconds", analysis->flap_seconds);
    print_number("seconds_between_pipes", analysis->seconds_between_pipes);
    print_number("slack_ms", analysis->slack_ms);
    print_number("max_climb", analysis->max_climb);
    print_number("max_drop", analysis->max_drop);
    print_number("step_length", analysis->step_length);
    print_number("tunnel_speed", analysis->tunnel_speed);
    printf(", \"can_tunnel\": %s", analysis->can_tunnel ? "true" : "false");
    if (analysis->can_tunnel || analysis->will_tunnel) {
        printf(", \"advice\": \"Above %s px/s a step can jump a pipe; "
               "set collision.method = swept.\"",
               text_rounded(analysis->tunnel_speed, 1).text);
    }
}

static void print_typical_scores(const Settings *settings) {
    printf(", \"typical_score\": {");
    for (PlayerLevel level = BEGINNER; level < PLAYER_LEVELS; level++) {
        const PlayerSkill *skill = &PLAYER_SKILLS[level];
        printf("%s\"%s\": %d", level == BEGINNER ? "" : ", ", skill->name,
               survival_typical_score(settings, skill->spread));
    }
    printf("}");
}

static Status run(const Args *args, Error *error) {
    GameOptions options;
    if (!game_options_read(args, &options, error)) {
        return STATUS_BAD_INPUT;
    }
    Analysis analysis = analysis_of(&options.settings);
    print_analysis(&analysis);
    print_typical_scores(&options.settings);
    puts("}");
    return STATUS_DONE;
}

const Command COMMAND_ANALYZE = {
    .name = "analyze",
    .summary = "Say whether the settings can be flown, and how hard they are",
    .details = "Prints one JSON line. The answer does not depend on the seed.",
    .shared_options = {GAME_OPTIONS},
    .run = run,
};
