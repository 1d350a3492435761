// How the tests in this folder explain themselves. They are the library
// forms of the plain tests in the folder above, which are the ones to read
// first.
//
// Each macro does its sum and, if the function was given a `log`, also
// writes down the words, the numbers and the line.
#ifndef COLLIDE_LOG_H
#define COLLIDE_LOG_H

#include "collide/collide.h"

// Each of these is worth `a op b`, and evaluates a and b more than once.

// A comparison that chooses what to do next.
#define TEST(a, op, b) COMPARE((a)op(b), #a, a, #op, #b, b, ROLE_CHOOSES)

// A comparison that must be true for a hit.
#define NEED(a, op, b) COMPARE((a)op(b), #a, a, #op, #b, b, ROLE_NEEDED)

// NEED, where the answer is known more exactly than a and b are.
#define EXACT(truth, a, op, b)                                             \
    COMPARE(truth, #a, a, #op, #b, b, ROLE_NEEDED)

// These two are written for COLLIDE_TOUCH. When `edges` is COLLIDE_OVERLAP
// equal numbers give the other answer: >= becomes >, and < becomes <=.
// MEETS must be true for a hit, and APART must be false.
#define MEETS(a, op, b) BY_EDGES(#a, a, op, #b, b, ROLE_NEEDED)
#define APART(a, op, b) BY_EDGES(#a, a, op, #b, b, ROLE_FORBIDDEN)

// Worth the bool that it is given.
#define FACT(fact)                                                         \
    (log ? RECORD(.kind = COLLIDE_STEP_FACT, .name = #fact,                \
                  .truth = (fact))                                         \
         : (fact))

// These log a number, and a point to draw.
#define NOTE(number)                                                       \
    (void)(log && RECORD(.kind = COLLIDE_STEP_NUMBER, .name = #number,     \
                         .value = (number)))
#define MARK(place)                                                        \
    (void)(log && RECORD(.kind = COLLIDE_STEP_POINT, .name = #place,       \
                         .point = (place)))

// The rest is how they work.

typedef enum { ROLE_CHOOSES, ROLE_NEEDED, ROLE_FORBIDDEN } Role;

#define BY_EDGES(a_name, a, op, b_name, b, role)                           \
    COMPARE(((a)op(b)) != (edges == COLLIDE_OVERLAP && (a) == (b)),        \
            a_name, a, collide_op_for(#op, edges), b_name, b, role)

#define COMPARE(answer, a_name, a, op_name, b_name, b, role)               \
    (log ? RECORD_AS(role, .kind = COLLIDE_STEP_COMPARE, .name = (a_name), \
                     .value = (a), .op = (op_name),                        \
                     .other_name = (b_name), .other = (b),                 \
                     .truth = (answer))                                    \
         : (answer))

#define RECORD(...) RECORD_AS(ROLE_CHOOSES, __VA_ARGS__)
#define RECORD_AS(role, ...)                                               \
    collide_log_add(log, role,                                             \
                    &(CollideStep){__VA_ARGS__, .function = __func__,      \
                                   .line = __LINE__})

// Returns the step's truth.
bool collide_log_add(CollideLog *log, Role role, const CollideStep *step);

const char *collide_op_for(const char *op, CollideEdges edges);

#endif
