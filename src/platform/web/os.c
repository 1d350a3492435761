// In a page, files live in memory, and packaging/web/storage.js keeps the user's own between
// visits. The program is linked with Asyncify, so it can wait for the next frame as it would
// anywhere else. To keep the page small, Asyncify follows no call through a pointer, and
// packaging/web/link-options names the functions that make one on the way from main to the loop.
#include "platform/os.h"

#include <SDL.h>
#include <emscripten.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

// clang-format off
EM_JS(bool, page_keep, (const char *from, const char *to), {
    return Module.keep(UTF8ToString(from), UTF8ToString(to));
})

EM_JS(void, page_forget, (const char *path), {
    Module.forget(UTF8ToString(path));
})

EM_JS(void, page_finish, (int status), {
    Module.finish(status);
})

EM_JS(bool, page_is_closing, (void), {
    return Module.isClosing;
})

EM_JS(bool, page_copy, (const char *text), {
    return Module.copy(UTF8ToString(text));
})

EM_JS(void, page_show_to_copy, (const char *text), {
    Module.showToCopy(UTF8ToString(text));
})

// The bytes needed for what has been dropped or pasted, or 0 if there is nothing.
EM_JS(size_t, page_drop_size, (void), {
    return Module.dropped ? lengthBytesUTF8(Module.dropped.text) + 1 : 0;
})

// Returns whether it is a file's path.
EM_JS(bool, page_take_drop, (char *text, size_t size), {
    const dropped = Module.dropped;
    Module.dropped = null;
    stringToUTF8(dropped.text, text, size);
    return dropped.isFile;
})

EM_JS(void, page_set_address, (const char *query), {
    Module.setAddress(UTF8ToString(query));
})

EM_JS(void, page_set_mode, (const char *query), {
    Module.setMode(UTF8ToString(query));
})

EM_JS(bool, page_has_touch_screen, (void), {
    return matchMedia("(pointer: coarse)").matches;
})

EM_JS(void, page_show_text_box, (const char *text, int x, int y, int width, int height), {
    Module.textBox.show(UTF8ToString(text), Module.canvas, {x, y, width, height});
})

EM_JS(void, page_read_text_box, (char *text, size_t size), {
    if (Module.textBox.isShowing) {
        stringToUTF8(Module.textBox.text, text, size);
    }
})

EM_JS(void, page_hide_text_box, (void), {
    Module.textBox.hide();
})

// As snprintf does, it returns the length that the whole link needs.
EM_JS(size_t, page_link, (const char *query, char *link, size_t size), {
    const whole = Module.link(UTF8ToString(query));
    stringToUTF8(whole, link, size);
    return lengthBytesUTF8(whole);
})

EM_JS(bool, page_has_webgl, (void), {
    return Module.hasWebGl();
})

EM_JS(bool, page_take_new_canvas, (void), {
    const isNew = Module.canvasIsNew;
    Module.canvasIsNew = false;
    return isNew;
})

EM_JS(void, page_wait_for_frame, (void), {
    Asyncify.handleSleep(Module.waitForFrame);
})
// clang-format on

int os_run_program(Program *program, int argc, char **argv) {
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0"); // or SDL would wait for frames too
    int status = program(argc, argv);
    fflush(NULL);
    if (!page_is_closing()) {
        page_finish(status);
    }
    return status;
}

// It is named for the messages that it appears in. packaging/web/storage.js makes it.
char *os_user_folder(void) {
    return SDL_strdup("Browser storage/");
}

const char *os_error_text(int number) {
    return number == ENOSPC ? "the storage is full, or turned off for this site" : strerror(number);
}

FILE *os_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool os_flush(FILE *file) {
    return fflush(file) == 0;
}

bool os_replace(const char *from, const char *to) {
    errno = ENOSPC;
    if (!page_keep(from, to)) {
        return false;
    }
    page_forget(from);
    return rename(from, to) == 0;
}

bool os_remove(const char *path) {
    page_forget(path);
    return remove(path) == 0;
}

// Each tab has its own files.
bool os_lock(FILE *file) {
    (void)file;
    return true;
}

bool os_is_stream(const char *path) {
    (void)path;
    return false;
}

char *os_follow_links(const char *path) {
    return strdup(path);
}

void os_copy_permissions(const char *path, FILE *file) {
    (void)path;
    (void)file;
}

int os_process_id(void) {
    return 1;
}

bool os_process_exists(int id) {
    return id == os_process_id();
}

bool os_may_have_gpu(void) {
    return page_has_webgl();
}

bool os_window_was_lost(void) {
    return page_take_new_canvas();
}

void os_set_address(const char *query) {
    page_set_address(query);
}

void os_set_mode(const char *query) {
    page_set_mode(query);
}

bool os_has_touch_screen(void) {
    return page_has_touch_screen();
}

void os_show_text_box(const char *text, int x, int y, int width, int height) {
    page_show_text_box(text, x, y, width, height);
}

void os_read_text_box(char *text, size_t size) {
    page_read_text_box(text, size);
}

void os_hide_text_box(void) {
    page_hide_text_box();
}

char *os_link(const char *query) {
    size_t size = page_link(query, NULL, 0) + 1;
    char *link = malloc(size);
    if (link) {
        page_link(query, link, size);
    }
    return link;
}

bool os_copy_text(const char *text) {
    return page_copy(text);
}

void os_show_to_copy(const char *text) {
    page_show_to_copy(text);
}

bool os_can_read_clipboard(void) {
    return false;
}

// SDL knows nothing of drops in a page, so the event that it sends on a desktop is made here.
static void pass_drop_on(void) {
    size_t size = page_drop_size();
    char *text = size ? SDL_malloc(size) : NULL;
    if (text) {
        Uint32 type = page_take_drop(text, size) ? SDL_DROPFILE : SDL_DROPTEXT;
        SDL_PushEvent(&(SDL_Event){.drop = {type, .file = text}});
    }
}

void os_run_loop(bool (*frame)(void *), void (*wait)(void *), void *context) {
    (void)wait;
    while (!page_is_closing() && frame(context)) {
        page_wait_for_frame();
        pass_drop_on();
    }
}
