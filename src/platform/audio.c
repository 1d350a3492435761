#include "platform/audio.h"

#include "base/text.h"
#include "platform/files.h"

#include <math.h>

enum { MAX_WAV_MIB = 16, MAX_WAV_SECONDS = 30 };

static int length_of(const Audio *audio, Sound sound) {
    return audio->skin[sound].samples ? audio->skin[sound].length : sound_length(sound);
}

static void mix_sound(Audio *audio, Sound sound, Sint16 *samples, int count) {
    const Sint16 *recorded = audio->skin[sound].samples;
    int first = length_of(audio, sound) - audio->remaining[sound];
    count = SDL_min(count, audio->remaining[sound]);
    for (int i = 0; i < count; i++) {
        double sample = recorded ? recorded[first + i] : INT16_MAX * sound_sample(sound, first + i);
        double sum = samples[i] + sample * (1 - audio->quietness);
        samples[i] = (Sint16)fmax(INT16_MIN, fmin(sum, INT16_MAX));
    }
    audio->remaining[sound] -= count;
}

void audio_mix(Audio *audio, Sint16 *samples, int count) {
    SDL_memset(samples, 0, (size_t)count * sizeof *samples);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        mix_sound(audio, sound, samples, count);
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
    if (SDL_GetAudioDeviceStatus(audio->device) == SDL_AUDIO_PLAYING) {
        return;
    }
    SDL_CloseAudioDevice(audio->device);
    audio->device = 0;
    if (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (audio->device) {
        SDL_zeroa(audio->remaining); // or all that was missed would sound at once
        audio->was_open = true;
        SDL_PauseAudioDevice(audio->device, 0);
    }
}

void audio_close(Audio *audio) {
    if (audio->device) {
        SDL_CloseAudioDevice(audio->device);
    }
    audio->device = 0;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        SDL_free(audio->skin[sound].samples);
        audio->skin[sound] = (Recording){0};
        audio->remaining[sound] = 0;
    }
}

void audio_play(Audio *audio, Sound sound) {
    if (audio->muted) {
        return;
    }
    SDL_LockAudioDevice(audio->device);
    audio->remaining[sound] = length_of(audio, sound);
    SDL_UnlockAudioDevice(audio->device);
}

// Squared, so that each step of a slider sounds like about the same change.
void audio_set_volume(Audio *audio, int percent) {
    double share = fmax(0, fmin(percent / 100.0, 1));
    SDL_LockAudioDevice(audio->device);
    audio->quietness = 1 - share * share;
    SDL_UnlockAudioDevice(audio->device);
}

// To one channel of 16 bits at AUDIO_RATE. After a failure, SDL_GetError says why.
static bool convert(const SDL_AudioSpec *spec, const Uint8 *bytes, int size, Recording *recording) {
    SDL_AudioCVT conversion;
    if (SDL_BuildAudioCVT(&conversion, spec->format, spec->channels, spec->freq, AUDIO_S16SYS, 1,
                          AUDIO_RATE) < 0) {
        return false;
    }
    conversion.len = size;
    conversion.buf = SDL_malloc((size_t)size * (size_t)conversion.len_mult + 1);
    if (!conversion.buf) {
        return SDL_OutOfMemory() == 0;
    }
    SDL_memcpy(conversion.buf, bytes, (size_t)size);
    if (SDL_ConvertAudio(&conversion) != 0) {
        SDL_free(conversion.buf);
        return false;
    }
    // It needed more room than its result does.
    Sint16 *shrunk = SDL_realloc(conversion.buf, (size_t)conversion.len_cvt + 1);
    recording->samples = shrunk ? shrunk : (Sint16 *)(void *)conversion.buf;
    recording->length = conversion.len_cvt / (int)sizeof(Sint16);
    return true;
}

static bool load_wav(const char *path, Recording *recording, Error *error) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (file && SDL_RWsize(file) > (Sint64)MAX_WAV_MIB * 1024 * 1024) {
        SDL_RWclose(file);
        return error_set(error, "%s: too large; the limit is %d MiB", path, MAX_WAV_MIB);
    }
    SDL_AudioSpec spec;
    Uint8 *bytes;
    Uint32 size;
    if (!file || !SDL_LoadWAV_RW(file, 1, &spec, &bytes, &size)) {
        return error_set(error, "%s: cannot load it as a WAV file: %s", path, SDL_GetError());
    }
    double bytes_a_second = SDL_AUDIO_BITSIZE(spec.format) / 8.0 * spec.channels * spec.freq;
    bool loaded = size / bytes_a_second > MAX_WAV_SECONDS
                      ? error_set(error, "%s: too long; the limit is %d s", path, MAX_WAV_SECONDS)
                      : convert(&spec, bytes, (int)size, recording) ||
                            error_set(error, "%s: cannot play it: %s", path, SDL_GetError());
    SDL_FreeWAV(bytes);
    return loaded;
}

bool audio_load_skin(Audio *audio, const char *folder, Error *error) {
    for (Sound sound = 0; folder && sound < SOUND_COUNT; sound++) {
        Phrase name = text_format("%s.wav", sound_name(sound));
        Path path;
        bool found = folder_find(path_join(folder, "sounds").text, name.text, &path) ||
                     folder_find(folder, name.text, &path);
        if (found && !load_wav(path.text, &audio->skin[sound], error)) {
            return false;
        }
    }
    return true;
}
