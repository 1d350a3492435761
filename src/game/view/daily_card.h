// The card that waits with the bird on the daily course: today so far, and the last few weeks.
#ifndef GAME_VIEW_DAILY_CARD_H
#define GAME_VIEW_DAILY_CARD_H

#include "game/view/viewport.h"

void daily_card_draw(const DailyBests *daily, int today, const Viewport *port, Canvas *canvas);

#endif
