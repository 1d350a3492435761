#include "platform/linux/call_filter.h"

#include "base/array.h"
#include "base/text.h"
#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

// Enough to start, to compute, to print, to wait, and to use the files that Landlock allows. That
// does not guard a file's owner, mode or times, so no call that changes those is here.
static const char ALLOWED[] =
    "execve exit exit_group arch_prctl set_tid_address set_thread_area set_tls set_robust_list "
    "rseq futex brk munmap mremap mprotect madvise getrandom sysinfo uname getrlimit ugetrlimit "
    "getpid getppid gettid getuid geteuid getgid getegid getcwd getrusage sched_yield "
    "read readv pread64 write writev pwrite64 lseek _llseek close dup dup2 dup3 fsync ftruncate "
    "stat stat64 lstat fstat fstat64 newfstatat fstatat64 statx access faccessat faccessat2 "
    "getdents64 unlink unlinkat rename renameat "
    "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigsuspend sigaltstack restart_syscall "
    "time times gettimeofday clock_gettime clock_gettime64 clock_getres alarm setitimer "
    "nanosleep clock_nanosleep pause poll ppoll select pselect6";

// Stands in the filter for the process's own id, which is not known until after the fork.
enum { OWN_ID = 0x7F0F0F0F };

// Calls that are allowed when these bits of one argument have this value.
static const struct {
    const char *call;
    unsigned argument;
    scmp_datum_t bits, value;
} ALLOWED_IF[] = {
    // abort() signals its own process.
    {"kill", 0, UINT32_MAX, OWN_ID},
    {"tgkill", 0, UINT32_MAX, OWN_ID},
    // Shared memory would not count toward the limit, and a limit may be read but not set.
    {"mmap", 3, MAP_SHARED, 0},
    {"mmap2", 3, MAP_SHARED, 0},
    {"prlimit64", 2, UINT64_MAX, 0},
    // Other commands can have a signal sent to any process.
    {"fcntl", 1, UINT32_MAX, F_GETFL},
    {"fcntl64", 1, UINT32_MAX, F_GETFL},
    // Before Linux 6.2, Landlock lets a file be emptied unless it is also opened for writing.
    {"open", 1, O_TRUNC, 0},
    {"open", 1, O_TRUNC | O_ACCMODE, O_TRUNC | O_WRONLY},
    {"open", 1, O_TRUNC | O_ACCMODE, O_TRUNC | O_RDWR},
    {"openat", 2, O_TRUNC, 0},
    {"openat", 2, O_TRUNC | O_ACCMODE, O_TRUNC | O_WRONLY},
    {"openat", 2, O_TRUNC | O_ACCMODE, O_TRUNC | O_RDWR},
};

static struct sock_filter steps[BPF_MAXINSNS];
static unsigned short step_count; // 0 if there is no filter

// libseccomp passes over a call that this kind of processor does not have. A rule that it cannot
// add leaves the call forbidden.
static void add_rules(scmp_filter_ctx filter) {
    Path names = path_join("", ALLOWED);
    char *rest = names.text;
    for (const char *name; (name = text_next_word(&rest));) {
        seccomp_rule_add(filter, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(name), 0);
    }
    for (int i = 0; i < COUNT_OF(ALLOWED_IF); i++) {
        struct scmp_arg_cmp condition = {ALLOWED_IF[i].argument, SCMP_CMP_MASKED_EQ,
                                         ALLOWED_IF[i].bits, ALLOWED_IF[i].value};
        seccomp_rule_add_array(filter, SCMP_ACT_ALLOW,
                               seccomp_syscall_resolve_name(ALLOWED_IF[i].call), 1, &condition);
    }
    // The C library asks whether a stream is a terminal, which is no fault of the program's.
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOTTY), SCMP_SYS(ioctl), 0);
}

// libseccomp hands a filter over only through a file descriptor.
static void build(void) {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EACCES));
    int ends[2];
    if (filter && prctl(PR_GET_SECCOMP) >= 0 && pipe(ends) == 0) {
        add_rules(filter);
        if (seccomp_export_bpf(filter, ends[1]) == 0) {
            ssize_t size = read(ends[0], steps, sizeof steps);
            step_count = size > 0 ? (unsigned short)((size_t)size / sizeof *steps) : 0;
        }
        close(ends[0]);
        close(ends[1]);
    }
    seccomp_release(filter);
}

bool call_filter_prepare(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, build);
    return step_count > 0;
}

bool call_filter_apply(void) {
    for (int i = 0; i < step_count; i++) {
        if (steps[i].k == OWN_ID) {
            steps[i].k = (unsigned)getpid();
        }
    }
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){step_count, steps}) == 0;
}
