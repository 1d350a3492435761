#include "platform/windows/wide.h"

#include <errno.h>

Wide wide_from(const char *text) {
    Wide wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, WIDE_LENGTH)) {
        wide.text[0] = L'\0';
    }
    return wide;
}

Path wide_to_path(const wchar_t *text) {
    Path path;
    if (!WideCharToMultiByte(CP_UTF8, 0, text, -1, path.text, sizeof path.text, NULL, NULL)) {
        path.text[0] = '\0';
    }
    return path;
}

static int errno_of(DWORD code) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_BAD_EXE_FORMAT:
        return ENOEXEC;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

bool succeeded(bool result) {
    if (!result) {
        errno = errno_of(GetLastError());
    }
    return result;
}
