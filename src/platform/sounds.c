#include "platform/sounds.h"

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
    // sound          start  length  from     to  volume  hiss
    {SOUND_FLAP,       0.00,  0.110,   260,   620,  0.30,   0.25},
    {SOUND_POINT,      0.00,  0.120,  1047,  1047,  0.20,   0.00},
    {SOUND_POINT,      0.07,  0.320,  1568,  1568,  0.20,   0.00},
    {SOUND_HIT,        0.00,  0.200,   170,    50,  0.50,   0.15},
    {SOUND_HIT,        0.00,  0.060,   700,   200,  0.25,   0.70},
    {SOUND_FALL,       0.18,  0.450,   760,   190,  0.16,   0.00},
    {SOUND_SELECT,     0.00,  0.060,   660,   700,  0.16,   0.00},
    {SOUND_CLICK,      0.00,  0.030,  1100,   800,  0.17,   0.15},
    {SOUND_NEAR_MISS,  0.00,  0.160,  2400,   900,  0.17,   0.55},
    {SOUND_NEAR_MISS,  0.03,  0.140,  1760,  2349,  0.08,   0.00},
    {SOUND_MEDAL,      0.00,  0.250,  1319,  1319,  0.13,   0.00},
    {SOUND_MEDAL,      0.06,  0.300,  1760,  1760,  0.12,   0.00},
    {SOUND_MEDAL,      0.12,  0.600,  2637,  2637,  0.10,   0.00},
    {SOUND_MEDAL,      0.12,  0.600,  2644,  2644,  0.05,   0.00},
    {SOUND_BEST,       0.00,  0.140,   523,   523,  0.18,   0.00},
    {SOUND_BEST,       0.09,  0.140,   659,   659,  0.18,   0.00},
    {SOUND_BEST,       0.18,  0.140,   784,   784,  0.18,   0.00},
    {SOUND_BEST,       0.27,  0.500,  1047,  1047,  0.18,   0.00},
    {SOUND_BEST,       0.27,  0.500,   659,   659,  0.10,   0.00},
    {SOUND_COUNTDOWN,  0.00,  0.180,   880,   880,  0.20,   0.00},
    {SOUND_TICK,       0.00,  0.025,  1760,  1760,  0.16,   0.00},
    {SOUND_SWOOSH,     0.00,  0.120,   200,   320,  0.06,   0.90},
    {SOUND_SWOOSH,     0.04,  0.140,   320,   480,  0.09,   0.90},
    {SOUND_SWOOSH,     0.08,  0.200,   480,   300,  0.11,   0.90},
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

int sound_length(Sound sound) {
    double seconds = 0;
    for (const Note *note = NOTES; note < NOTES + COUNT_OF(NOTES); note++) {
        seconds = note->sound == sound ? fmax(seconds, note->start + note->length) : seconds;
    }
    return (int)(seconds * AUDIO_RATE);
}

double sound_sample(Sound sound, int index) {
    double sum = 0;
    for (const Note *note = NOTES; note < NOTES + COUNT_OF(NOTES); note++) {
        sum += note->sound == sound ? note_sample(note, index) : 0;
    }
    return sum;
}

const char *sound_name(Sound sound) {
    static const char *const NAMES[] = {
        "flap",      "point", "hit",  "fall",      "select", "click",
        "near-miss", "medal", "best", "countdown", "tick",   "swoosh",
    };
    _Static_assert(COUNT_OF(NAMES) == SOUND_COUNT, "each sound needs a name");
    return NAMES[sound];
}
