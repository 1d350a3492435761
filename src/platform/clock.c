#include "platform/clock.h"

#include <SDL.h>
#include <math.h>

double clock_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// Sleeps are in whole milliseconds, but the deadlines are exact, so the rate does not drift.
// After a late frame the deadlines start afresh, rather than rush to make up for it.
void clock_pace(double *due, double frames_per_second) {
    double period = 1 / frames_per_second;
    double now = clock_now();
    if (*due > now) {
        SDL_Delay((Uint32)lround((*due - now) * 1000));
    }
    *due = (now - *due > period ? now : *due) + period;
}
