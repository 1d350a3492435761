#include "cli/game_options.h"
#include "settings/ini_file.h"

// It reads nothing, since the path is most needed when the file is broken.
static Status print_path(const Args *args, Error *error) {
    Path path = config_path(args_value(args, "config"));
    if (!path.text[0]) {
        error_set(error, "there is no home folder to keep flappy.ini in");
        return STATUS_FAILED;
    }
    printf("%s\n", path.text);
    return STATUS_DONE;
}

static Status run(const Args *args, Error *error) {
    if (args_flag(args, "path")) {
        return print_path(args, error);
    }
    GameOptions options;
    if (!game_options_read(args, &options, error)) {
        return STATUS_BAD_INPUT;
    }
    ini_file_print(stdout, &options.settings);
    return STATUS_DONE;
}

const Command COMMAND_CONFIG = {
    .name = "config",
    .summary = "Print the settings in force as an INI file",
    .options = (const Option[]){{"path", NULL, "Print where the INI file belongs instead"}, {0}},
    .shared_options = {GAME_OPTIONS},
    .run = run,
};
