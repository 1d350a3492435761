#include "checker/workshop.h"

#include "base/embedded.h"
#include "base/text.h"
#include "checker/complaint.h"
#include "checker/source.h"
#include "platform/os.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CC_WORDS = 32, MAX_ARGUMENTS = MAX_CC_WORDS + 16, COMPILE_SECONDS = 30 };

// Goes before the student's text. Their own main(), if they have one, must make way for ours.
static const char PROLOGUE[] = "int flappy_todo(const char *function);\n"
                               "void flappy_unreturned(const char *function);\n"
                               "#define TODO flappy_todo(__func__)\n"
                               "#define main flappy_student_main\n"
                               "#line 1 \"" STUDENT_FILE "\"\n";

static const char HOW_TO_GET_ONE[] =
    "The exercises need a C compiler. To get one:\n"
    "  Debian, Ubuntu  sudo apt install gcc libc6-dev\n"
    "  Fedora          sudo dnf install gcc\n"
    "  macOS           xcode-select --install\n"
    "  Windows         install MinGW-w64, as MSYS2 or w64devkit, and put its bin folder in PATH\n"
    "If yours is not called cc, name it in the environment variable CC.";

static const char *compiler_command(void) {
    const char *command = getenv("CC");
    return command && command[strspn(command, " \t")] ? command : "cc";
}

static bool put_file(const Workshop *workshop, const char *name, const char *head, const char *text,
                     Error *error) {
    Path path = path_join(workshop->folder.text, name);
    FILE *file = os_open(path.text, "wb");
    bool written = file && fprintf(file, "%s%s\n", head, text) > 0;
    if (!file || fclose(file) != 0 || !written) {
        return error_set(error, "%s: cannot write it: %s", path.text, strerror(errno));
    }
    return true;
}

// $CC is either one file, whose name may have spaces in it, or words such as "ccache gcc".
static bool start_compiler(Workshop *workshop, const char *const *arguments, Error *error) {
    Path command = path_join("", compiler_command());
    const char *argv[MAX_ARGUMENTS] = {command.text};
    int count = 1;
    if (!file_exists(command.text)) {
        char *rest = command.text;
        for (count = 0; count < MAX_CC_WORDS && (argv[count] = text_next_word(&rest)); count++) {
        }
    }
    argv[count++] = "-w"; // with warnings off, the first complaint is the first error
    while (*arguments) {
        argv[count++] = *arguments++;
    }
    workshop->said_size = 0;
    workshop->compiler = process_start(argv, NULL, workshop->folder.text);
    return workshop->compiler || error_set(error, "cannot run the compiler '%s': %s.\n%s", argv[0],
                                           strerror(errno), HOW_TO_GET_ONE);
}

static bool compile_runner(Workshop *workshop, Error *error) {
    Path source = path_join(workshop->folder.text, "runner.c");
    Path object = path_join(workshop->folder.text, "runner.o");
    const char *arguments[] = {"-D_XOPEN_SOURCE=700", "-c", source.text, "-o", object.text, NULL};
    if (!start_compiler(workshop, arguments, error)) {
        return false;
    }
    if (workshop_finish_build(workshop, error) == BUILD_DONE) {
        return true;
    }
    Error cause = *error;
    return error_set(error, "the compiler '%s' does not work: %.300s\n%s", compiler_command(),
                     cause.message, HOW_TO_GET_ONE);
}

static bool put_embedded(const Workshop *workshop, const char *name, Error *error) {
    const Embedded *file = embedded_find(text_format("exercises/%s", name).text);
    return put_file(workshop, name, "", file->data, error);
}

