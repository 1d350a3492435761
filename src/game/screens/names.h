// The game is always on one of these screens.
#ifndef GAME_SCREENS_NAMES_H
#define GAME_SCREENS_NAMES_H

typedef enum {
    SCREEN_TITLE,
    SCREEN_READY,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_COUNTDOWN,
    SCREEN_GAME_OVER,
    SCREEN_INSPECTOR,
    SCREEN_VIEWER,
    SCREEN_RUNS,
    SCREEN_OPTIONS,
    SCREEN_MODES,
    SCREEN_CODE,
    SCREEN_GUEST, // these two leave the game; GameSetup names the first
    SCREEN_QUIT,
} ScreenName;

#endif
