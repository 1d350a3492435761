#include "classroom/checker/native/compiler.h"

#include "base/array.h"
#include "base/embedded.h"
#include "classroom/checker/c/messages.h"
#include "classroom/checker/c/program.h"
#include "platform/os.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_ARGUMENTS = MAX_CC_WORDS + 32, MAX_MESSAGE_BYTES = 1024 * 1024 };
enum { COMPILE_SECONDS = 30, COMPILER_MIB = 2048, MAX_HEADERS_BESIDE = 1000 };

static const char HOW_TO_GET_ONE[] =
    "The exercises need a C compiler. To get one:\n"
    "  Debian, Ubuntu  sudo apt install gcc libc6-dev\n"
    "  Fedora          sudo dnf install gcc\n"
    "  macOS           xcode-select --install\n"
    "  Windows         install MinGW-w64, as MSYS2 or w64devkit, and put its bin folder in PATH\n"
    "If yours is not called cc, name it in the environment variable CC.";

static const char WHAT_IT_MAY_READ[] = "\nIt runs confined, and can read only what was installed "
                                       "with it. If yours needs more, and you\n"
                                       "trust the code, use flappy check --unconfined.";

static const char *compiler_command(void) {
    const char *command = getenv("CC");
    return command && command[strspn(command, " \t")] ? command : "cc";
}

bool compiler_put_file(const char *folder, const char *name, const char *text, Error *error) {
    Path path = path_join(folder, name);
    FILE *file = os_open(path.text, "wb");
    bool written = file && fprintf(file, "%s\n", text) > 0;
    if (!file || fclose(file) != 0 || !written) {
        return error_set(error, "%s: cannot write it: %s", path.text, strerror(errno));
    }
    return true;
}

bool compiler_make_folder(const char *folder, Error *error) {
    folder_remove(folder);
    return folder_make(folder) ||
           error_set(error, "%s: cannot make the folder: %s", folder, strerror(errno));
}

// $CC is either one file, whose name may have spaces in it, or words such as "ccache gcc".
static void read_command(Compiler *compiler) {
    compiler->command = path_join("", compiler_command());
    char *rest = compiler->command.text;
    if (file_exists(rest)) {
        compiler->words[0] = rest;
        return;
    }
    for (int i = 0; i < MAX_CC_WORDS && (compiler->words[i] = text_next_word(&rest)); i++) {
    }
}

// What the compiler may read. Of the folder beside a student's file that is only the headers, since
// the rest may be other students' work.
typedef struct {
    const char *beside;
    const char *paths[MAX_HEADERS_BESIDE + 2]; // ours, the headers, and NULL
    int count;
} Readable;

static void add_header(void *context, const char *name, bool is_folder, time_t modified) {
    (void)modified;
    Readable *readable = context;
    const char *ending = strrchr(name, '.');
    Path path = path_join(readable->beside, name);
    if (!is_folder && ending && strcasecmp(ending, ".h") == 0 && !path_is_link(path.text) &&
        readable->count <= MAX_HEADERS_BESIDE) {
        readable->paths[readable->count++] = strdup(path.text);
    }
}

// It can write only in `scratch`.
static bool start_process(Compiler *compiler, const char *const *arguments, const char *scratch,
                          Error *error) {
    const char *const *parts[] = {compiler->words, PROGRAM_FLAGS, arguments};
    const char *argv[MAX_ARGUMENTS] = {NULL};
    for (int i = 0, count = 0; i < COUNT_OF(parts); i++) {
        for (const char *const *word = parts[i]; *word; word++) {
            argv[count++] = *word;
        }
    }
    Readable readable = {compiler->beside.text, {compiler->ours.text}, 1};
    if (compiler->is_confined && compiler->beside.text[0]) {
        folder_list(compiler->beside.text, add_header, &readable);
    }
    Confinement confinement = {readable.paths, compiler->words, .is_compiler = true};
    buffer_free(&compiler->messages);
    compiler->process = process_start(argv, NULL, scratch, COMPILER_MIB,
                                      compiler->is_confined ? &confinement : NULL);
    if (!compiler->process) {
        error_set(error, "cannot run the compiler '%s': %s.\n%s", argv[0], strerror(errno),
                  HOW_TO_GET_ONE);
    }
    while (readable.count > 1) {
        free((char *)readable.paths[--readable.count]);
    }
    return compiler->process != NULL;
}

