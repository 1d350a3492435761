// What `hit`, `push` and `sweep` share: two shapes or a dash, and the rule for touching.
#ifndef CLI_OPERANDS_H
#define CLI_OPERANDS_H

#include "cli/command.h"
#include "notation/notation.h"

extern const Option EDGES_OPTIONS[];

// COLLIDE_TOUCH unless --edges says otherwise.
bool operands_edges(const Args *args, CollideEdges *edges, Error *error);

// The only operand is "-".
bool operands_are_stdin(const Args *args);

bool operands_shapes(const Args *args, CollideShape shapes[2], Corners corners[2], Error *error);

// Answers the pair on the command line or, after a dash, each pair on stdin.
typedef bool PairAnswer(const void *context, const CollideShape shapes[2], Error *error);
bool operands_each_pair(const Args *args, PairAnswer *answer, const void *context, Error *error);

// What --explain prints: a step a line.
void print_log(const CollideLog *log);

// Neither shape is a line or a polygon.
bool shapes_are_basic(const CollideShape shapes[2]);

#endif
