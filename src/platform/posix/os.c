#include "platform/os.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int os_run_program(Program *program, int argc, char **argv) {
    return program(argc, argv);
}

FILE *os_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool os_flush(FILE *file) {
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool os_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool os_remove(const char *path) {
    return remove(path) == 0;
}

bool os_lock(FILE *file) {
    struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(fileno(file), F_SETLKW, &whole_file) == 0;
}

bool os_is_stream(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

char *os_follow_links(const char *path) {
    char *target = realpath(path, NULL);
    return target ? target : strdup(path);
}

void os_copy_permissions(const char *path, FILE *file) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return;
    }
    mode_t mode = status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
    if (fchown(fileno(file), status.st_uid, status.st_gid) != 0 &&
        fchown(fileno(file), (uid_t)-1, status.st_gid) != 0) {
        mode &= (mode_t)~S_IRWXG | mode << 3; // our own group gets no more than everyone had
    }
    fchmod(fileno(file), mode);
}

int os_process_id(void) {
    return (int)getpid();
}

bool os_process_exists(int id) {
    return kill(id, 0) == 0 || errno != ESRCH;
}

bool os_may_have_gpu(void) {
#ifdef __linux__
    return access("/dev/dri", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0 ||
           access("/dev/dxg", F_OK) == 0;
#else
    return true;
#endif
}

// SDL turns SIGTERM into SDL_QUIT.
static void raise_terminate(int signal_number) {
    (void)signal_number;
    raise(SIGTERM);
}

// A signal that is ignored, as a hangup is under nohup, stays ignored.
static void quit_on(int signal_number) {
    struct sigaction action;
    if (sigaction(signal_number, NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
        action.sa_handler = raise_terminate;
        action.sa_flags = SA_RESTART;
        sigaction(signal_number, &action, NULL);
    }
}

void os_run_loop(bool (*frame)(void *), void (*wait)(void *), void *context) {
    quit_on(SIGHUP);
    quit_on(SIGPIPE);
    quit_on(SIGQUIT);
    while (frame(context)) {
        wait(context);
    }
}
