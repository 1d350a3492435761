#include "cli/args.h"
#include "cli/handout.h"
#include "platform/files.h"

#include <errno.h>

static Status run(const Args *args, Error *error) {
    if (args->operand_count != 1 || !args->operands[0][0]) {
        error_set(error, "name one folder to put the exercises in: flappy exercises DIR");
        return STATUS_BAD_INPUT;
    }
    const char *folder = args->operands[0];
    bool extra = args_flag(args, "extra");
    const char *handout = extra ? "exercises/extra.c" : "exercises/exercises.c";
    Path work = path_join(folder, path_name(handout));
    bool begun = file_exists(work.text);
    if (!make_folders(folder, error) || !hand_out(folder, "exercises/exercises.h", error) ||
        (extra && !hand_out(folder, "exercises/extra.h", error)) ||
        !hand_out(folder, handout, error)) {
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
           "    flappy check%s\n",
           work.text, extra ? " extra.c" : "");
    if (!extra) {
        printf("For three more afterwards: flappy exercises --extra .\n");
    }
    return STATUS_DONE;
}

const Command COMMAND_EXERCISES = {
    .name = "exercises",
    .operands = "DIR",
    .summary = "Hand out the collision exercises",
    .details =
        "Writes exercises.c, with eight functions to fill in, and exercises.h. It makes DIR\n"
        "if need be, and never overwrites a file. 'flappy check' tests the answers.",
    .options =
        (const Option[]){{"extra", NULL, "Write extra.c, with three optional ones, instead"}, {0}},
    .run = run,
};
