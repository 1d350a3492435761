// What `hit` and `sweep` both take: two shapes or a dash, and the rule for touching.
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

// Neither shape is a line or a polygon.
bool shapes_are_basic(const CollideShape shapes[2]);

#endif
