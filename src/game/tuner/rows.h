// The tuner's rows. The first few say how the game feels, such as how high a flap goes. Each of
// those is worked out from the settings, and changes several of them. Then each setting has a row.
#ifndef GAME_TUNER_ROWS_H
#define GAME_TUNER_ROWS_H

#include "settings/settings.h"

enum { FEEL_PACE, FEEL_FLAP_HEIGHT, FEEL_FLAP_SECONDS, FEEL_PIPE_SECONDS, FEEL_ROWS };
#define TUNER_ROWS (FEEL_ROWS + SETTING_COUNT)

// The settings that a feel writes are rounded. So while one row is being changed, each change
// starts from the same settings, and going back gives exactly those again. Starts as {0}.
typedef struct {
    int row;
    Settings first, latest;
    double value; // that gave the latest
} RowChange;

// The row's name and limits.
Setting row_setting(int row);

// What the row is for, or if it is a feel that has been changed, the settings that it wrote.
Phrase row_help(const RowChange *change, const Settings *settings, int row);

double row_get(const RowChange *change, const Settings *settings, int row);

// False, and nothing changes, if that would take a setting past its limits.
bool row_put(RowChange *change, Settings *settings, int row, double value);

#endif
