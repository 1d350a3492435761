// Ways to set the book up from outside, for `flappy lesson` and for tests.
#ifndef LESSONS_VISIT_H
#define LESSONS_VISIT_H

#include "classroom/lessons/book.h"
#include "classroom/lessons/lesson.h"

// Starts a lesson afresh. `lesson` is a place in LESSONS and `page` counts from 0. `shapes` may be
// NULL; otherwise the lesson must take them, and they must last as long as the book.
void lesson_book_open(LessonBook *book, int lesson, int page, const CollideShape shapes[2]);

// For choosing the theme, the touching rule and whether verdicts are hidden.
PageMemory *lesson_book_memory(LessonBook *book);

#endif
