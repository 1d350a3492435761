// The picture in a page. A lesson works in its own world's pixels and the diagram zooms them, so
// outlines and labels keep their size however large or small the world is.
#ifndef LESSONS_DIAGRAM_H
#define LESSONS_DIAGRAM_H

#include "classroom/lessons/kit/page.h"

#define DIAGRAM_WORLD ((Rect){0, 0, DIAGRAM_WIDTH, DIAGRAM_HEIGHT})

// Shows this part of the world as large as fits, on the whole diagram or in a place on it.
void diagram_look_at(Page *page, Rect world);
void diagram_look_in(Page *page, Rect place, Rect world);

// One of `count` equal columns.
Rect diagram_column(const Page *page, int index, int count);

// From the world to the page, and back.
Point diagram_point(const Page *page, Point world);
Rect diagram_box(const Page *page, Rect world);
Point diagram_world_point(const Page *page, Point on_page);

// Draw between these two. The background tells of a hit.
void diagram_begin(Page *page, bool hit);
void diagram_end(Page *page);

// How a shape is drawn: tinted, and striped too when it is hit.
Pen diagram_pen(const Page *page, Color ink, bool hit);

void diagram_rect(Page *page, Rect rect, Pen pen);
void diagram_line(Page *page, Point from, Point to, Pen pen);
void diagram_shape(Page *page, CollideShape shape, Pen pen);

// The radius is not zoomed.
void diagram_dot(Page *page, Point at, double radius, Color color);

// Words on a little card, around a spot on the page but kept on the diagram. A small diagram has
// none.
void diagram_tag(Page *page, Point on_page, TextStyle style, const char *text);

// The foot is a band with room for two lines. A line goes above the one that is already there.
enum { FOOTNOTE_HEIGHT = 26, FOOT_HEIGHT = 2 * FOOTNOTE_HEIGHT + 4 };
void diagram_clear_foot(Page *page);
void diagram_footnote(Page *page, const char *text, Color ink);

// A dashed line between two points, with its length in words beside it.
void diagram_measure(Page *page, Point from, Point to, const char *words);

// HIT or MISS as a tag, for a diagram that runs several tests.
void diagram_verdict(Page *page, Point on_page, bool hit);

bool diagram_is_small(const Page *page);

Point rect_centre(Rect box);
Rect rect_centred(Point centre, double width, double height);
Rect shape_bounds(CollideShape shape);
Rect rect_union(Rect a, Rect b);

// The point of the shape's outline that is furthest this way.
Point shape_furthest(CollideShape shape, Point way);

#endif