bool workshop_open(Workshop *workshop, Error *error) {
    *workshop = (Workshop){0};
    if (!process_supported()) {
        return error_set(error, "this version cannot run a compiler; use the desktop version");
    }
    if (!folder_make_temporary(&workshop->folder)) {
        workshop->folder = (Path){""};
        return error_set(error, "cannot make a temporary folder: %s", strerror(errno));
    }
    // The keyboard is bait: a function that calls scanf or getchar reads it, and is found out.
    if (put_embedded(workshop, "exercises.h", error) && put_embedded(workshop, "runner.c", error) &&
        put_file(workshop, "keyboard.txt", "", "1 1 1 1 1 1 1 1", error) &&
        compile_runner(workshop, error)) {
        return true;
    }
    workshop_close(workshop);
    return false;
}

void workshop_close(Workshop *workshop) {
    workshop_cancel_build(workshop);
    if (workshop->folder.text[0]) {
        folder_remove(workshop->folder.text);
    }
    workshop->folder = (Path){""};
}

// Keeps the last slash. The full path cannot be mistaken for one of the compiler's options.
static Path folder_of(const char *file) {
    char *full = os_follow_links(file);
    Path folder = path_join("", full ? full : "");
    free(full);
    size_t length = strlen(folder.text);
    while (length > 0 && !strchr("/\\", folder.text[length - 1])) {
        folder.text[--length] = '\0';
    }
    return length > 0 ? folder : (Path){"."};
}

// A function that ends without a return gives whatever lies in a register, and may pass by luck.
static bool put_student(const Workshop *workshop, const char *text, Error *error) {
    char *guarded = source_guard_ends(text, "flappy_unreturned(__func__);");
    bool written = guarded ? put_file(workshop, STUDENT_FILE, PROLOGUE, guarded, error)
                           : error_set(error, "out of memory");
    free(guarded);
    return written;
}

bool workshop_start_build(Workshop *workshop, const char *text, const char *origin,
                          const char *program, Error *error) {
    workshop_cancel_build(workshop);
    const char *here = workshop->folder.text;
    Path beside = folder_of(origin);
    Path source = path_join(here, STUDENT_FILE);
    Path runner = path_join(here, "runner.o");
    Path output = path_join(here, program);
    const char *arguments[] = {"-I",        here, "-idirafter", beside.text, source.text,
                               runner.text, "-o", output.text,  "-lm",       NULL};
    return put_student(workshop, text, error) && start_compiler(workshop, arguments, error);
}

void workshop_cancel_build(Workshop *workshop) {
    if (workshop->compiler) {
        process_stop(workshop->compiler);
        workshop->compiler = NULL;
    }
}

static BuildState listen_to_compiler(Workshop *workshop, double seconds, Error *error) {
    int count;
    do {
        char bytes[4096];
        count = process_read(workshop->compiler, bytes, sizeof bytes, seconds);
        for (int i = 0; i < count && workshop->said_size + 1 < (int)sizeof workshop->said; i++) {
            workshop->said[workshop->said_size++] = bytes[i];
        }
        if (count != PROCESS_ENDED &&
            (process_interrupted() || process_age(workshop->compiler).wall > COMPILE_SECONDS)) {
            workshop_cancel_build(workshop);
            error_set(error, "the compiler did not finish in %d seconds", COMPILE_SECONDS);
            return BUILD_STUCK;
        }
    } while (count > 0);
    if (count != PROCESS_ENDED) {
        return BUILD_BUSY;
    }
    ProcessEnd end = process_stop(workshop->compiler);
    workshop->compiler = NULL;
    if (end.fate == PROCESS_EXITED && end.status == 0) {
        return BUILD_DONE;
    }
    workshop->said[workshop->said_size] = '\0';
    complaint_find(workshop->said, error);
    return BUILD_REFUSED;
}

BuildState workshop_poll_build(Workshop *workshop, Error *error) {
    return listen_to_compiler(workshop, 0, error);
}

BuildState workshop_finish_build(Workshop *workshop, Error *error) {
    const double glance = 0.05; // how soon Ctrl-C is noticed
    BuildState state;
    while ((state = listen_to_compiler(workshop, glance, error)) == BUILD_BUSY) {
    }
    return state;
}
