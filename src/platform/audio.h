// The game's sounds, made from a table of notes. Without a sound card nothing is heard, and
// nothing else changes.
#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include <SDL.h>
#include <stdbool.h>

typedef enum { SOUND_FLAP, SOUND_POINT, SOUND_HIT, SOUND_FALL, SOUND_SELECT, SOUND_COUNT } Sound;

// Starts as {0}, and must not move once it is open.
typedef struct {
    SDL_AudioDeviceID device;
    bool muted;
    int remaining[SOUND_COUNT]; // samples that each sound has left to play
} Audio;

enum { AUDIO_RATE = 44100 };

void audio_open(Audio *audio);
void audio_close(Audio *audio);
void audio_play(Audio *audio, Sound sound);

// The next samples of whatever is playing.
void audio_mix(Audio *audio, Sint16 *samples, int count);

#endif
