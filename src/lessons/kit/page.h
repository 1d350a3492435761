// One page of a lesson, for one frame: where its parts go, and how text is put on it. A page is
// 1024 x 768 units whatever the window's size. From the top it has a title, a few sentences, the
// diagram with a panel of numbers beside it, the lesson's controls, and the bar that turns pages.
#ifndef LESSONS_PAGE_H
#define LESSONS_PAGE_H

#include "base/text.h"
#include "lessons/kit/theme.h"
#include "ui/widgets.h"

enum { PAGE_WIDTH = 1024, PAGE_HEIGHT = 768, PAGE_MARGIN = 24 };
enum { TEXT_SIZE = 24, CODE_SIZE = 20, TEXT_LINE = 30 };

// A full diagram. Lessons that need no zoom use these as their world's size, too.
enum { DIAGRAM_WIDTH = 588, DIAGRAM_HEIGHT = 420 };

typedef enum {
    LAYOUT_PANEL,    // the diagram, and numbers beside it
    LAYOUT_WIDE,     // only the diagram
    LAYOUT_CODE,     // a small diagram over a listing, and room for one row of controls
    LAYOUT_QUESTION, // the diagram, and the answer beside it
} PageLayout;

// Which part of a lesson's world is on the diagram.
typedef struct {
    Point world, page; // the same spot in both
    double zoom;
} Camera;

typedef struct {
    Ui *ui;
    Canvas *canvas;
    const Theme *theme;

    PageLayout layout;
    int number;   // from 0
    bool entered; // this is the first frame since the page was turned or reset
    Rect prose, diagram, listing;
    Rect panel;    // shrinks from the top as rows are added
    Rect controls; // what is left of the present row
    Camera camera;
    Color ground; // of the diagram
    CollideEdges edges;
} Page;

// Paints the whole window and fits the page into it.
Page page_begin(Ui *ui, const Theme *theme);
void page_lay_out(Page *page, PageLayout layout);

TextStyle style_text(Color color);
TextStyle style_code(Color color);
TextStyle style_sized(TextStyle style, double size);
TextStyle style_aligned(TextStyle style, Align align);

double page_text_width(Page *page, TextStyle style, const char *text);
void page_card(Page *page, Rect box, Color ground);

#endif
