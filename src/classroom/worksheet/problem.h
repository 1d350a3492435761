// The problems of a worksheet, with their working. Every number is whole and fits on a grid, and
// every answer comes from src/collide. Nothing here prints.
#ifndef WORKSHEET_PROBLEM_H
#define WORKSHEET_PROBLEM_H

#include "base/random.h"
#include "base/text.h"
#include "collide/plain.h"

enum { GRID_ROWS = 10, GRID_COLUMNS = 10, WIDE_GRID_COLUMNS = 16 };
enum { PROBLEMS_IN_PART = 5, WORKING_LINES = 4 };

typedef struct {
    CollideShape shapes[2];
    bool is_hit_or_miss; // that is what it asks about the two shapes
    Point move;          // of the first shape, which is then a box, and the second a wall
    Rect end;            // where that box ends, for the key to draw
    Phrase question;
    Phrase working[WORKING_LINES];
} Problem;

// Each fills one part of the sheet.
void problems_on_boxes(Random *random, Problem problems[PROBLEMS_IN_PART]);
void problems_on_circles(Random *random, Problem problems[PROBLEMS_IN_PART]);
void problems_on_moving(Random *random, Problem problems[PROBLEMS_IN_PART]);

#endif
