// The tuner's two questions: a setting's exact value, and a name to save the settings under.
#ifndef GAME_TUNER_PROMPT_H
#define GAME_TUNER_PROMPT_H

#include "game/tuner/rows.h"
#include "game/tuning.h"
#include "ui/text_field.h"

// Starts as {0}. It is open while the Ui is typing.
typedef struct {
    int row; // the one that is being typed, or -1 for a name
    TextField field;
    Error problem;
    Phrase offered_name;    // another copy of the game may take it first
    Phrase name_to_replace; // the player has been warned that this one is taken
} Prompt;

void prompt_ask_value(Prompt *prompt, int row, double value, Ui *ui);
void prompt_ask_name(Prompt *prompt, const Tuning *tuning, Ui *ui);
void prompt_update(Prompt *prompt, RowChange *change, Tuning *tuning, Match *match, Ui *ui);
void prompt_draw(const Prompt *prompt, Rect panel, Ui *ui);

#endif
