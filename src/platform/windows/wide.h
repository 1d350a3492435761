// What the files of this folder share. The program's text is UTF-8 and its errors are in errno;
// Windows wants UTF-16 and has error codes of its own.
#ifndef PLATFORM_WINDOWS_WIDE_H
#define PLATFORM_WINDOWS_WIDE_H

#include "platform/files.h"

#include <stdbool.h>
#include <windows.h>

enum { WIDE_LENGTH = sizeof(Path) };

typedef struct {
    wchar_t text[WIDE_LENGTH];
} Wide;

// Text that does not fit comes back empty.
Wide wide_from(const char *text);
Path wide_to_path(const wchar_t *text);

// Returns what a call to Windows returned, and sets errno if that is a failure.
bool succeeded(bool result);

#endif
