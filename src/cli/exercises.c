#include "cli/command.h"
#include "cli/handout.h"
#include "platform/files.h"

#include <errno.h>

static Status run(const Args *args, Error *error) {
    if (args->operand_count != 1 || !args->operands[0][0]) {
        error_set(error, "name one folder to put the exercises in: flappy exercises DIR");
        return STATUS_BAD_INPUT;
    }
    const char *folder = args->operands[0];
    Path work = path_join(folder, "exercises.c");
    bool begun = file_exists(work.text);
    if (!make_folders(folder, error) || !hand_out(folder, "exercises/exercises.h", error) ||
        !hand_out(folder, "exercises/exercises.c", error)) {
        return errno == ENOTDIR ? STATUS_BAD_INPUT : STATUS_FAILED;
    }
    if (begun) {
        error_set(error,
                  "%s already exists and was left as it is; for a fresh one, name another "
                  "folder",
                  work.text);
        return STATUS_BAD_INPUT;
    }
    printf("Wrote %s. Open it in an editor; after each exercise, run this in its folder:\n"
           "    flappy check exercises.c\n",
           work.text);
    return STATUS_DONE;
}

const Command COMMAND_EXERCISES = {
    .name = "exercises",
    .operands = "DIR",
    .summary = "Hand out the collision exercises",
    .details =
        "Writes exercises.c, with eight functions to fill in, and exercises.h. It makes DIR\n"
        "if need be, and never overwrites a file. 'flappy check' tests the answers.",
    .run = run,
};
