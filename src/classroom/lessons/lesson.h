// A lesson is its pages' words, some state, and a function that runs one frame of it. That
// function adds the controls, moves things, tests them, and draws the diagram and the numbers.
// The book does the rest: the title, the words, the answer and the turning of pages.
#ifndef LESSONS_LESSON_H
#define LESSONS_LESSON_H

#include "base/array.h"
#include "classroom/lessons/kit/controls.h"
#include "classroom/lessons/kit/diagram.h"
#include "classroom/lessons/kit/listing.h"
#include "classroom/lessons/kit/panel.h"

typedef struct {
    PageLayout layout;
    const char *title;
    const char *text;   // NULL if the lesson writes it, in page->prose
    const char *answer; // for LAYOUT_QUESTION
    bool hides_verdict; // until the answer is shown
    // It has a picture of its own, until the user has arranged one. A question always has its own.
    bool stages_at_first;
} Script;

typedef struct {
    const char *name; // on the command line
    const char *title;
    const char *summary;
    const Script *pages;
    int page_count;

    size_t size;                                    // of its state, which starts as zeros
    void (*start)(void *state, const Given *given); // `given` may be NULL
    void (*frame)(void *state, Page *page);

    // The page on which to show these shapes, or -1. NULL if the lesson takes none.
    int (*page_for)(const CollideShape shapes[2]);
    const char *takes; // which shapes those are, in words
} Lesson;

// In the order in which they are taught. The table is in contents.c.
extern const Lesson *const LESSONS[];
extern const int LESSON_COUNT;

#endif
