// A page cannot run other programs. Since none starts, most of this is never called.
#include "platform/process.h"

#include <errno.h>

#pragma clang diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters, readability-non-const-parameter)

bool process_can_confine(void) {
    return false;
}

Process *process_start(const char *const *argv, const char *folder, const char *scratch, int mib,
                       const Confinement *confinement) {
    errno = ENOSYS;
    return NULL;
}

void process_write(Process *process, const char *text) {
}

int process_read(Process *process, char *bytes, int size, double seconds) {
    return PROCESS_ENDED;
}

ProcessAge process_age(const Process *process) {
    return (ProcessAge){0, 0};
}

ProcessEnd process_stop(Process *process) {
    return (ProcessEnd){PROCESS_KILLED, 0};
}

void process_hold_interrupts(void) {
}

bool process_interrupted(void) {
    return false;
}

void process_release_interrupts(void) {
}

// NOLINTEND(misc-unused-parameters, readability-non-const-parameter)
