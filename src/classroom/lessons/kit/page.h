// One page of a lesson, for one frame: where its parts go, and how text is put on it. A page is
// 1024 x 640 units, which are pixels in the default window. From the top it has a title, a few
// sentences, the diagram with a panel of numbers beside it, and two rows of buttons.
#ifndef LESSONS_PAGE_H
#define LESSONS_PAGE_H

#include "base/text.h"
#include "classroom/lessons/kit/theme.h"
#include "ui/list.h"

enum { PAGE_WIDTH = 1024, PAGE_HEIGHT = 640, PAGE_MARGIN = 16 };
enum { PAGE_INSIDE = PAGE_WIDTH - 2 * PAGE_MARGIN };
enum { TEXT_SIZE = 24, LABEL_SIZE = 20, TEXT_LINE = 30 };

// The buttons that turn pages take the right of the last row.
enum { BUTTON_HEIGHT = 44, BUTTON_GAP = 8, LAST_ROW = 590, TURNING_WIDTH = 530 };

// A full diagram. Lessons that need no zoom use these as their world's size, too.
enum { DIAGRAM_WIDTH = 588, DIAGRAM_HEIGHT = 378 };

typedef enum {
    LAYOUT_PANEL,    // the diagram, and numbers beside it
    LAYOUT_WIDE,     // only the diagram
    LAYOUT_CODE,     // a small diagram over a listing
    LAYOUT_QUESTION, // the diagram, and the answer beside it
} PageLayout;

// Which part of a lesson's world is on the diagram.
typedef struct {
    Point world, page; // the same spot in both
    double zoom;
} Camera;

// Two shapes from the command line or a link. The diagram zooms to small ones, unless they were
// arranged on the usual diagram.
typedef struct {
    CollideShape shapes[2];
    bool is_unzoomed;
} Given;

// What lasts from one page and one lesson to the next.
typedef struct {
    int theme;    // a ThemeName
    int edges;    // a CollideEdges
    int language; // a Language
    bool hides_verdict, hides_code;
    const char *address; // the query of a link to the page that was last drawn
    uint64_t copied;     // a hash of the text that was last copied; inverted if that failed
    Scroll scroll;       // of the listing
    uint64_t listed;     // a hash of the listing that it was last scrolled to
} PageMemory;

typedef struct {
    Ui *ui;
    Canvas *canvas;
    const Theme *theme;
    PageMemory *memory;

    PageLayout layout;
    int number;         // from 0
    bool entered;       // this is the first frame since the page was turned or reset
    bool revealed;      // this is the first frame since the question's answer was shown
    bool is_staged;     // the state is the page's own, and not the user's arrangement
    bool was_used;      // a control that changes the picture was, in this frame
    bool hides_verdict; // nothing may tell a hit from a miss
    Rect prose, diagram, listing;
    Rect panel;    // shrinks from the top as rows are added
    Rect controls; // what is left of the present row
    Rect clear;    // the part of the diagram that axes and footnotes have left for tags
    double foot;   // the height of the diagram's foot, where shapes are named and none may go
    Camera camera;
    Color ground; // of the diagram

    // Set by a lesson of two shapes, for the Copy button and the web page's address.
    const char *shape_texts[2];
    CollideEdges shape_edges;
    bool is_unzoomed; // as in Given
} Page;

// Paints the whole window and fits the page into it.
Page page_begin(Ui *ui, PageMemory *memory);
void page_lay_out(Page *page, PageLayout layout);

// Whether to draw something as hit: it is, and the verdict is not hidden.
bool page_shows_hit(const Page *page, bool hit);

TextStyle style_text(Color color);
TextStyle style_code(Color color);
TextStyle style_label(Color color); // smaller, for the numbers on a diagram
TextStyle style_sized(TextStyle style, double size);
TextStyle style_aligned(TextStyle style, Align align);

double page_text_width(Page *page, TextStyle style, const char *text);
void page_card(Page *page, Rect box, Color ground);

#endif
