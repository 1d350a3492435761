#include "cli/game_options.h"

#include <inttypes.h>
#include <string.h>

const Option GAME_OPTIONS[] = {
    {"config", "FILE", "Read settings from FILE instead of your flappy.ini"},
    {"preset", "NAME", "Then apply a preset: built in, saved by you, an INI file or a code"},
    {"set", "SECTION.KEY=VALUE", "Then change one setting; may be repeated"},
    {"seed", "N", "Fly the course with this number"},
    {0},
};

static bool read_file(const Args *args, Config *config, Error *error) {
    const char *named = args_value(args, "config");
    config->required = named != NULL;
    config->path = config_path(named);
    return config_read(config, error);
}

static bool read_overrides(const Args *args, SettingsLayer *layer, Error *error) {
    for (int i = 0; i < args->option_count; i++) {
        if (strcmp(args->options[i].name, "set") != 0) {
            continue;
        }
        int index;
        double value;
        if (!setting_parse_pair(args->options[i].value, &index, &value, error)) {
            return error_prefix(error, "--set: ");
        }
        layer->line[index] = i + 1;
        settings_put(&layer->values, index, value);
    }
    return true;
}

void game_options_take(GameOptions *options, const Challenge *challenge) {
    options->has_offer = true;
    options->offered = (Mode){challenge->name, challenge->replay.settings};
    options->config.preset = mode_layer(&options->offered);
    options->settings = config_settings(&options->config);
    if (challenge->kind != CHALLENGE_MODE && !options->has_seed) {
        options->has_seed = true;
        options->seed = challenge->replay.seed;
        options->physics = challenge->replay.physics;
    }
}

static bool read_preset(const char *preset, GameOptions *options, Error *error) {
    if (mode_load(preset, &options->config.preset, error)) {
        return true;
    }
    Challenge challenge = {0};
    bool loaded = challenge_is_code(preset) && replay_init(&challenge.replay, error) &&
                  challenge_load(&challenge, preset, error);
    if (loaded) {
        game_options_take(options, &challenge);
    }
    replay_free(&challenge.replay);
    return loaded;
}

bool game_options_read(const Args *args, GameOptions *options, Error *error) {
    const char *preset = args_value(args, "preset");
    const char *seed = args_value(args, "seed");
    *options = (GameOptions){.has_seed = seed != NULL, .seed = 1, .physics = PHYSICS_VERSION};
    if (seed && !text_to_whole(seed, UINT64_MAX, &options->seed)) {
        return error_set(error, "--seed must be a whole number from 0 to %" PRIu64 ", not '%s'",
                         UINT64_MAX, seed);
    }
    Config *config = &options->config;
    if (!read_file(args, config, error) || (preset && !read_preset(preset, options, error)) ||
        !read_overrides(args, &config->overrides, error)) {
        return false;
    }
    options->settings = config_settings(config);
    return true;
}
