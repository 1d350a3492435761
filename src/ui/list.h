// Things that scroll: any content, and lists of rows. They follow the wheel, a drag and their bar.
#ifndef UI_LIST_H
#define UI_LIST_H

#include "ui/widgets.h"

// Starts as {0}.
typedef struct {
    double offset;
    double height; // of the content, as it was last drawn
    Rect box;
} Scroll;

// Clips to the box, and returns the y at which to draw the top of the content.
double scroll_begin(Ui *ui, Scroll *scroll, Rect box);

// `bottom` is the y at which the content ended.
void scroll_end(Ui *ui, Scroll *scroll, double bottom);

// Turns by most of the box's height at each PageUp or PageDown.
void scroll_by_pages(Ui *ui, Scroll *scroll);

// Starts as {0}.
typedef struct {
    Scroll scroll;
    int chosen;
    int shown; // the row that was last brought into view
    int count;
    double row_height;
} List;

// Moves the choice with Up, Down and a press on a row. True if the chosen row was tapped.
bool list_update(Ui *ui, List *list, int count);

// The row under the mouse, or -1.
int list_hovered(const Ui *ui, const List *list);

// Draw rows between these two. list_row gives a row's place, and false if it is out of view.
void list_begin(Ui *ui, List *list, Rect box, double row_height);
bool list_row(Ui *ui, List *list, int index, Rect *row);
void list_end(Ui *ui, List *list);

// A list whose choice also follows the mouse. Returns the row that was tapped or selected, or -1.
int menu_update(Ui *ui, List *list, int count);

// Draws such a list as a column of buttons.
void menu_draw(Ui *ui, List *list, Rect box, const Button *rows);

#endif
