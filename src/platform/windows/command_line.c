#include "platform/windows/command_line.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Only an .exe will do: Windows hands a batch file to a shell, which would read the arguments as
// commands. The current folder is not searched, as it may hold whatever a student handed in.
static bool find_program(const char *name, const char *folder, Wide *program) {
    const char *dot = strrchr(name, '.');
    Path file;
    snprintf(file.text, sizeof file.text, "%s%s", name,
             dot && _stricmp(dot, ".exe") == 0 ? "" : ".exe");
    bool is_relative = name[0] && !strchr("/\\", name[0]) && name[1] != ':';
    if (folder && is_relative && strpbrk(name, "/\\")) {
        file = path_join(folder, file.text);
    }
    const wchar_t *places = strpbrk(name, "/\\") ? L"." : _wgetenv(L"PATH");
    errno = ENOENT;
    return places && succeeded(SearchPathW(places, wide_from(file.text).text, NULL, WIDE_LENGTH,
                                           program->text, NULL));
}

// Backslashes are doubled only where a quote follows them.
static char *put_quoted(char *out, const char *word) {
    *out++ = '"';
    for (; *word; word++) {
        char after = word[strspn(word, "\\")];
        if (after == '"' || after == '\0') {
            *out++ = '\\';
        }
        *out++ = *word;
    }
    *out++ = '"';
    return out;
}

bool command_line_make(const char *const *argv, const char *folder, CommandLine *command) {
    char line[WIDE_LENGTH] = "";
    char *end = line;
    for (const char *const *word = argv; *word; word++) {
        if (2 * strlen(*word) + sizeof " \"\"" > (size_t)(line + sizeof line - end)) {
            errno = E2BIG;
            return false;
        }
        if (word != argv) {
            *end++ = ' ';
        }
        end = put_quoted(end, *word);
    }
    command->line = wide_from(line);
    return argv[0] && find_program(argv[0], folder, &command->program);
}
