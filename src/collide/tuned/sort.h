// A radix sort. It takes the same time for each thing however many there
// are, and a fraction of the time that qsort does.
#ifndef COLLIDE_SORT_H
#define COLLIDE_SORT_H

#include <stddef.h>

typedef struct {
    double key;
    int value;
} Keyed;

// Things with equal keys stay in their order. `spare` has room for as many.
void collide_sort(Keyed *things, Keyed *spare, size_t count);

#endif
