// Sharing what is on the page: the web page's address, and the button that copies two shapes.
#ifndef LESSONS_LINK_H
#define LESSONS_LINK_H

#include "classroom/lessons/kit/page.h"

// Call it after the lesson's frame. The button copies a whole link on the web, and on a desktop
// the words that `flappy hit` and `flappy lesson --shapes` take.
void link_offer(Page *page, const char *lesson);

#endif
