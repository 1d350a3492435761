// An hour of play at 288 x 512, drawn into memory at full tilt, to see whether memory grows.
// Every five minutes the autopilot lets go, so there are crashes, saves and restarts too.
#include "support/rig.h"

#include <stdio.h>
#include <sys/resource.h>

int main(void) {
    Rig *rig = rig_open("", 288, 512);
    rig->game.match.keeps_seed = false;
    rig_press(rig, SDLK_SPACE);
    printf("Peak memory over an hour of play, without a window, MiB\n");
    for (int minutes = 5; minutes <= 60; minutes += 5) {
        rig_press(rig, KEY_SHIFT | SDLK_a);
        rig_wait(rig, 5 * 60);
        rig_press(rig, KEY_SHIFT | SDLK_a);
        rig_crash(rig);
        rig_wait(rig, 1);
        rig_press(rig, SDLK_RETURN);
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        printf("  %d min %.1f", minutes, (double)usage.ru_maxrss / 1024);
    }
    printf("\n");
    rig_close(rig);
    return 0;
}
