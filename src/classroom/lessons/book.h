// The lessons as one scene: their menu, and whichever lesson is open.
#ifndef LESSONS_BOOK_H
#define LESSONS_BOOK_H

#include "ui/shell.h"

typedef struct LessonBook LessonBook;

// What the game's title calls them.
#define LESSONS_MENU_ENTRY                                                                         \
    { "Lessons", "How collision detection works" }

// At the lesson menu; NULL when out of memory.
LessonBook *lesson_book_new(void);

// Its frame returns SCENE_DONE when the user leaves the menu with Esc. It may be entered again.
Scene lesson_book_scene(LessonBook *book);

void lesson_book_free(LessonBook *book);

#endif
