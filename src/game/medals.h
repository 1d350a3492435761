// The medals, and the scores that earn them.
#ifndef GAME_MEDALS_H
#define GAME_MEDALS_H

typedef struct {
    int score;
    const char *sprite, *name;
} Medal;

// From the lowest up.
extern const Medal MEDALS[4];

// The highest that this score earns, or NULL.
const Medal *medal_for(int score);

// The lowest that it does not earn, or NULL.
const Medal *medal_after(int score);

#endif
