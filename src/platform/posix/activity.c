#include "platform/posix/activity.h"

#ifdef __APPLE__

#include <libproc.h>
#include <mach/mach_time.h>

static struct proc_taskinfo task_of(pid_t id) {
    struct proc_taskinfo task = {0};
    proc_pidinfo(id, PROC_PIDTASKINFO, 0, &task, sizeof task);
    return task;
}

double activity_seconds(pid_t id) {
    struct proc_taskinfo task = task_of(id);
    mach_timebase_info_data_t tick = {1, 1}; // its length in nanoseconds, as a fraction
    mach_timebase_info(&tick);
    return (double)(task.pti_total_user + task.pti_total_system) * tick.numer / tick.denom / 1e9;
}

Activity activity_of(pid_t id) {
    return (Activity){.is_awake = task_of(id).pti_numrunning > 0};
}

#else

#include "base/text.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

double activity_seconds(pid_t id) {
    clockid_t clock;
    struct timespec time = {0};
    if (clock_getcpuclockid(id, &clock) == 0) {
        clock_gettime(clock, &time);
    }
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

// The start of one of Linux's files on a process; empty on other systems.
static Phrase read_proc(pid_t id, const char *name) {
    Phrase start = {""};
    int file = open(text_format("/proc/%d/task/%d/%s", id, id, name).text, O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        ssize_t size = read(file, start.text, sizeof start.text - 1);
        start.text[size > 0 ? size : 0] = '\0';
        close(file);
    }
    return start;
}

Activity activity_of(pid_t id) {
    Phrase status = read_proc(id, "stat"); // "ID (NAME) STATE ..."
    const char *after_name = strrchr(status.text, ')');
    Activity activity = {.is_awake = after_name && (after_name[2] == 'R' || after_name[2] == 'D')};
    Phrase children = read_proc(id, "children");
    char *rest = children.text;
    for (pid_t child; (child = (pid_t)strtol(rest, &rest, 10)) > 0;) {
        Activity below = activity_of(child);
        activity.is_awake = activity.is_awake || below.is_awake;
        activity.descendants_seconds += activity_seconds(child) + below.descendants_seconds;
    }
    return activity;
}

#endif
