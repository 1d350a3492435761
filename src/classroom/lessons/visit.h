// Ways to set the book up from outside, for `flappy lesson` and for tests.
#ifndef LESSONS_VISIT_H
#define LESSONS_VISIT_H

#include "classroom/lessons/book.h"
#include "classroom/lessons/lesson.h"

// Starts a lesson afresh. `lesson` is a place in LESSONS and `page` counts from 0. `given` may be
// NULL; otherwise the lesson must take those shapes.
void lesson_book_open(LessonBook *book, int lesson, int page, const Given *given);

// For choosing the theme, the touching rule, the language and what is hidden.
PageMemory *lesson_book_memory(LessonBook *book);

#endif
