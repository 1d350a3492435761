// Proofs that no flight can pass, whoever flies it. Each holds for the hitbox and the tick rate
// that the settings give. Finding no proof does not mean that there is a way through.
#ifndef PILOT_PROOF_H
#define PILOT_PROOF_H

#include "settings/settings.h"

// Returns whether it has a proof, and then puts it in one sentence. The gaps must not be shrinking,
// and the pipes must move no faster than `speed`.
bool proof_of_no_way(const Settings *settings, double speed, Phrase *reason);

#endif
