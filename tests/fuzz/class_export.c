// Whatever a class's export holds, it is refused with a message or gives students whose pages have
// safe names. The input is tried as a zip, and as a list of paths with one on each line.
#include "require.h"

#include "classroom/marking/report.h"

#include <string.h>

static void check_students(const Export *export) {
    Roster roster = {0};
    Error error = {""};
    require(roster_add_export(&roster, export, "class.zip", 0, &error) || error.message[0]);
    for (int i = 0; i < roster.count; i++) {
        Phrase page = report_file_name(&roster, i);
        require(page.text[0] != '.' && !strpbrk(page.text, "/\\:\"<>?#%"));
    }
    roster_free(&roster);
}

static void check_zip(const char *bytes, size_t size) {
    Export export = {0};
    Error error = {""};
    if (export_add_zip(&export, bytes, size, &error)) {
        check_students(&export);
    } else {
        require(error.message[0]);
    }
    export_free(&export);
}

static void check_paths(char *text) {
    static const char SOURCE[] = "bool rects_hit(Rect a, Rect b) { return a.x < b.x; }\n";
    Export export = {0};
    Error error;
    for (char *path; (path = text_next_line(&text));) {
        if (path[0] && !export_ignores(path)) {
            export_add_file(&export, path, 0, SOURCE, strlen(SOURCE), &error);
        }
    }
    check_students(&export);
    export_free(&export);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = strndup((const char *)bytes, size);
    check_zip((const char *)bytes, size);
    check_paths(text);
    free(text);
    return 0;
}
