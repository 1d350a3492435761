#include "classroom/marking/native/report_folder.h"

#include "classroom/checker/native/read.h"
#include "classroom/marking/archive.h"
#include "classroom/marking/report.h"
#include "platform/os.h"
#include "platform/process.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

// It has a line for each file: a checksum, a space and the name.
static const char LIST[] = ".flappy-report";

static const size_t MOST_BYTES = (size_t)MAX_EXPORT_MIB << 20;

static Phrase line_for(const char *name, const Buffer *content) {
    return text_format("%08x %s", (unsigned)SDL_crc32(0, content->bytes, content->size), name);
}

static Phrase line_for_saved(const char *folder, const char *name) {
    Buffer content = {0};
    read_bytes(path_join(folder, name).text, MOST_BYTES, &content);
    Phrase line = line_for(name, &content);
    buffer_free(&content);
    return line;
}

// Cuts the next line off the list, and gives its file's name. NULL after the last.
static const char *next_listed(char **rest, const char **line) {
    *line = *rest ? text_next_line(rest) : NULL;
    const char *space = *line ? strchr(*line, ' ') : NULL;
    return space ? path_name(space + 1) : NULL;
}

static bool is_there(const char *folder, const char *name) {
    Path path = path_join(folder, name);
    return path_kind(path.text) != PATH_IS_ABSENT || path_is_link(path.text);
}

static bool is_in_the_way(const char *folder, const char *name, const char *why, Error *error) {
    return error_set(error, "%s %s. Move it, or choose another folder for --report",
                     path_join(folder, name).text, why);
}

bool report_folder_check(const char *folder, const Roster *roster, Error *error) {
    Buffer list = {0};
    read_bytes(path_join(folder, LIST).text, MOST_BYTES, &list);
    bool is_clear = true;
    for (int i = 0, count = report_file_count(roster); is_clear && i < count; i++) {
        Phrase name = report_file_name(roster, i);
        if (is_there(folder, name.text) &&
            !strstr(buffer_text(&list), text_format(" %s\n", name.text).text)) {
            is_clear = is_in_the_way(folder, name.text, "would be overwritten", error);
        }
    }
    char *rest = list.bytes;
    for (const char *name, *line; is_clear && (name = next_listed(&rest, &line));) {
        if (is_there(folder, name) && strcmp(line_for_saved(folder, name).text, line) != 0) {
            is_clear = is_in_the_way(folder, name, "has been changed since the last report", error);
        }
    }
    buffer_free(&list);
    return is_clear;
}

static bool remove_listed(const char *folder, Error *error) {
    Buffer list = {0};
    read_bytes(path_join(folder, LIST).text, MOST_BYTES, &list);
    bool done = true;
    char *rest = list.bytes;
    for (const char *name, *line; done && (name = next_listed(&rest, &line));) {
        Path path = path_join(folder, name);
        if (is_there(folder, name) && !os_remove(path.text)) {
            done = error_set(error, "%s: cannot remove it: %s", path.text, os_error_text(errno));
        }
    }
    buffer_free(&list);
    return done;
}

static void write_buffer(FILE *out, const void *data) {
    const Buffer *buffer = data;
    fwrite(buffer_text(buffer), 1, buffer->size, out);
}

// The list is saved first, so that it covers whatever is there if the saving is cut short.
bool report_folder_save(const char *folder, const Roster *roster, MarkColumns columns,
                        Error *error) {
    int count = report_file_count(roster);
    NamedFile *files = calloc((size_t)count, sizeof *files);
    if (!files) {
        return error_set(error, "out of memory");
    }
    Buffer list = {0};
    for (int i = 0; i < count; i++) {
        NamedFile *file = &files[i];
        buffer_add(&file->name, report_file_name(roster, i).text);
        report_add_file(&file->content, roster, columns, i);
        buffer_format(&list, "%s\n", line_for(buffer_text(&file->name), &file->content).text);
        if (file->name.failed || file->content.failed) {
            list.failed = true;
        }
    }
    bool done = (!list.failed || error_set(error, "out of memory")) &&
                report_folder_check(folder, roster, error) && remove_listed(folder, error) &&
                file_save(path_join(folder, LIST).text, write_buffer, &list, error);
    for (int i = 0; done && i < count; i++) {
        done = file_save(path_join(folder, files[i].name.bytes).text, write_buffer,
                         &files[i].content, error);
    }
    buffer_free(&list);
    named_files_free(files, count);
    return done;
}
