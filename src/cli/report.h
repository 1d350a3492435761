// What the commands print about a run.
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "pilot/rescue/rescue.h"
#include "sim/crash.h"

// One JSON line: the rects that the latest step tested.
void report_step(const World *world, const Settings *settings);

// One JSON line: how the run ended.
void report_outcome(const World *world);

// One JSON line: why the run crashed, and the flaps that would have saved it.
void report_why(const Replay *replay, Crash crash, const Rescue *rescue);

#endif
