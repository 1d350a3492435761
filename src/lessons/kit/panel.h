// The live numbers beside the diagram, added row by row from the top. Only LAYOUT_PANEL has room
// for rows; elsewhere they are left out, so that a lesson need not ask which page it is on.
#ifndef LESSONS_PANEL_H
#define LESSONS_PANEL_H

#include "lessons/kit/page.h"

// HIT or MISS, told by word, colour and stripes. It shows beside code and answers too.
void panel_verdict(Page *page, bool hit);

// Takes the next row for the lesson to draw in; false if there is no panel.
bool panel_take(Page *page, double height, Rect *row);

void panel_heading(Page *page, const char *text);
void panel_row(Page *page, const char *name, const char *value, Color color);
void panel_space(Page *page);

// Marks a row that was taken, or, if `marked`, the next panel_row.
void panel_highlight(Page *page, Rect row);
void panel_mark_row(Page *page, bool marked);

// The step that proves a miss. A hit needs all of its comparisons, so there it is the closest call.
const CollideStep *panel_deciding(const CollideLog *log);

// A test's steps with the deciding one marked: as many as fit, or beside code only that one.
void panel_steps(Page *page, const CollideLog *log);

// What stands beside code when there are no steps to show.
void panel_caption(Page *page, const char *text);

// A number in few digits.
Phrase panel_number(double value);

#endif
