// The options: sound, the window, motion, and the keys and buttons.
#ifndef GAME_SCREENS_OPTIONS_H
#define GAME_SCREENS_OPTIONS_H

#include "game/preferences.h"
#include "game/screens/screens.h"

typedef struct {
    ScreenName opened_from;
    List list;
} OptionsScreen;

ScreenName options_frame(OptionsScreen *screen, Preferences *preferences, Notice *news,
                         Viewport *port, Shell *shell);

#endif
