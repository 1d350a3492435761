// Built as cc.exe, since Debian has no compiler that runs under Wine. It writes its arguments to a
// file in the folder %RELAY%, with paths as Linux knows them, and its locale to another. windows.sh
// gives them to the cross compiler, and answers with a file that holds the exit status on one line,
// and then the output.
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

typedef char *UnixName(const wchar_t *path);

int wmain(int argc, wchar_t **argv) {
    UnixName *unix_name =
        (UnixName *)GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
    char relay[MAX_PATH];
    char draft[2 * MAX_PATH], request[2 * MAX_PATH], reply[2 * MAX_PATH], locale[2 * MAX_PATH];
    GetEnvironmentVariableA("RELAY", relay, sizeof relay);
    sprintf(draft, "%s/draft", relay);
    sprintf(request, "%s/request", relay);
    sprintf(reply, "%s/reply", relay);
    sprintf(locale, "%s/locale", relay);

    FILE *file = fopen(locale, "wb");
    fputs(getenv("LC_ALL"), file);
    fclose(file);

    file = fopen(draft, "wb");
    for (int i = 1; i < argc; i++) {
        if (argv[i][0] == '-') {
            fprintf(file, "%ls\n", argv[i]);
        } else {
            fprintf(file, "%s\n", unix_name(argv[i]));
        }
    }
    fclose(file);
    rename(draft, request);

    while (!(file = fopen(reply, "rb"))) {
        Sleep(20);
    }
    char line[4096];
    int status = atoi(fgets(line, sizeof line, file));
    while (fgets(line, sizeof line, file)) {
        fputs(line, stderr);
    }
    fclose(file);
    remove(reply);
    return status;
}
