#include "classroom/checker/student.h"
#include "classroom/checker/wrong_flight.h"
#include "cli/game_options.h"
#include "cli/session.h"
#include "cli/window_options.h"

static Status run(const Args *args, Error *error) {
    const char *ghost = args_value(args, "ghost");
    const char *source = args_value(args, "collide-with");
    bool daily = args_flag(args, "daily");
    static const char *const COUNTS[] = {"1", "2", NULL};
    int two_players = 0;
    if (!args_choice(args, "players", COUNTS, &two_players, error)) {
        return STATUS_BAD_INPUT;
    }
    const char *sent = args->operand_count > 0 ? args->operands[0] : NULL;
    if (args->operand_count > 1 || (sent && (ghost || daily))) {
        error_set(
            error,
            "give one code or file, with no --ghost or --daily; put a whole message in quotes");
        return STATUS_BAD_INPUT;
    }
    if (ghost && daily) {
        error_set(error, "--ghost and --daily each choose the course; give only one");
        return STATUS_BAD_INPUT;
    }
    if (two_players && (ghost || daily || source || args_flag(args, "autopilot"))) {
        error_set(error, "--ghost, --daily, --autopilot and --collide-with are for one player");
        return STATUS_BAD_INPUT;
    }
    if (args_flag(args, "inspect") && !source) {
        error_set(error,
                  "--inspect needs --collide-with FILE.c; in any game, I opens the inspector");
        return STATUS_BAD_INPUT;
    }
    if (args_flag(args, "show-mistake") && !source) {
        error_set(error, "--show-mistake needs --collide-with FILE.c");
        return STATUS_BAD_INPUT;
    }
    Student *student = source ? student_open(source, error) : NULL;
    if (source && !student) {
        return student_can_compile() ? STATUS_BAD_INPUT : STATUS_FAILED;
    }
    MatchKind kind = two_players ? MATCH_TWO_PLAYERS : MATCH_SOLO;
    if (ghost) {
        kind = MATCH_GHOST;
    } else if (daily) {
        kind = MATCH_DAILY;
    }
    StudentCode code = {student, student_rects_hit, student_poll, wrong_flight_find};
    Status status = session_run(args, kind, ghost ? ghost : sent, student ? &code : NULL, error);
    student_close(student);
    return status;
}

static const Option OPTIONS[] = {
    {"autopilot", NULL, "Start a run at once, flown by the autopilot"},
    {"daily", NULL, "Fly today's course, the same for everyone"},
    {"players", "1|2", "With 2, race a friend on one keyboard or two controllers"},
    {"ghost", "FILE", "Race a replay or a run's code, on its course and with its settings"},
    {"record", "FILE", "Save the latest run as a replay"},
    {"collide-with", "FILE.c", "Test the pipes with the rects_hit in this file"},
    {"inspect", NULL, "Open the inspector whenever that rects_hit is wrong"},
    {"show-mistake", NULL, "Start with a flight on which it is wrong, if there is one"},
    {"log-collisions", NULL, "Print the edges of the rects as they are tested"},
    {"stats", NULL, "Print a JSON line about the session on exit"},
    {0},
};

const Command COMMAND_PLAY = {
    .name = "play",
    .operands = "[CODE|FILE]",
    .summary = "Play the game",
    .details = "Space flaps, P pauses, Tab opens the tuner and I the crash inspector.\n"
               "A run, as a code or a replay, opens as a ghost to race. A mode, as a code or an "
               "INI file,\n"
               "is offered under its name.",
    .options = OPTIONS,
    .shared_options = {GAME_OPTIONS, WINDOW_OPTIONS},
    .run = run,
};
