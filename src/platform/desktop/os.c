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

void os_set_mode(const char *name) {
    (void)name;
}

char *os_link(const char *query) {
    (void)query;
    return NULL;
}

bool os_copy_text(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}
