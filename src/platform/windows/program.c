// flappy.exe is a console program, because cmd.exe waits for no other kind and would lose its
// output and exit status. Started by a double click, it closes the console that it was given.
#include "platform/os.h"

#include "platform/windows/wide.h"

#include <SDL.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdlib.h>
#include <string.h>

static bool is_redirected(DWORD stream) {
    DWORD kind = GetFileType(GetStdHandle(stream));
    return kind == FILE_TYPE_DISK || kind == FILE_TYPE_PIPE;
}

static bool was_double_clicked(void) {
    DWORD sharers[2];
    return GetConsoleProcessList(sharers, 2) < 2 && !is_redirected(STD_OUTPUT_HANDLE) &&
           !is_redirected(STD_ERROR_HANDLE);
}

// Errors are collected in a file that vanishes when the program ends, and shown in a box.
static int run_without_console(Program *program, int argc, char **argv) {
    fclose(stdout);
    fclose(stderr);
    FreeConsole();
    freopen("NUL", "wb", stdout);
    wchar_t *name = _wtempnam(NULL, L"flappy");
    bool collecting = name && _wfreopen(name, L"w+bD", stderr);
    free(name);

    int status = program(argc, argv);
    char message[2048] = "";
    if (status != 0 && collecting && fseek(stderr, 0, SEEK_SET) == 0 &&
        fread(message, 1, sizeof message - 1, stderr) > 0) {
        MessageBoxW(NULL, wide_from(message).text, L"Flappy", MB_ICONERROR);
    }
    return status;
}

static int run_in_console(Program *program, int argc, char **argv) {
    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY); // the same bytes as on any other system
    int status = program(argc, argv);
    fflush(NULL);
    SetConsoleOutputCP(code_page);
    return status;
}

// main's own arguments have lost every letter that the local code page lacks.
// These last as long as the program does.
static char **arguments_in_utf8(int *count) {
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), count);
    char **arguments = words ? calloc((size_t)*count + 1, sizeof *arguments) : NULL;
    for (int i = 0; arguments && i < *count; i++) {
        size_t size = (wcslen(words[i]) + 1) * sizeof(wchar_t);
        arguments[i] = SDL_iconv_string("UTF-8", "UTF-16LE", (const char *)words[i], size);
    }
    LocalFree(words);
    return arguments;
}

int os_run_program(Program *program, int argc, char **argv) {
    argv = arguments_in_utf8(&argc);
    if (!argv) {
        return EXIT_FAILURE;
    }
    int status = was_double_clicked() ? run_without_console(program, argc, argv)
                                      : run_in_console(program, argc, argv);
    free(argv);
    return status;
}
