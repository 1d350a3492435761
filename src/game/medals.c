#include "game/medals.h"

#include "base/array.h"

#include <stddef.h>

const Medal MEDALS[] = {
    {10, "medal-bronze", "Bronze"},
    {20, "medal-silver", "Silver"},
    {30, "medal-gold", "Gold"},
    {40, "medal-platinum", "Platinum"},
};

const Medal *medal_for(int score) {
    for (int i = COUNT_OF(MEDALS) - 1; i >= 0; i--) {
        if (score >= MEDALS[i].score) {
            return &MEDALS[i];
        }
    }
    return NULL;
}

const Medal *medal_after(int score) {
    for (int i = 0; i < COUNT_OF(MEDALS); i++) {
        if (score < MEDALS[i].score) {
            return &MEDALS[i];
        }
    }
    return NULL;
}
