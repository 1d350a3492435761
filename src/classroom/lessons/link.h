// Sharing what is on the page: the web page's address, and the button that copies two shapes.
#ifndef LESSONS_LINK_H
#define LESSONS_LINK_H

#include "classroom/lessons/kit/page.h"
#include "notation/notation.h"

// The user's two shapes, as a link gives them. The texts are empty while there are none.
typedef struct {
    ShapeText texts[2];
    bool is_unzoomed;
} Arrangement;

// Call it after the lesson's frame, to set the memory's address. That has the user's arrangement,
// and never a picture that a page has staged. The button copies that whole link on the web, and on
// a desktop the shapes that are shown, as `flappy hit` and `flappy lesson --shapes` take them.
void link_offer(Page *page, const char *lesson, const Arrangement *arrangement);

// The same for the lessons' menu, which has no button.
void link_offer_menu(Page *page);

#endif
