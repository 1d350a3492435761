// What every desktop system has in common: a clipboard, and no address bar.
#include "platform/os.h"

#include <SDL.h>

void os_set_address(const char *query) {
    (void)query;
}

char *os_link(const char *query) {
    (void)query;
    return NULL;
}

bool os_copy_text(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}
