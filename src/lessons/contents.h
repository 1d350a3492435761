// The lesson menu: a card for each lesson, in two columns.
#ifndef LESSONS_CONTENTS_H
#define LESSONS_CONTENTS_H

#include "lessons/kit/page.h"

// Draws the cards, and moves `*chosen` among them. True if one was clicked.
bool contents_frame(Page *page, int *chosen);

#endif
