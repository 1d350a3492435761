#include "classroom/checker/native/compiler.h"

#include "base/embedded.h"
#include "classroom/checker/c/messages.h"
#include "classroom/checker/c/program.h"
#include "platform/os.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CC_WORDS = 32, MAX_ARGUMENTS = MAX_CC_WORDS + 32, MAX_MESSAGE_BYTES = 1024 * 1024 };
enum { COMPILE_SECONDS = 30, COMPILER_MIB = 2048 };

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

static bool put_file(const char *folder, const char *name, const char *text, Error *error) {
    Path path = path_join(folder, name);
    FILE *file = os_open(path.text, "wb");
    bool written = file && fprintf(file, "%s\n", text) > 0;
    if (!file || fclose(file) != 0 || !written) {
        return error_set(error, "%s: cannot write it: %s", path.text, strerror(errno));
    }
    return true;
}

// $CC is either one file, whose name may have spaces in it, or words such as "ccache gcc".
static bool start_process(Compiler *compiler, const char *const *arguments, Error *error) {
    Path command = path_join("", compiler_command());
    const char *argv[MAX_ARGUMENTS] = {command.text};
    int count = 1;
    if (!file_exists(command.text)) {
        char *rest = command.text;
        for (count = 0; count < MAX_CC_WORDS && (argv[count] = text_next_word(&rest)); count++) {
        }
    }
    for (const char *const *flag = PROGRAM_FLAGS; *flag; flag++) {
        argv[count++] = *flag;
    }
    while (*arguments) {
        argv[count++] = *arguments++;
    }
    buffer_free(&compiler->messages);
    compiler->process = process_start(argv, NULL, compiler->folder.text, COMPILER_MIB);
    return compiler->process || error_set(error, "cannot run the compiler '%s': %s.\n%s", argv[0],
                                          strerror(errno), HOW_TO_GET_ONE);
}

static bool compile_runner(Compiler *compiler, Error *error) {
    Path source = path_join(compiler->folder.text, "runner.c");
    Path object = path_join(compiler->folder.text, "runner.o");
    const char *arguments[] = {"-w", "-c", source.text, "-o", object.text, NULL};
    Buffer text = {0};
    program_support(&text);
    buffer_add(&text, embedded_find("exercises/runner.c")->data);
    bool started = put_file(compiler->folder.text, "runner.c", buffer_text(&text), error) &&
                   start_process(compiler, arguments, error);
    buffer_free(&text);
    if (!started) {
        return false;
    }
    compiler_wait(compiler);
    return compiler->result == COMPILE_DONE ||
           error_set(error, "the compiler '%s' does not work: %s\n%s", compiler_command(),
                     messages_first_error(buffer_text(&compiler->messages)).words.text,
                     HOW_TO_GET_ONE);
}

static bool put_our_files(const char *folder, Error *error) {
    for (const char *const *name = PROGRAM_HEADERS; *name; name++) {
        const Embedded *file = embedded_find(text_format("exercises/%s", *name).text);
        if (!put_file(folder, *name, file->data, error)) {
            return false;
        }
    }
    // The runner's stdin. A function that calls scanf or getchar reads from it, and is found out.
    return put_file(folder, "keyboard.txt", "1 1 1 1 1 1 1 1", error);
}

bool compiler_open(Compiler *compiler, Error *error) {
    *compiler = (Compiler){0};
    if (!folder_make_temporary(&compiler->folder)) {
        compiler->folder = (Path){""};
        return error_set(error, "cannot make a temporary folder: %s", strerror(errno));
    }
    if (put_our_files(compiler->folder.text, error) && compile_runner(compiler, error)) {
        return true;
    }
    compiler_close(compiler);
    return false;
}

void compiler_close(Compiler *compiler) {
    compiler_cancel(compiler);
    buffer_free(&compiler->messages);
    if (compiler->folder.text[0]) {
        folder_remove(compiler->folder.text);
    }
    compiler->folder = (Path){""};
}

// The full path cannot be mistaken for one of the compiler's options.
void compiler_look_beside(Compiler *compiler, const char *file) {
    char *full = file ? os_follow_links(file) : NULL;
    compiler->beside = path_join("", full ? full : "");
    free(full);
    char *text = compiler->beside.text;
    text[path_name(text) - text] = '\0';
    if (file && !text[0]) {
        compiler->beside = (Path){"."};
    }
}

// The folder is made anew, so that no student sees the last one's.
static bool put_headers(const char *folder, const Header *headers, Error *error) {
    folder_remove(folder);
    bool done = folder_make(folder) ||
                error_set(error, "%s: cannot make the folder: %s", folder, strerror(errno));
    for (; done && headers && headers->name; headers++) {
        done = put_file(folder, headers->name, headers->text, error);
    }
    return done;
}

bool compiler_start(Compiler *compiler, const char *text, const Header *headers,
                    const char *program, Error *error) {
    compiler_cancel(compiler);
    const char *here = compiler->folder.text;
    Path own = path_join(here, "headers");
    const char *beside = compiler->beside.text[0] ? compiler->beside.text : own.text;
    Path source = path_join(here, STUDENT_FILE);
    Path runner = path_join(here, "runner.o");
    Path output = path_join(here, program);
    const char *arguments[] = {"-I",        here, "-idirafter", beside, source.text,
                               runner.text, "-o", output.text,  "-lm",  NULL};
    return put_headers(own.text, headers, error) && put_file(here, STUDENT_FILE, text, error) &&
           start_process(compiler, arguments, error);
}

void compiler_cancel(Compiler *compiler) {
    if (compiler->process) {
        process_stop(compiler->process);
        compiler->process = NULL;
    }
}

static bool listen_to_compiler(Compiler *compiler, double seconds) {
    int count;
    do {
        char bytes[4096];
        count = process_read(compiler->process, bytes, sizeof bytes, seconds);
        if (count > 0 && compiler->messages.size < MAX_MESSAGE_BYTES) {
            buffer_add_bytes(&compiler->messages, bytes, (size_t)count);
        }
        if (count != PROCESS_ENDED &&
            (process_interrupted() || process_age(compiler->process).wall > COMPILE_SECONDS)) {
            compiler_cancel(compiler);
            compiler->result = COMPILE_STUCK;
            return true;
        }
    } while (count > 0);
    if (count != PROCESS_ENDED) {
        return false;
    }
    ProcessEnd end = process_stop(compiler->process);
    compiler->process = NULL;
    compiler->result =
        end.fate == PROCESS_EXITED && end.status == 0 ? COMPILE_DONE : COMPILE_REFUSED;
    return true;
}

bool compiler_poll(Compiler *compiler) {
    return listen_to_compiler(compiler, 0);
}

void compiler_wait(Compiler *compiler) {
    const double glance = 0.05; // how soon Ctrl-C is noticed
    while (!listen_to_compiler(compiler, glance)) {
    }
}
