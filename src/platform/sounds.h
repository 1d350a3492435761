// The game's own sounds, made from a table of notes.
#ifndef PLATFORM_SOUNDS_H
#define PLATFORM_SOUNDS_H

typedef enum {
    SOUND_FLAP,
    SOUND_POINT,
    SOUND_HIT,
    SOUND_FALL,
    SOUND_SELECT, // a menu's item is chosen
    SOUND_CLICK,  // a menu moves to another item
    SOUND_NEAR_MISS,
    SOUND_MEDAL,
    SOUND_BEST,      // the run passes the best
    SOUND_COUNTDOWN, // each second before play resumes
    SOUND_TICK,      // each step of a score that counts up
    SOUND_SWOOSH,    // a screen slides in
    SOUND_COUNT
} Sound;

enum { AUDIO_RATE = 44100 }; // samples a second

// A skin replaces the sound with a WAV file of this name.
const char *sound_name(Sound sound);

// In samples.
int sound_length(Sound sound);

// From -1 to 1.
double sound_sample(Sound sound, int index);

#endif
