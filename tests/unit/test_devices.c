#include "platform/audio.h"
#include "support/unit.h"
#include "ui/shell.h"

#include <stdlib.h>

static void pump(Input *input) {
    input_clear(input);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        input_add(input, &event, 1);
    }
}

static void a_controller_works_after_being_plugged_in_again_and_again(void **state) {
    Input input = {0};
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    for (int plug = 0; plug < 3; plug++) {
        int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
        pump(&input);
        SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(id), 0, SDL_PRESSED);
        pump(&input);
        assert_true(input.key_count == 1 &&
                    binding_has(&DEFAULT_BINDINGS[ACTION_FLAP], input.keys[0]));
        SDL_JoystickDetachVirtual(index);
        pump(&input);
        assert_true(input.lost_focus);
        assert_null(SDL_GameControllerFromInstanceID(id));
    }
    SDL_Quit();
}

static void the_mouse_is_scaled_to_pixels_on_a_dense_screen(void **state) {
    Input input = {0};
    input_add(&input, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 10, .y = 7}}, 2);
    assert_near(input.pointers[MOUSE].at.x, 20, 0);
    assert_near(input.pointers[MOUSE].at.y, 14, 0);
}

static void every_sound_is_audible_unclipped_and_free_of_clicks_at_its_ends(void **state) {
    static Sint16 samples[AUDIO_RATE];
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        Audio audio = {0};
        audio_play(&audio, sound);
        int length = audio.remaining[sound];
        audio_mix(&audio, samples, AUDIO_RATE);
        int peak = 0;
        for (int i = 0; i < length; i++) {
            peak = SDL_max(peak, abs(samples[i]));
        }
        assert_in_range(peak, 3000, 28000);
        assert_in_range(abs(samples[0]) + abs(samples[length - 1]), 0, 20);
        assert_int_equal(audio.remaining[sound], 0);
    }
}

// Takes the speaker away, brings it back, and ends once it plays again.
static SceneState unplug_speaker(void *has_stopped, Shell *shell) {
    bool is_playing = SDL_GetAudioDeviceStatus(shell->audio.device) == SDL_AUDIO_PLAYING;
    if (shell->audio.was_open && !is_playing) {
        *(bool *)has_stopped = true;
        SDL_setenv("SDL_DISKAUDIOFILE", "/dev/null", true);
        shell->next_speaker_check = 0;
    }
    return *(bool *)has_stopped && is_playing ? SCENE_DONE : SCENE_MOVING;
}

// SDL's disk driver takes a write that fails for a device that has gone.
static void sound_comes_back_after_its_device_does(void **state) {
    static Shell shell;
    ShellOptions options = {.window = {64, 64, .offscreen = true, .fps = 200}, .quit_after = 30};
    bool has_stopped = false;
    Error error;
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/full", true);
    assert_true(shell_open(&shell, &options, &error));
    shell_run(&shell, (Scene){&has_stopped, .frame = unplug_speaker});
    assert_true(has_stopped);
    assert_int_equal(SDL_GetAudioDeviceStatus(shell.audio.device), SDL_AUDIO_PLAYING);
    shell_close(&shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_controller_works_after_being_plugged_in_again_and_again),
        cmocka_unit_test(the_mouse_is_scaled_to_pixels_on_a_dense_screen),
        cmocka_unit_test(every_sound_is_audible_unclipped_and_free_of_clicks_at_its_ends),
        cmocka_unit_test(sound_comes_back_after_its_device_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
