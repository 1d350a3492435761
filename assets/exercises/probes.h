// The checker wraps parts of a student's code in these macros, to follow it as it runs. They work
// each part out once, and give its value on. probes.c has the functions.

void flappy_note(int probe, char type, const void *value);
int flappy_note_comparison(int probe, char left_type, const void *left, char right_type,
                           const void *right, int result);

// clang-format off
#define FLAPPY_TYPE(value) _Generic((value), _Bool: 'b', int: 'i', long: 'l', float: 'f', \
                                    double: 'd', Point: 'P', Circle: 'C', Rect: 'R', default: '?')

#define FLAPPY_VALUE(probe, ...) ({                                    \
    __auto_type flappy_value = (__VA_ARGS__);                          \
    flappy_note(probe, FLAPPY_TYPE(flappy_value), &flappy_value);      \
    flappy_value;                                                      \
})

#define FLAPPY_COMPARE(probe, left, sign, right) ({                        \
    __auto_type flappy_left = left;                                        \
    __auto_type flappy_right = right;                                      \
    flappy_note_comparison(probe, FLAPPY_TYPE(flappy_left), &flappy_left,  \
                           FLAPPY_TYPE(flappy_right), &flappy_right,       \
                           flappy_left sign flappy_right);                 \
})
// clang-format on
