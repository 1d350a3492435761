// The checker wraps parts of a student's code in these macros, to follow it as it runs. They work
// each part out once, and give its value on. probes.c has the functions.

void flappy_note(int probe, char type, double number, const void *shape);
int flappy_note_comparison(int probe, int are_numbers, double left, double right, int result);

// clang-format off
// The compilers number the whole types from 1 to 4, and the floating ones 8.
#define FLAPPY_IS_NUMBER(value) (__builtin_classify_type(value) <= 4 || __builtin_classify_type(value) == 8)
#define FLAPPY_NUMBER(value) (double)__builtin_choose_expr(FLAPPY_IS_NUMBER(value), value, 0)
#define FLAPPY_TYPE(value) _Generic((value), _Bool: 'b', Point: 'P', Circle: 'C', Rect: 'R', \
                                    default: FLAPPY_IS_NUMBER(value) ? 'n' : '?')

#define FLAPPY_VALUE(probe, ...) ({                                                             \
    __auto_type flappy_value = (__VA_ARGS__);                                                   \
    flappy_note(probe, FLAPPY_TYPE(flappy_value), FLAPPY_NUMBER(flappy_value), &flappy_value);  \
    flappy_value;                                                                               \
})

#define FLAPPY_COMPARE(probe, left, sign, right) ({                                                 \
    __auto_type flappy_left = left;                                                                 \
    __auto_type flappy_right = right;                                                               \
    flappy_note_comparison(probe, FLAPPY_IS_NUMBER(flappy_left) && FLAPPY_IS_NUMBER(flappy_right),  \
                           FLAPPY_NUMBER(flappy_left), FLAPPY_NUMBER(flappy_right),                 \
                           flappy_left sign flappy_right);                                          \
})
// clang-format on
