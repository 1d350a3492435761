#include "pilot/skill.h"

#include "sim/hitbox.h"

Flight flight_of(const Settings *settings) {
    return flight_with(settings, (Skill){.size = hitbox_size(settings),
                                         .tick_rate = settings->tick_rate,
                                         .flaps_per_second = MAX_FLAPS_PER_SECOND,
                                         .seconds_ahead = 2,
                                         .flaps_ahead = 4,
                                         .beats_ahead = BEATS_AHEAD});
}
