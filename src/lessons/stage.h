// The picture in a page. A lesson works in its own world's pixels and the stage zooms them, so
// outlines and labels keep their size however large or small the world is.
#ifndef LESSONS_STAGE_H
#define LESSONS_STAGE_H

#include "lessons/page.h"

#define STAGE_WORLD ((Box){0, 0, STAGE_WIDTH, STAGE_HEIGHT})

// Shows this part of the world as large as fits, on the whole stage or in a place on it.
void stage_look_at(Page *page, Box world);
void stage_look_in(Page *page, Box place, Box world);

// One of `count` equal columns.
Box stage_column(const Page *page, int index, int count);

// From the world to the page, and back.
CollidePoint stage_point(const Page *page, CollidePoint world);
Box stage_box(const Page *page, Box world);
CollidePoint stage_world_point(const Page *page, CollidePoint on_page);

// Draw between these two. The background tells of a hit.
void stage_begin(Page *page, bool hit);
void stage_end(Page *page);

void stage_rect(Page *page, Box rect, Pen pen);
void stage_line(Page *page, CollidePoint from, CollidePoint to, Pen pen);
void stage_shape(Page *page, CollideShape shape, Pen pen);

// The radius is not zoomed.
void stage_dot(Page *page, CollidePoint at, double radius, Color color);

// Words on a little card, around a spot on the page but kept on the stage. A small stage has none.
void stage_tag(Page *page, CollidePoint on_page, TextStyle style, const char *text);

// A dashed line between two points, with its length beside it.
void stage_measure(Page *page, CollidePoint from, CollidePoint to);

// HIT or MISS as a tag, for a stage that runs several tests.
void stage_verdict(Page *page, CollidePoint on_page, bool hit);

bool stage_is_small(const Page *page);

CollidePoint box_centre(Box box);
Box box_centred(CollidePoint centre, double width, double height);
Box shape_bounds(CollideShape shape);
Box box_union(Box a, Box b);

#endif
