#include "game/why.h"

bool why_update(Why *why, const Run *run) {
    if (!why->rescue || why->hash != run->now.world.hash) {
        why->hash = run->now.world.hash;
        why->crash = crash_of(&run->now.world, &run->now.settings);
        rescue_start(why->search, &run->replay);
    } else if (why->rescue->state != RESCUE_SEARCHING) {
        return false;
    }
    why->rescue = rescue_work(why->search, RESCUE_WORK_PER_MS);
    return why->rescue->state == RESCUE_SEARCHING;
}
