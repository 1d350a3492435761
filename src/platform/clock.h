// Wall time, and the wait between frames. Only the loop reads it: the step never does.
#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

// Seconds since some fixed moment.
double clock_now(void);

// Sleeps until `*due`, then moves it on to the next frame.
void clock_pace(double *due, double frames_per_second);

#endif
