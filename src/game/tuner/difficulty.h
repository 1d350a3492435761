// How hard the settings are for a person, in words and as a curve beside the default's.
#ifndef GAME_TUNER_DIFFICULTY_H
#define GAME_TUNER_DIFFICULTY_H

#include "pilot/survival.h"
#include "ui/canvas.h"

typedef struct {
    int score;
    double shares[SURVIVAL_MAX_SCORE + 1];
} Estimate;

// In the order in which they are made.
enum { ESTIMATE_REGULAR, ESTIMATE_CLASSIC, ESTIMATE_BEGINNER, ESTIMATE_EXPERT, ESTIMATES };

// Starts as {0}, and must not move.
typedef struct {
    Settings settings;
    Estimate estimates[ESTIMATES];
    int made; // the next is under way, and is shown as it stands
    bool has_classic;
    Survival survival;
} Difficulty;

// Does a slice of the work, so that it never costs a frame. True while there is more to do.
bool difficulty_update(Difficulty *difficulty, const Settings *settings);

// Such as "Most people score 3".
Phrase difficulty_words(const Difficulty *difficulty);

// Draws from the top of the box down, and returns where it ended.
double difficulty_draw(const Difficulty *difficulty, Canvas *canvas, Rect box);

#endif
