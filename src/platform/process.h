// Running other programs, and the folders that they work in. Each folder beside this file
// implements it for one system. No shell is involved, so every argument arrives as it was given.
// Paths are UTF-8. A function that fails sets errno.
#ifndef PLATFORM_PROCESS_H
#define PLATFORM_PROCESS_H

#include "platform/files.h"

#include <stdbool.h>

typedef struct Process Process;

typedef enum {
    PROCESS_EXITED,
    PROCESS_BAD_MEMORY, // a stray pointer or a full stack
    PROCESS_BAD_DIVISION,
    PROCESS_ABORTED,
    PROCESS_KILLED, // in any other way
} ProcessFate;

typedef struct {
    ProcessFate fate;
    int status; // when it exited
} ProcessEnd;

// How a process has spent its time, in seconds. Neither counts the wait for a processor, which is
// long on a busy machine; but Windows does not tell of that, and there `asleep` is all the time.
typedef struct {
    double asleep; // waiting for input or for a timer, as far as process_read has seen
    double busy;   // on a processor
} ProcessAge;

// A confined process can read the system's libraries and what is named here, and can write only in
// its scratch folder. What it is refused fails with EACCES. Both lists end with NULL.
typedef struct {
    const char *const *readable; // files and folders
    const char *const *tools;    // commands, such as "cc", for what was installed with them
    // A compiler may run the tools and the system's programs. Anything else has no environment, and
    // cannot start a process, signal another or reach the network.
    bool is_compiler;
} Confinement;

bool process_can_confine(void);

// False on a system that cannot run programs at all: a web page. The compiler can see the answer,
// and so leaves out of the page whatever code comes after the question.
static inline bool process_supported(Error *error) {
#ifdef __EMSCRIPTEN__
    error_set(error, "this version cannot run a compiler; use the desktop version");
    return false;
#else
    (void)error;
    return true;
#endif
}

// Starts argv[0], looked up in PATH unless it names a folder; argv ends with NULL. It runs in
// `folder`, or in ours if that is NULL, and is told to keep its temporary files in `scratch` and
// to speak English. It may use `mib` MiB of memory, except on macOS, which keeps no such limit.
// Its stdin is one pipe, and its stdout and stderr share another. NULL if it cannot be started.
// `confinement` may be NULL, and must be unless process_can_confine(). Several threads may each
// start and use processes of their own.
Process *process_start(const char *const *argv, const char *folder, const char *scratch, int mib,
                       const Confinement *confinement);

// Sends a short text to its stdin. If the process has ended, the text is lost and no harm done.
void process_write(Process *process, const char *text);

// Waits at most `seconds` for output, and returns how many bytes came, which may be none.
// Returns PROCESS_ENDED once the process has ended and all its output has been read.
enum { PROCESS_ENDED = -1 };
int process_read(Process *process, char *bytes, int size, double seconds);

ProcessAge process_age(const Process *process);

// Kills the process if it still runs, with all that it started, and frees it.
ProcessEnd process_stop(Process *process);

// Ctrl-C and its like would end this program before it could tidy up. While they are held they
// only make process_interrupted() true, and they take effect on release.
void process_hold_interrupts(void);
bool process_interrupted(void);
void process_release_interrupts(void);

// What is at a path, found without opening it.
typedef enum { PATH_IS_ABSENT, PATH_IS_FILE, PATH_IS_FOLDER } PathKind;
PathKind path_kind(const char *path);
bool path_is_link(const char *path);

// Makes one folder, whose parent must exist. True too if it was there already.
bool folder_make(const char *path);

// Makes a new, private folder among the system's temporary files, and gives its full path.
bool folder_make_temporary(Path *path);

// Visits what is in a folder, in no order. It leaves out devices, pipes and links to folders.
typedef void FolderVisitor(void *context, const char *name, bool is_folder, time_t modified);
bool folder_list(const char *path, FolderVisitor *visit, void *context);

// Removes a folder and everything in it, without following links.
void folder_remove(const char *path);

#endif
