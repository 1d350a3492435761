#include "base/text.h"
#include "classroom/worksheet/sheet.h"
#include "cli/args.h"

#include <inttypes.h>

static Status run(const Args *args, Error *error) {
    const char *text = args_value(args, "seed");
    uint64_t seed = 1;
    if (text && !text_to_whole(text, UINT64_MAX, &seed)) {
        error_set(error, "--seed must be a whole number from 0 to %" PRIu64 ", not '%s'",
                  UINT64_MAX, text);
        return STATUS_BAD_INPUT;
    }
    sheet_print(stdout, seed, args_flag(args, "key"));
    return STATUS_DONE;
}

static const Option OPTIONS[] = {
    {"seed", "N", "Print the sheet with this number (default 1)"},
    {"key", NULL, "Print its answers, with the working"},
    {0},
};

const Command COMMAND_WORKSHEET = {
    .name = "worksheet",
    .summary = "Print a worksheet on collision, as an HTML page",
    .details = "Open the page in a browser and print it: three sides of A4 or Letter, on boxes,\n"
               "circles, and responses and tunnelling. Each seed gives other numbers.\n"
               "\n"
               "Example: flappy worksheet --seed 7 >sheet.html",
    .options = OPTIONS,
    .run = run,
};
