// Where a pipe's opening is, once pipes.gap_shrink and pipes.sway have had their say.
#ifndef SIM_COURSE_GAP_H
#define SIM_COURSE_GAP_H

#include "sim/course/course.h"

// The opening between the pipe's halves, `seconds` into the run.
Span gap_at(Pipe pipe, const Settings *settings, double seconds);

// The heights that stay open for the whole of that time.
Span gap_during(Pipe pipe, const Settings *settings, double from_seconds, double to_seconds);

// The height of the opening of the pipe with this number.
double gap_height(const Settings *settings, int number);

// The same settings, but with every gap as narrow as shrinking will make it. The course is laid
// out for these, and each real gap holds the narrow one, so shrinking adds no unfair course.
Settings gap_fully_shrunk(const Settings *settings);

// The furthest that a gap can sway in `seconds`.
double gap_sway_within(const Settings *settings, double seconds);

#endif
