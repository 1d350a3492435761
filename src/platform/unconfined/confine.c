// For macOS and the BSDs, where Flappy has no way to confine a program.
#include "platform/posix/confine.h"

#include <errno.h>

bool process_can_confine(void) {
    return false;
}

int confine_prepare(const Confinement *confinement, const char *scratch) {
    (void)confinement;
    (void)scratch;
    errno = ENOSYS;
    return -1;
}

bool confine_self(const Confinement *confinement, int rules) {
    (void)confinement;
    (void)rules;
    return false;
}
