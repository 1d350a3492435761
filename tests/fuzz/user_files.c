// Whatever the bytes, each of the player's files loads. Damage is named, and what could be read is
// saved as a file that has none.
#include "require.h"

#include "base/array.h"
#include "platform/process.h"
#include "store/bests.h"
#include "store/daily.h"
#include "store/modes.h"
#include "store/options.h"
#include "store/top_runs.h"

#include <string.h>

static Path folder;

static void write_file(const char *name, const uint8_t *bytes, size_t size) {
    FILE *file = fopen(path_join(folder.text, name).text, "wb");
    require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void check_list(const ListFormat *format) {
    static union {
        Bests bests;
        DailyBests daily;
        TopRuns top;
    } list, again;
    memset(&list, 0, sizeof list);
    memset(&again, 0, sizeof again);
    Error error = {""};
    FileHealth health = list_file_read(folder.text, format, &list, &error);
    require(health == HEALTH_GOOD || error.message[0]);
    if (format->count(&list) > 0) {
        require(list_file_save(folder.text, format, &list, HEALTH_GOOD, &error) == SAVE_DONE);
        require(list_file_read(folder.text, format, &again, &error) == HEALTH_GOOD);
        require(format->count(&again) == format->count(&list));
    }
}

static void check_modes(void) {
    static Modes modes;
    Error error = {""};
    require(modes_load(&modes, folder.text, &error) || error.message[0]);
    for (int i = modes.built_in_count; i < modes.count; i++) {
        require(modes_find(&modes, modes.modes[i].name.text) == i);
        require(modes_summary(&modes, i).text[0]);
    }
}

static void check_options(void) {
    static PlayerOptions options, again;
    Error error = {""};
    require(options_load(&options, folder.text, &error) || error.message[0]);
    remove(path_join(folder.text, "options.ini").text);
    again = options_default();
    require(options_save(&options, &again, folder.text, &error) == SAVE_DONE);
    require(options_load(&again, folder.text, &error));
    require(again.volume == options.volume && strcmp(again.mode.text, options.mode.text) == 0);
    require(again.bindings[BOUND_KEYS].count == options.bindings[BOUND_KEYS].count);
}

// Waiting for the disk at every save would take most of the time.
int fsync(int file);
int fsync(int file) {
    (void)file;
    return 0;
}

static void remove_folder(void) {
    folder_remove(folder.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (!folder.text[0]) {
        require(folder_make_temporary(&folder) && atexit(remove_folder) == 0);
    }
    const ListFormat *const formats[] = {&BESTS_FORMAT, &DAILY_FORMAT, &TOP_RUNS_FORMAT};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        write_file(formats[i]->file_name, bytes, size);
        check_list(formats[i]);
    }
    write_file("modes.txt", bytes, size);
    check_modes();
    write_file("options.ini", bytes, size);
    check_options();
    return 0;
}
