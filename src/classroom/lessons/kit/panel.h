// The live numbers beside the diagram, added row by row from the top. Only LAYOUT_PANEL has room
// for rows; elsewhere they are left out, so that a lesson need not ask which page it is on.
#ifndef LESSONS_PANEL_H
#define LESSONS_PANEL_H

#include "classroom/lessons/kit/page.h"

// HIT or MISS, told by word, colour and stripes. It shows beside code and answers too. While
// the verdict is hidden it is a button that reveals it, and the panel has no rows.
void panel_verdict(Page *page, bool hit);

// Takes the next row for the lesson to draw in; false if there is no panel.
bool panel_take(Page *page, double height, Rect *row);

void panel_heading(Page *page, const char *text);
void panel_row(Page *page, const char *name, const char *value, Color color);
void panel_space(Page *page);

// A line of code: the most letters that fit, and its height.
enum { PANEL_COLUMNS = 25, PANEL_CODE_LINE = 27 };
void panel_code(Page *page, const char *text, Color color);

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
enum { FEW_DIGITS = 7 };
Phrase panel_number(double value);

// In this many digits, or more if it would then look the wrong side of `other`, or equal to it.
Phrase panel_number_beside(double value, double other, int digits);

// The distance that a test of a circle measured, rounded in the same way; "" for any other test.
Phrase panel_distance(const CollideLog *log);

#endif
