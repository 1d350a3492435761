#include "ui/shell.h"

#include "platform/clock.h"
#include "platform/os.h"

#include <math.h>
#include <string.h>

static const double POLL_SECONDS = 0.25;
static const double SPEAKER_CHECK_SECONDS = 2;

// The system does not count a controller as use, nor a lesson that a class is looking at. So the
// screen saver is held off for this long after the last input.
static const double AWAKE_SECONDS = 60 * 60;

bool shell_open(Shell *shell, const ShellOptions *options, Error *error) {
    *shell = (Shell){.audio.muted = options->muted};
    bool opened = audio_load_skin(&shell->audio, options->assets, error) &&
                  window_open(&shell->window, &options->window, error) &&
                  canvas_open(&shell->canvas, shell->window.renderer, options->assets, error);
    shell->input.device = os_has_touch_screen() ? DEVICE_FINGER : DEVICE_KEYBOARD;
    shell->ui = (Ui){&shell->canvas, &shell->input, &shell->audio, .density = 1};
    memcpy(shell->ui.bindings, DEFAULT_BINDINGS, sizeof DEFAULT_BINDINGS);
    shell->last_frame = clock_now();
    shell->quit_at = options->quit_after > 0 ? clock_now() + options->quit_after : HUGE_VAL;
    return opened;
}

void shell_close(Shell *shell) {
    audio_close(&shell->audio);
    canvas_close(&shell->canvas);
    window_close(&shell->window);
}

// Finding sound cards and controllers can be slow, so it waits until the first frame is showing.
static void open_devices(Shell *shell) {
    audio_open(&shell->audio);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    shell->last_frame = clock_now();
}

SceneState shell_draw(Shell *shell, Scene scene, double elapsed) {
    if (shell->input.lost_textures) {
        canvas_forget(&shell->canvas);
    }
    canvas_begin(&shell->canvas);
    shell->input.window_size = (Point){shell->canvas.width, shell->canvas.height};
    ui_begin_frame(&shell->ui, elapsed);
    if (ui_pressed(&shell->ui, ACTION_FULLSCREEN)) {
        window_toggle_fullscreen(&shell->window);
    }
    shell->audio.muted ^= ui_pressed(&shell->ui, ACTION_MUTE) % 2;
    SceneState state = scene.frame(scene.self, shell);
    if (state != SCENE_DONE) {
        SDL_RenderPresent(shell->window.renderer);
        shell->frames++;
    }
    input_clear(&shell->input);
    return state;
}

// Not every system says when a speaker is back, so one that was lost is looked for now and then.
static void follow_speaker(Shell *shell, double now) {
    if (shell->input.found_speaker || (shell->audio.was_open && now >= shell->next_speaker_check)) {
        shell->input.found_speaker = false;
        shell->next_speaker_check = now + SPEAKER_CHECK_SECONDS;
        audio_open(&shell->audio);
    }
}

static bool poll_scene(Shell *shell, double now) {
    if (now < shell->next_poll) {
        return false;
    }
    shell->next_poll = now + POLL_SECONDS;
    return shell->scene.poll && shell->scene.poll(shell->scene.self);
}

// It counts as losing the focus, so a run pauses.
static bool reopen_window(Shell *shell) {
    canvas_forget(&shell->canvas);
    bool opened = window_reopen(&shell->window);
    shell->canvas.renderer = shell->window.renderer;
    shell->input.any = shell->input.lost_focus = true;
    return opened;
}

// One turn of the main loop. It does not wait for the next, so that a browser can call it.
static bool frame(void *self) {
    Shell *shell = self;
    Input *input = &shell->input;
    if (os_window_was_lost() && !reopen_window(shell)) {
        return false;
    }
    shell->ui.density = window_density(&shell->window);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        input_add(input, &event, shell->ui.density);
    }
    double now = clock_now();
    if (input->quit || (now >= shell->quit_at && shell->frames > 0)) {
        return false;
    }
    shell->last_input = input->any ? now : shell->last_input;
    window_keep_awake(shell->frames > 0 && !input->hidden &&
                      now < shell->last_input + AWAKE_SECONDS);
    follow_speaker(shell, now);
    bool has_news = poll_scene(shell, now) || input->any;
    if (shell->still && !has_news) {
        return true;
    }
    double elapsed = shell->still ? 0 : now - shell->last_frame;
    shell->last_frame = now;
    SceneState state = shell_draw(shell, shell->scene, elapsed);
    // Widgets act as they are drawn, so news takes one more frame to show everywhere.
    shell->still =
        input->hidden || (state == SCENE_STILL && !has_news && shell->ui.guard_seconds <= 0);
    if (shell->frames == 1) {
        open_devices(shell);
    }
    return state != SCENE_DONE;
}

static void wait_for_frame(void *self) {
    Shell *shell = self;
    if (shell->still) {
        double seconds = fmin(shell->next_poll, shell->quit_at) - clock_now();
        SDL_WaitEventTimeout(NULL, (int)fmax(1, ceil(seconds * 1000)));
    } else {
        clock_pace(&shell->next_frame, window_frame_rate(&shell->window));
    }
}

void shell_run(Shell *shell, Scene scene) {
    shell->scene = scene;
    os_run_loop(frame, wait_for_frame, shell);
}
