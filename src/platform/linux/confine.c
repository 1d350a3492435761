#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for syscall
#include "platform/posix/confine.h"

#include "platform/linux/call_filter.h"
#include "platform/linux/file_rules.h"

#include <linux/close_range.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

bool process_can_confine(void) {
    return file_rules_are_supported() && call_filter_prepare();
}

int confine_prepare(const Confinement *confinement, const char *scratch) {
    return call_filter_prepare() ? file_rules_make(confinement, scratch) : -1;
}

// The rules do not reach a file that is open already, such as one that another thread is writing.
static bool close_files_at_exec(void) {
    return syscall(SYS_close_range, STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) == 0;
}

bool confine_self(const Confinement *confinement, int rules) {
    return close_files_at_exec() && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           file_rules_apply(rules) && (confinement->is_compiler || call_filter_apply());
}
