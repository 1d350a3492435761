// Someone who goes through the lessons with no display, presses keys and reads what is on the page.
#ifndef SUPPORT_PUPIL_H
#define SUPPORT_PUPIL_H

#include "classroom/lessons/visit.h"
#include "notation/notation.h"

typedef struct {
    char text[400];
    TextStyle style;
    Rect covered, place;
} Seen;

enum { MAX_SEEN = 200 };

typedef struct {
    Shell shell;
    LessonBook *book;
    SceneState state;
    int pointer; // MOUSE, or a finger after it
    Seen seen[MAX_SEEN];
    int seen_count;
    char page[8192]; // every text in the order drawn, each followed by '|'
    Corners corners[2];
} Pupil;

// A cmocka group's setup and teardown: the state is a Pupil at a window of the default size.
int pupil_setup(void **state);
int pupil_teardown(void **state);

void pupil_resize(Pupil *pupil, int width, int height);

// Pages count from 1, as on the command line. `shapes` is "A B" or NULL.
void pupil_open(Pupil *pupil, const char *lesson, int page, const char *shapes);

// Each of these ends by looking at the page.
void pupil_look(Pupil *pupil);
// Starts again from the address alone, as a browser's reload, Back or a bookmark does.
void pupil_reload(Pupil *pupil);

void pupil_press(Pupil *pupil, SDL_Keycode key, int times);
void pupil_click(Pupil *pupil, Point at);
void pupil_drag(Pupil *pupil, Point from, Point to);

// The two halves of a drag. Places are in pixels.
void pupil_hold(Pupil *pupil, Point at);
void pupil_let_go(Pupil *pupil, Point at);

// Draws frames for that long, or as a window would, only until the scene is still.
void pupil_wait(Pupil *pupil, double seconds);

#define assert_sees(text) assert_contains(pupil->page, text)

// The first text that is exactly this, or NULL.
const Seen *pupil_find(const Pupil *pupil, const char *text);

// A spot on a full diagram that is not zoomed.
Point on_diagram(double x, double y);

#endif
