#include "pilot/rescue/rescue.h"

#include <math.h>

static Phrase describe_change(const Rescue *rescue) {
    double seconds = fabs(rescue->seconds);
    Phrase time = text_rounded(seconds, seconds < 0.01 ? 3 : 2);
    if (rescue->removed == NO_FLAP) {
        return text_format("Flap once more, %s s before the crash", time.text);
    }
    if (rescue->added == NO_FLAP) {
        return text_format("Leave out the flap %s s before the crash", time.text);
    }
    return text_format("Flap %s s %s", time.text, rescue->seconds < 0 ? "sooner" : "later");
}

Phrase rescue_words(const Rescue *rescue) {
    switch (rescue->state) {
    case RESCUE_FOUND:
        return describe_change(rescue);
    case RESCUE_NONE:
        return text_format("No one change of flap in the last %g s would have scored more",
                           RESCUE_SECONDS);
    case RESCUE_GAVE_UP:
        return text_format("The search for a rescue was too long to finish");
    default:
        return (Phrase){""};
    }
}
