#include "platform/process.h"

#include "base/array.h"
#include "platform/posix/activity.h"
#include "platform/posix/confine.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

typedef struct {
    int reader, writer;
} PipeEnds;

struct Process {
    pid_t id;       // of its process group too
    PipeEnds input; // both ends stay open here, so writing to a dead child raises no SIGPIPE
    PipeEnds output;
    PipeEnds failure; // carries errno if the program could not be started
    double last_read; // when process_read last returned
    double asleep, descendants_busy;
};

// All that the child needs. It is made before the fork, because the child of a program with threads
// must not allocate.
typedef struct {
    const char *const *argv;
    const char *folder;
    int mib;
    const Confinement *confinement;
    int rules; // from confine_prepare
    const char **environment;
} Launch;

extern char **environ;

// A little over the largest program that is of any use. Without it, one line could fill the disk.
enum { MAX_FILE_BYTES = 300 << 20 };

static const int INTERRUPTS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static double seconds_now(void) {
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static bool pipe_open(PipeEnds *made) {
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    // The copies are closed by exec, and are never mistaken for stdin, stdout or stderr.
    made->reader = fcntl(ends[0], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    made->writer = fcntl(ends[1], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(ends[0]);
    close(ends[1]);
    return made->reader >= 0 && made->writer >= 0;
}

static void close_end(int *end) {
    if (*end >= 0) {
        close(*end);
        *end = -1;
    }
}

static void process_free(Process *process) {
    PipeEnds *pipes[] = {&process->input, &process->output, &process->failure};
    for (int i = 0; i < COUNT_OF(pipes); i++) {
        close_end(&pipes[i]->reader);
        close_end(&pipes[i]->writer);
    }
    free(process);
}

// The caller frees the list. ccache would write outside the scratch folder, and has nothing to
// keep.
static const char **environment_with(const char *tmpdir, bool has_ours) {
    const char *const given[] = {"LC_ALL=C", "CCACHE_DISABLE=1", tmpdir};
    size_t count = 0;
    while (has_ours && environ[count]) {
        count++;
    }
    const char **list = calloc(count + COUNT_OF(given) + 1, sizeof *list);
    if (!list) {
        return NULL;
    }
    memcpy(list, given, sizeof given);
    const char **next = list + COUNT_OF(given);
    for (char **own = environ; own < environ + count; own++) {
        if (strstr(*own, "LC_ALL=") != *own && strstr(*own, "TMPDIR=") != *own) {
            *next++ = *own;
        }
    }
    return list;
}

static _Noreturn void become(const Process *process, const Launch *launch) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); // for when the parent is killed outright
#endif
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    rlim_t bytes = (rlim_t)launch->mib << 20;
    setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){MAX_FILE_BYTES, MAX_FILE_BYTES});
    process_release_interrupts();
    dup2(process->input.reader, STDIN_FILENO);
    dup2(process->output.writer, STDOUT_FILENO);
    dup2(process->output.writer, STDERR_FILENO);
    environ = (char **)launch->environment;
    if ((!launch->folder || chdir(launch->folder) == 0) &&
        (!launch->confinement || confine_self(launch->confinement, launch->rules))) {
        execvp(launch->argv[0], (char *const *)launch->argv);
    }
    int cause = errno;
    _exit(write(process->failure.writer, &cause, sizeof cause) < 0 ? 126 : 127);
}

static Process *start(Launch launch, const char *scratch) {
    Process *process = malloc(sizeof *process);
    if (!process) {
        return NULL;
    }
    *process = (Process){-1, {-1, -1}, {-1, -1}, {-1, -1}, .last_read = seconds_now()};
    char tmpdir[sizeof "TMPDIR=" + sizeof(Path)];
    snprintf(tmpdir, sizeof tmpdir, "TMPDIR=%s", scratch);
    const Confinement *confinement = launch.confinement;
    launch.environment = environment_with(tmpdir, !confinement || confinement->is_compiler);
    launch.rules = confinement ? confine_prepare(confinement, scratch) : -1;
    if (launch.environment && (!confinement || launch.rules >= 0) && pipe_open(&process->input) &&
        pipe_open(&process->output) && pipe_open(&process->failure)) {
        process->id = fork();
    }
    if (process->id == 0) {
        become(process, &launch);
    }
    int cause = errno;
    free(launch.environment);
    close_end(&launch.rules);
    close_end(&process->output.writer);
    close_end(&process->failure.writer);
    if (process->id < 0) {
        process_free(process);
    } else if (read(process->failure.reader, &cause, sizeof cause) > 0) {
        process_stop(process);
    } else {
        fcntl(process->input.writer, F_SETFL, O_NONBLOCK);
        return process;
    }
    errno = cause;
    return NULL;
}

