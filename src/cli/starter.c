#include "base/array.h"
#include "cli/command.h"
#include "cli/handout.h"
#include "platform/files.h"

#include <errno.h>

static const char *const ASSETS[] = {
    "starter/day.svg",        "starter/pipe.svg",      "starter/bird-up.svg",
    "starter/bird-level.svg", "starter/bird-down.svg", "fonts/Quicksand-Bold.ttf",
    "fonts/OFL.txt",
};

static bool hand_out_all(const char *folder, Error *error) {
    Path assets = path_join(folder, "assets");
    bool written = make_folders(assets.text, error);
    for (int i = 0; written && i < COUNT_OF(ASSETS); i++) {
        written = hand_out(assets.text, ASSETS[i], error);
    }
    return written && hand_out(folder, "starter/Makefile", error) &&
           hand_out(folder, "starter/flappy.c", error);
}

static Status run(const Args *args, Error *error) {
    if (args->operand_count != 1 || !args->operands[0][0]) {
        error_set(error, "name one folder to put the game in: flappy starter DIR");
        return STATUS_BAD_INPUT;
    }
    const char *folder = args->operands[0];
    Path source = path_join(folder, "flappy.c");
    bool had_source = file_exists(source.text);
    Path makefile = path_join(folder, "Makefile");
    bool had_makefile = file_exists(makefile.text);
    if (!hand_out_all(folder, error)) {
        return errno == ENOTDIR ? STATUS_BAD_INPUT : STATUS_FAILED;
    }
    if (had_source || had_makefile) {
        error_set(error,
                  "%s already exists and was left as it is; for a fresh copy, name another folder",
                  had_source ? source.text : makefile.text);
        return STATUS_BAD_INPUT;
    }
    printf("Wrote %s, its Makefile and its assets. To play, run this in its folder:\n"
           "    make run\n",
           source.text);
    return STATUS_DONE;
}

const Command COMMAND_STARTER = {
    .name = "starter",
    .operands = "DIR",
    .summary = "Hand out the whole game as one C file",
    .details = "Writes flappy.c, a Makefile and assets/. It makes DIR if need be, and never\n"
               "overwrites a file. Building it needs only SDL2, SDL2_image and SDL2_ttf.",
    .run = run,
};
