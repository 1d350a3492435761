#include "store/collision_log.h"

#include <stdio.h>

static Phrase edges_of(CollideRect rect) {
    return text_format("left %.2f top %.2f right %.2f bottom %.2f", rect.x, rect.y, rect.x + rect.w,
                       rect.y + rect.h);
}

void collision_log_test(int tick, CollideRect bird, const char *name, CollideRect rect) {
    printf("tick %d: bird %s | %s %s\n", tick, edges_of(bird).text, name, edges_of(rect).text);
}

void collision_log_step(const World *world, const Settings *settings) {
    if (world->hit == HIT_GROUND) {
        collision_log_test(world->tick - 1, bird_rect(world->bird, settings), "ground",
                           world->hit_rect);
    }
    if (world->hit) {
        printf("crash\n");
    }
    fflush(stdout);
}
