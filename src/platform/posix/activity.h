// What a running process is doing, as far as the system tells.
#ifndef PLATFORM_POSIX_ACTIVITY_H
#define PLATFORM_POSIX_ACTIVITY_H

#include <stdbool.h>
#include <sys/types.h>

// The seconds that it has had on a processor; 0 where the system does not tell.
double activity_seconds(pid_t id);

typedef struct {
    bool is_awake; // it or a descendant is running, or is waiting for a processor or a disk
    double descendants_seconds;
} Activity;

// This takes longer than activity_seconds.
Activity activity_of(pid_t id);

#endif
