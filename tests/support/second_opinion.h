// Checks a rescue against its definition with the game's own step, sharing no code with the search.
// The runs have flaps but no changes of setting.
#ifndef SUPPORT_SECOND_OPINION_H
#define SUPPORT_SECOND_OPINION_H

#include "base/random.h"
#include "pilot/rescue/rescue.h"

// Records a clumsy player, who aims for each gap but is often early or late, for up to 20 s.
void opinion_record_run(Replay *replay, const Settings *settings, Random *random);

// Whether the rescue scores more, with at most one flap changed, and that one not too early.
bool opinion_rescue_holds(const Replay *replay, const Rescue *rescue);

typedef enum { OPINION_NONE, OPINION_EXISTS, OPINION_UNSURE } RescueOpinion;

// Tries every change and then every list of flaps. It is unsure if it meets too many birds.
RescueOpinion opinion_on_rescue(const Replay *replay);

#endif
