#include "cli/game_options.h"
#include "settings/ini_file.h"

static Status run(const Args *args, Error *error) {
    GameOptions options;
    if (!game_options_read(args, &options, error)) {
        return STATUS_BAD_INPUT;
    }
    if (!args_flag(args, "path")) {
        ini_file_print(stdout, &options.settings);
    } else if (options.config.path.text[0]) {
        printf("%s\n", options.config.path.text);
    } else {
        error_set(error, "there is no home folder to keep flappy.ini in");
        return STATUS_FAILED;
    }
    return STATUS_DONE;
}

const Command COMMAND_CONFIG = {
    .name = "config",
    .summary = "Print the settings in force as an INI file",
    .options = (const Option[]){{"path", NULL, "Print where the INI file belongs instead"}, {0}},
    .shared_options = {GAME_OPTIONS},
    .run = run,
};
