// The card at game over: the medal, the score and what it was up against.
#ifndef GAME_VIEW_SCORE_CARD_H
#define GAME_VIEW_SCORE_CARD_H

#include "game/match.h"
#include "ui/canvas.h"

enum { SCORE_CARD_WIDTH = 240, SCORE_CARD_HEIGHT = 112, MEDAL_ROW_WIDTH = 64 };

// `counted` is how far the score has counted up. The medal and "New best!" wait for it.
void score_card_draw(const Match *match, Canvas *canvas, Point corner, int counted);

// A small row with a place for each medal, and in it those that this best has won.
void score_card_draw_medals(Canvas *canvas, Point corner, int best);

// "Game over", or who won.
const char *score_card_heading(const Match *match);

#endif
