#include <collide/collide.h>
#include <stdio.h>

int main(void) {
    CollideCircle ball = {.x = 0, .y = 0, .r = 5};
    CollideRect wall = {.x = 3, .y = 4, .w = 10, .h = 10};
    bool touches = collide_circle_rect(ball, wall, COLLIDE_TOUCH, NULL);
    bool overlaps = collide_circle_rect(ball, wall, COLLIDE_OVERLAP, NULL);
    printf("touches: %d, overlaps: %d\n", touches, overlaps);
}
