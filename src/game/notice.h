// A message at the top of the playfield: news for a few seconds, or a problem until it is mended.
#ifndef GAME_NOTICE_H
#define GAME_NOTICE_H

#include "ui/canvas.h"

// Starts as {0}, which shows nothing.
typedef struct {
    Error text;
    bool is_bad;
    int polls_left; // 0 while it is to stay
} Notice;

void notice_tell(Notice *notice, const char *news);
void notice_warn(Notice *notice, const char *warning); // stays longer
void notice_hold(Notice *notice, const char *problem);
void notice_clear(Notice *notice);

// Call a few times a second. True when the notice has just gone.
bool notice_age(Notice *notice);

// Returns where the next one can go.
double notice_draw(const Notice *notice, Canvas *canvas, double top);

#endif
