// The number of items in an array whose size the compiler can see.
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#endif