static bool compile_runner(Compiler *compiler, Error *error) {
    const char *ours = compiler->ours.text;
    Path source = path_join(ours, "runner.c");
    Path object = path_join(ours, "runner.o");
    const char *arguments[] = {"-w", "-c", source.text, "-o", object.text, NULL};
    Buffer text = {0};
    program_support(&text);
    if (!compiler->is_confined) {
        buffer_add(&text, "#define UNCONFINED\n");
    }
    buffer_add(&text, embedded_find("exercises/runner.c")->data);
    bool started = compiler_put_file(ours, "runner.c", buffer_text(&text), error) &&
                   start_process(compiler, arguments, ours, error);
    buffer_free(&text);
    if (!started) {
        return false;
    }
    compiler_wait(compiler);
    return compiler->result == COMPILE_DONE ||
           compiler_blame(compiler,
                          messages_first_error(buffer_text(&compiler->messages)).words.text, error);
}

bool compiler_blame(const Compiler *compiler, const char *why, Error *error) {
    return error_set(error, "the compiler '%s' does not work: %s\n%s%s", compiler_command(), why,
                     HOW_TO_GET_ONE, compiler->is_confined ? WHAT_IT_MAY_READ : "");
}

static bool put_our_headers(const char *folder, Error *error) {
    bool done = compiler_make_folder(folder, error);
    for (const char *const *name = PROGRAM_HEADERS; done && *name; name++) {
        const Embedded *file = embedded_find(text_format("exercises/%s", *name).text);
        done = compiler_put_file(folder, *name, file->data, error);
    }
    return done;
}

bool compiler_open(Compiler *compiler, bool is_confined, Error *error) {
    *compiler = (Compiler){.is_confined = is_confined};
    read_command(compiler);
    if (!folder_make_temporary(&compiler->folder)) {
        compiler->folder = (Path){""};
        return error_set(error, "cannot make a temporary folder: %s", strerror(errno));
    }
    compiler->ours = path_join(compiler->folder.text, "ours");
    compiler->build = path_join(compiler->folder.text, "build");
    if (put_our_headers(compiler->ours.text, error) && compile_runner(compiler, error)) {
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
void compiler_begin_student(Compiler *compiler, const char *file) {
    folder_remove(compiler->build.text);
    folder_make(compiler->build.text); // if that fails, the next build says so
    char *full = file ? os_follow_links(file) : NULL;
    compiler->beside = path_join("", full ? full : "");
    free(full);
    char *text = compiler->beside.text;
    text[path_name(text) - text] = '\0';
    if (file && !text[0]) {
        compiler->beside = (Path){"."};
    }
}

static bool put_headers(const char *folder, const Header *headers, Error *error) {
    bool done = compiler_make_folder(folder, error);
    for (; done && headers && headers->name; headers++) {
        done = compiler_put_file(folder, headers->name, headers->text, error);
    }
    return done;
}

bool compiler_start(Compiler *compiler, const char *text, const Header *headers,
                    const char *program, Error *error) {
    compiler_cancel(compiler);
    const char *ours = compiler->ours.text;
    const char *build = compiler->build.text;
    Path own = path_join(build, "headers");
    const char *beside = compiler->beside.text[0] ? compiler->beside.text : own.text;
    Path source = path_join(build, STUDENT_FILE);
    Path runner = path_join(ours, "runner.o");
    Path output = path_join(build, program);
    const char *arguments[] = {"-I",        ours, "-idirafter", beside, source.text,
                               runner.text, "-o", output.text,  "-lm",  NULL};
    return put_headers(own.text, headers, error) &&
           compiler_put_file(build, STUDENT_FILE, text, error) &&
           start_process(compiler, arguments, build, error);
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
        ProcessAge age = process_age(compiler->process);
        if (count != PROCESS_ENDED &&
            (process_interrupted() || fmax(age.asleep, age.busy) > COMPILE_SECONDS)) {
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
