// Whatever the bytes, a replay is refused with a message or can be rerun.
#include "store/replay_file.h"

#include <stdlib.h>
#include <string.h>

// Enough to meet the pipes at any tick rate, and short enough to keep the fuzzer quick.
enum { MAX_TICKS = 3000 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Replay replay;
    Error error = {""};
    if (!replay.events && !replay_init(&replay, &error)) {
        abort();
    }
    char *text = strndup((const char *)bytes, size);
    if (replay_parse(&replay, text, "fuzz", &error)) {
        Playback playback = playback_start(&replay);
        while (!playback_ended(&playback) && playback.world.tick < MAX_TICKS) {
            playback_step(&playback, NULL);
        }
    } else if (!error.message[0]) {
        abort();
    }
    free(text);
    return 0;
}
