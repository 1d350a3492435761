// Messages for the user: news for a few seconds, and problems until they are mended.
#ifndef UI_NOTICE_H
#define UI_NOTICE_H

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

// Draws it at the foot of `*area`, and takes its place off that.
void notice_draw(const Notice *notice, Canvas *canvas, Rect *area);

#endif
