#include "platform/audio.h"

#include "base/array.h"
#include "base/random.h"

#include <math.h>

// A tone that glides from one pitch to another and dies away, with some share of hiss.
typedef struct {
    Sound sound;
    double start, length; // seconds
    double from, to;      // Hz
    double volume, hiss;
} Note;

// clang-format off
static const Note NOTES[] = {
    // sound       start  length  from    to  volume  hiss
    {SOUND_FLAP,   0.00,  0.11,   260,   620,  0.30,  0.25},
    {SOUND_POINT,  0.00,  0.12,  1047,  1047,  0.20,  0},
    {SOUND_POINT,  0.07,  0.32,  1568,  1568,  0.20,  0},
    {SOUND_HIT,    0.00,  0.20,   170,    50,  0.50,  0.15},
    {SOUND_HIT,    0.00,  0.06,   700,   200,  0.25,  0.70},
    {SOUND_FALL,   0.18,  0.45,   760,   190,  0.16,  0},
    {SOUND_SELECT, 0.00,  0.06,   660,   700,  0.16,  0},
};
// clang-format on

static double note_sample(const Note *note, int index) {
    const double attack = 0.004; // a note that starts at full volume clicks
    double time = (double)index / AUDIO_RATE - note->start;
    double progress = time / note->length;
    if (progress < 0 || progress >= 1) {
        return 0;
    }
    double phase = 2 * M_PI * time * (note->from + (note->to - note->from) * progress / 2);
    double tone = 0.8 * sin(phase) + 0.2 * sin(2 * phase);
    Random noise = {(uint64_t)index / 6}; // holding each value dulls the hiss to a rustle
    double wave = (1 - note->hiss) * tone + note->hiss * random_between(&noise, -1, 1);
    return wave * note->volume * fmin(time / attack, 1) * (1 - progress) * (1 - progress);
}

static int sound_length(Sound sound) {
    double seconds = 0;
    for (const Note *note = NOTES; note < NOTES + COUNT_OF(NOTES); note++) {
        seconds = note->sound == sound ? fmax(seconds, note->start + note->length) : seconds;
    }
    return (int)(seconds * AUDIO_RATE);
}

static void mix_sound(Sound sound, int *remaining, Sint16 *samples, int count) {
    int length = sound_length(sound);
    count = SDL_min(count, *remaining);
    for (int i = 0; i < count; i++, --*remaining) {
        double sum = samples[i];
        for (const Note *note = NOTES; note < NOTES + COUNT_OF(NOTES); note++) {
            sum += note->sound == sound ? INT16_MAX * note_sample(note, length - *remaining) : 0;
        }
        samples[i] = (Sint16)fmax(INT16_MIN, fmin(sum, INT16_MAX));
    }
}

void audio_mix(Audio *audio, Sint16 *samples, int count) {
    SDL_memset(samples, 0, (size_t)count * sizeof *samples);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        mix_sound(sound, &audio->remaining[sound], samples, count);
    }
}

static void SDLCALL fill_buffer(void *audio, Uint8 *buffer, int bytes) {
    audio_mix(audio, (Sint16 *)(void *)buffer, bytes / (int)sizeof(Sint16));
}

void audio_open(Audio *audio) {
    SDL_AudioSpec wanted = {
        .freq = AUDIO_RATE,
        .format = AUDIO_S16SYS,
        .channels = 1,
        .samples = 512, // 12 ms: fewer crackle, more lag behind the key
        .callback = fill_buffer,
        .userdata = audio,
    };
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
        SDL_PauseAudioDevice(audio->device, 0);
    }
}

void audio_close(Audio *audio) {
    if (audio->device) {
        SDL_CloseAudioDevice(audio->device);
    }
    audio->device = 0;
}

void audio_play(Audio *audio, Sound sound) {
    if (audio->muted) {
        return;
    }
    SDL_LockAudioDevice(audio->device);
    audio->remaining[sound] = sound_length(sound);
    SDL_UnlockAudioDevice(audio->device);
}
