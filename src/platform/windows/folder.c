#include "platform/process.h"

#include "base/text.h"
#include "platform/windows/wide.h"

#include <errno.h>

PathKind path_kind(const char *path) {
    DWORD kind = GetFileAttributesW(wide_from(path).text);
    if (kind == INVALID_FILE_ATTRIBUTES) {
        return PATH_IS_ABSENT;
    }
    return kind & FILE_ATTRIBUTE_DIRECTORY ? PATH_IS_FOLDER : PATH_IS_FILE;
}

static bool is_link(const WIN32_FIND_DATAW *entry) {
    return (entry->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(entry->dwReserved0);
}

bool path_is_link(const char *path) {
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_from(path).text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    FindClose(search);
    return is_link(&entry);
}

bool folder_make(const char *path) {
    Wide name = wide_from(path);
    DWORD kind = GetFileAttributesW(name.text);
    if (kind == INVALID_FILE_ATTRIBUTES) {
        return succeeded(CreateDirectoryW(name.text, NULL));
    }
    errno = ENOTDIR;
    return kind & FILE_ATTRIBUTE_DIRECTORY;
}

bool folder_make_temporary(Path *path) {
    Wide parent;
    if (!succeeded(GetTempPathW(WIDE_LENGTH, parent.text))) {
        return false;
    }
    // Compilers may not read every letter of a user's name, and the short form has only plain ones.
    GetShortPathNameW(parent.text, parent.text, WIDE_LENGTH);
    for (int i = 0;; i++) {
        Phrase name = text_format("flappy-%lu-%d", GetCurrentProcessId(), i);
        *path = path_join(wide_to_path(parent.text).text, name.text);
        bool made = succeeded(CreateDirectoryW(wide_from(path->text).text, NULL));
        if (made || errno != EEXIST) {
            return made;
        }
    }
}

static time_t seconds_since_1970(FILETIME time) {
    const long long ticks_per_second = 10000000;
    const long long seconds_from_1601 = 11644473600;
    long long ticks = (long long)time.dwHighDateTime << 32 | time.dwLowDateTime;
    return ticks / ticks_per_second - seconds_from_1601;
}

bool folder_list(const char *path, FolderVisitor *visit, void *context) {
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_from(path_join(path, "*").text).text, &entry);
    if (!succeeded(search != INVALID_HANDLE_VALUE)) {
        return false;
    }
    do {
        bool is_folder = entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
        if (!(is_folder && is_link(&entry)) && wcscmp(entry.cFileName, L".") != 0 &&
            wcscmp(entry.cFileName, L"..") != 0) {
            visit(context, wide_to_path(entry.cFileName).text, is_folder,
                  seconds_since_1970(entry.ftLastWriteTime));
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

static void remove_entry(const char *folder, const WIN32_FIND_DATAW *entry) {
    if (wcscmp(entry->cFileName, L".") == 0 || wcscmp(entry->cFileName, L"..") == 0) {
        return;
    }
    Path path = path_join(folder, wide_to_path(entry->cFileName).text);
    if (!(entry->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)) {
        DeleteFileW(wide_from(path.text).text);
    } else if (entry->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) {
        RemoveDirectoryW(wide_from(path.text).text); // the link, not what it leads to
    } else {
        folder_remove(path.text);
    }
}

void folder_remove(const char *path) {
    if (!path[0]) {
        return; // the search below would be of the current folder
    }
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_from(path_join(path, "*").text).text, &entry);
    if (search != INVALID_HANDLE_VALUE) {
        do {
            remove_entry(path, &entry);
        } while (FindNextFileW(search, &entry));
        FindClose(search);
    }
    RemoveDirectoryW(wide_from(path).text);
}
