// The lesson menu: a row for each lesson.
#ifndef LESSONS_CONTENTS_H
#define LESSONS_CONTENTS_H

#include "classroom/lessons/kit/page.h"
#include "ui/list.h"

void contents_draw(Page *page, List *list);

#endif
