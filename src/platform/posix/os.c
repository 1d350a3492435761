#include "platform/os.h"

#include <fcntl.h>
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

int os_process_id(void) {
    return (int)getpid();
}

bool os_may_have_gpu(void) {
#ifdef __linux__
    return access("/dev/dri", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0 ||
           access("/dev/dxg", F_OK) == 0;
#else
    return true;
#endif
}

void os_run_loop(bool (*frame)(void *), void (*wait)(void *), void *context) {
    while (frame(context)) {
        wait(context);
    }
}
