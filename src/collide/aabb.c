// The test that decides every crash. An AABB, or axis-aligned bounding
// box, is a rect whose sides run straight across and straight down. Its
// left is x and its right is x + w. Its top is y and, since y grows
// downward on a screen, its bottom is y + h.
#include "collide/plain.h"

// Two boxes hit when they meet across and also meet down. Touching counts.
bool aabb_hit(Rect a, Rect b) {
    return a.x + a.w >= b.x && // a's right reaches b's left
           a.x <= b.x + b.w && // a's left is not past b's right
           a.y + a.h >= b.y && // a's bottom reaches b's top
           a.y <= b.y + b.h;   // a's top is not below b's bottom
}

// The same, but boxes that only touch do not count.
bool aabb_overlap(Rect a, Rect b) {
    return a.x + a.w > b.x && // a's right is past b's left
           a.x < b.x + b.w && // a's left is short of b's right
           a.y + a.h > b.y && // a's bottom is below b's top
           a.y < b.y + b.h;   // a's top is above b's bottom
}
