#include "platform/os.h"

#include "platform/windows/wide.h"

#include <SDL.h>
#include <errno.h>
#include <io.h>
#include <string.h>

static HANDLE handle_of(FILE *file) {
    return (HANDLE)_get_osfhandle(_fileno(file)); // NOLINT(performance-no-int-to-ptr)
}

FILE *os_open(const char *path, const char *mode) {
    return _wfopen(wide_from(path).text, wide_from(mode).text);
}

bool os_flush(FILE *file) {
    return fflush(file) == 0 && succeeded(FlushFileBuffers(handle_of(file)));
}

// A file cannot be replaced while it is open, and a virus scanner opens every new one briefly.
bool os_replace(const char *from, const char *to) {
    enum { TRIES = 10, MILLISECONDS_BETWEEN = 10 };
    const DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int i = 1; !succeeded(MoveFileExW(wide_from(from).text, wide_from(to).text, how)); i++) {
        if (errno != EACCES || i == TRIES) {
            return false;
        }
        Sleep(MILLISECONDS_BETWEEN);
    }
    return true;
}

bool os_remove(const char *path) {
    return succeeded(DeleteFileW(wide_from(path).text));
}

bool os_lock(FILE *file) {
    OVERLAPPED start = {0};
    return succeeded(LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &start));
}

// Written in full, NUL, CON and the names of pipes all start alike.
bool os_is_stream(const char *path) {
    Wide full = {L""};
    GetFullPathNameW(wide_from(path).text, WIDE_LENGTH, full.text, NULL);
    return wcsncmp(full.text, L"\\\\.\\", 4) == 0;
}

char *os_follow_links(const char *path) {
    Wide name = wide_from(path);
    Wide target = {L""};
    DWORD kind = GetFileAttributesW(name.text);
    if (kind != INVALID_FILE_ATTRIBUTES && (kind & FILE_ATTRIBUTE_REPARSE_POINT)) {
        HANDLE file = CreateFileW(name.text, 0, 0, NULL, OPEN_EXISTING, 0, NULL);
        GetFinalPathNameByHandleW(file, target.text, WIDE_LENGTH, 0);
        CloseHandle(file);
    }
    return target.text[0] ? strdup(wide_to_path(target.text).text) : strdup(path);
}

// A file in the user's folder takes its permissions from the folder.
void os_copy_permissions(const char *path, FILE *file) {
    (void)path;
    (void)file;
}

int os_process_id(void) {
    return (int)GetCurrentProcessId();
}

bool os_process_exists(int id) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (!process) {
        return GetLastError() != ERROR_INVALID_PARAMETER;
    }
    CloseHandle(process);
    return true;
}

bool os_may_have_gpu(void) {
    return true;
}

// Windows calls this on a thread of its own, and ends the program as soon as it returns.
static BOOL WINAPI quit_on_console_close(DWORD event) {
    enum { MILLISECONDS_TO_SAVE = 3000 };
    if (event == CTRL_CLOSE_EVENT) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
        Sleep(MILLISECONDS_TO_SAVE);
    }
    return FALSE;
}

void os_run_loop(bool (*frame)(void *), void (*wait)(void *), void *context) {
    SetConsoleCtrlHandler(quit_on_console_close, TRUE);
    while (frame(context)) {
        wait(context);
    }
}
