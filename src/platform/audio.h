// Plays the game's sounds, or a skin's. Without a sound card nothing is heard, and nothing else
// changes. Playing allocates nothing.
#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include "base/error.h"
#include "platform/sounds.h"

#include <SDL.h>

typedef struct {
    Sint16 *samples; // NULL if there is none
    int length;
} Recording;

// Starts as {0}, which is full volume, and must not move once it is open.
typedef struct {
    SDL_AudioDeviceID device;
    bool was_open; // ever
    bool muted;
    double quietness;           // from 0 to 1; audio_set_volume sets it
    int remaining[SOUND_COUNT]; // samples that each sound has left to play
    Recording skin[SOUND_COUNT];
} Audio;

// Uses the WAV files in the folder, which may be NULL, in place of the sounds that they are named
// for. Call it at most once, before audio_open; audio_close frees them.
bool audio_load_skin(Audio *audio, const char *folder, Error *error);

// Does nothing while a device is playing. One that has been unplugged is replaced, if it can be.
void audio_open(Audio *audio);
void audio_close(Audio *audio);

// From 0 to 100. It applies to what is playing too.
void audio_set_volume(Audio *audio, int percent);

// A sound that is still playing starts again.
void audio_play(Audio *audio, Sound sound);

// The next samples of whatever is playing.
void audio_mix(Audio *audio, Sint16 *samples, int count);

#endif
