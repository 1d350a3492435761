// Draws an excerpt of the source (excerpt.h) on the page, in the chosen language, with buttons to
// scroll and copy it. Only LAYOUT_CODE shows one.
#ifndef LESSONS_LISTING_H
#define LESSONS_LISTING_H

#include "classroom/lessons/kit/page.h"

// The plain form of the test that took the deciding step, with that step's line marked.
void listing_show_log(Page *page, const CollideLog *log);

// Marks the first line that has these words.
void listing_show(Page *page, const char *function, const char *marked_words);

#endif