// One at a time, or a child would inherit the pipes that another thread is still setting up.
Process *process_start(const char *const *argv, const char *folder, const char *scratch, int mib,
                       const Confinement *confinement) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    Process *process = start((Launch){argv, folder, mib, .confinement = confinement}, scratch);
    pthread_mutex_unlock(&lock);
    return process;
}

void process_write(Process *process, const char *text) {
    while (write(process->input.writer, text, strlen(text)) < 0 && errno == EINTR) {
    }
}

// Leaves the child to be collected later, so that its number cannot be reused before the kill.
static bool has_ended(const Process *process) {
    siginfo_t news = {0};
    return waitid(P_PID, (id_t)process->id, &news, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           news.si_pid != 0;
}

static int read_within(const Process *process, char *bytes, int size, int milliseconds) {
    struct pollfd output = {.fd = process->output.reader, .events = POLLIN};
    return poll(&output, 1, milliseconds) > 0 ? (int)read(output.fd, bytes, (size_t)size) : -1;
}

// For when no output has come. The process is looked at before the last try to read, since one
// that has just answered is asleep too.
static int read_after_silence(Process *process, char *bytes, int size) {
    const double longest_gap = 0.25; // in a longer one it was we who did not run
    Activity activity = activity_of(process->id);
    bool is_over = has_ended(process);
    int count = read_within(process, bytes, size, 0);
    if (count > 0) {
        return count;
    }
    process->descendants_busy = activity.descendants_seconds;
    if (!activity.is_awake) {
        process->asleep += fmin(seconds_now() - process->last_read, longest_gap);
    }
    return is_over ? PROCESS_ENDED : 0;
}

int process_read(Process *process, char *bytes, int size, double seconds) {
    int count = read_within(process, bytes, size, (int)(seconds * 1000));
    if (count == 0 && seconds > 0 && !has_ended(process)) {
        poll(NULL, 0, 1); // its output is closed, so there is nothing else to sleep on
    }
    if (count <= 0) {
        count = read_after_silence(process, bytes, size);
    }
    process->last_read = seconds_now();
    return count;
}

ProcessAge process_age(const Process *process) {
    return (ProcessAge){process->asleep, activity_seconds(process->id) + process->descendants_busy};
}

static ProcessFate fate_of(int signal_number) {
    switch (signal_number) {
    case SIGSEGV:
    case SIGBUS:
        return PROCESS_BAD_MEMORY;
    case SIGFPE:
        return PROCESS_BAD_DIVISION;
    case SIGABRT:
        return PROCESS_ABORTED;
    default:
        return PROCESS_KILLED;
    }
}

ProcessEnd process_stop(Process *process) {
    kill(-process->id, SIGKILL);
    kill(process->id, SIGKILL); // in case it left its group
    int status = 0;
    while (waitpid(process->id, &status, 0) < 0 && errno == EINTR) {
    }
    process_free(process);
    return WIFEXITED(status) ? (ProcessEnd){PROCESS_EXITED, WEXITSTATUS(status)}
                             : (ProcessEnd){fate_of(WTERMSIG(status)), 0};
}

// Leaves alone a signal that is ignored, as under nohup, or that has a handler.
static void mask_interrupts(int how) {
    sigset_t signals;
    sigemptyset(&signals);
    for (int i = 0; i < COUNT_OF(INTERRUPTS); i++) {
        struct sigaction action;
        if (sigaction(INTERRUPTS[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            sigaddset(&signals, INTERRUPTS[i]);
        }
    }
    sigprocmask(how, &signals, NULL);
}

void process_hold_interrupts(void) {
    mask_interrupts(SIG_BLOCK);
}

bool process_interrupted(void) {
    sigset_t waiting;
    sigpending(&waiting);
    for (int i = 0; i < COUNT_OF(INTERRUPTS); i++) {
        if (sigismember(&waiting, INTERRUPTS[i])) {
            return true;
        }
    }
    return false;
}

void process_release_interrupts(void) {
    mask_interrupts(SIG_UNBLOCK);
}
