// The calls of os.h that are the same on Linux, macOS and Windows.
#include "platform/os.h"

#include <SDL.h>
#include <string.h>

char *os_user_folder(void) {
    return SDL_GetPrefPath("", "flappy");
}

const char *os_error_text(int number) {
    return strerror(number);
}

bool os_window_was_lost(void) {
    return false;
}

void os_set_address(const char *query) {
    (void)query;
}

void os_set_mode(const char *query) {
    (void)query;
}

bool os_has_touch_screen(void) {
    return false;
}

void os_show_text_box(const char *text, int x, int y, int width, int height) {
    (void)text, (void)x, (void)y, (void)width, (void)height;
}

// NOLINTNEXTLINE(readability-non-const-parameter): a page writes to it
void os_read_text_box(char *text, size_t size) {
    (void)text, (void)size;
}

void os_hide_text_box(void) {
}

char *os_link(const char *query) {
    (void)query;
    return NULL;
}

bool os_copy_text(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}

void os_show_to_copy(const char *text) {
    fprintf(stderr, "%s\n", text);
}

bool os_can_read_clipboard(void) {
    return true;
}
