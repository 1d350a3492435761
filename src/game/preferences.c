#include "game/preferences.h"

#include "ui/rebinding.h"

#include <string.h>

static const Device DEVICES[BOUND_KINDS] = {
    [BOUND_KEYS] = DEVICE_KEYBOARD, [BOUND_BUTTONS] = DEVICE_CONTROLLER};

// One that cannot be used is dropped, so that it is reported only once.
static void apply_bindings(Preferences *preferences, Ui *ui, Notice *news) {
    for (Binding *binding = ui->bindings; binding < ui->bindings + ACTION_COUNT; binding++) {
        for (BindingKind kind = 0; kind < BOUND_KINDS && binding->name; kind++) {
            const char *text = options_binding(&preferences->options, kind, binding->name);
            if (text && !binding_from_text(binding, DEVICES[kind], text)) {
                Error error;
                error_set(&error, "options.ini: '%s' names no key or button, so %s keeps its own",
                          text, binding->name);
                error_print(&error);
                notice_warn(news, error.message);
                options_bind(&preferences->options, kind, binding->name, NULL);
                preferences->as_saved.has_unknown_key = preferences->is_unsaved = true;
            }
        }
    }
}

bool preferences_load(Preferences *preferences, const char *folder, Error *error) {
    bool is_whole = options_load(&preferences->options, folder, error);
    preferences->as_saved = preferences->options;
    preferences->is_unsaved = !is_whole;
    return is_whole;
}

// Starting with --mute changes no option.
static void follow_mute(Preferences *preferences, const Audio *audio, Notice *news) {
    if (audio->muted != preferences->was_muted) {
        preferences->options.muted = preferences->was_muted = audio->muted;
        preferences->is_unsaved = true;
        notice_tell(news, audio->muted ? "Sound off" : "Sound on");
    }
}

void preferences_follow(Preferences *preferences, Shell *shell, Notice *news) {
    PlayerOptions *options = &preferences->options;
    WindowShape now = window_shape(&shell->window);
    WindowShape seen = preferences->seen;
    if (!preferences->is_applied) {
        preferences->is_applied = true;
        audio_set_volume(&shell->audio, options->volume);
        preferences->was_muted = shell->audio.muted = shell->audio.muted || options->muted;
        apply_bindings(preferences, &shell->ui, news);
    } else if (now.is_fullscreen != seen.is_fullscreen) {
        options->fullscreen = now.is_fullscreen;
        preferences->is_unsaved = true;
    } else if (!now.is_fullscreen && (now.width != seen.width || now.height != seen.height)) {
        options->window_width = SDL_clamp(now.width, MIN_WINDOW_SIDE, MAX_WINDOW_SIDE);
        options->window_height = SDL_clamp(now.height, MIN_WINDOW_SIDE, MAX_WINDOW_SIDE);
        preferences->is_unsaved = true;
    }
    preferences->seen = now;
    follow_mute(preferences, &shell->audio, news);
}

void preferences_note_bindings(Preferences *preferences, const Ui *ui) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (BindingKind kind = 0; kind < BOUND_KINDS && ui->bindings[action].name; kind++) {
            Phrase text = binding_to_text(&ui->bindings[action], DEVICES[kind]);
            Phrase usual = binding_to_text(&DEFAULT_BINDINGS[action], DEVICES[kind]);
            options_bind(&preferences->options, kind, ui->bindings[action].name,
                         strcmp(text.text, usual.text) != 0 ? text.text : NULL);
        }
    }
    preferences->is_unsaved = true;
}

void preferences_save(Preferences *preferences, const char *folder, Notice *news) {
    if (!preferences->is_unsaved) {
        return;
    }
    preferences->is_unsaved = false;
    Error error;
    SaveResult result = options_save(&preferences->options, &preferences->as_saved, folder, &error);
    if (result != SAVE_FAILED) {
        preferences->as_saved = preferences->options;
    }
    if (result != SAVE_DONE) {
        error_print(&error);
        notice_warn(news, error.message);
    }
}
