// The checker puts this before a student's function when it tries edits on it; see
// src/classroom/checker/c/switches.h. support.c has the function.

int flappy_switch(void);

// clang-format off

// The cases go between the first two, and the expression as it was between the last two. The comma
// takes any `const` off its type.
#define FLAPPY_SWITCH(...) ({                                                           \
    __typeof__(_Generic((__VA_ARGS__), int: 0.0, _Bool: 0.0,                            \
                        default: ((void)0, (__VA_ARGS__)))) flappy_value;               \
    switch (flappy_switch()) {
#define FLAPPY_OTHERWISE default: flappy_value = (
#define FLAPPY_END ); } flappy_value; })

// Whether two rects meet, with < or <= for `sign`.
#define FLAPPY_MEET(sign, ...) ({                                                       \
    Rect flappy_pair[] = {__VA_ARGS__};                                                 \
    Rect flappy_a = flappy_pair[0], flappy_b = flappy_pair[1];                          \
    flappy_a.x sign flappy_b.x + flappy_b.w && flappy_b.x sign flappy_a.x + flappy_a.w && \
    flappy_a.y sign flappy_b.y + flappy_b.h && flappy_b.y sign flappy_a.y + flappy_a.h; \
})
// clang-format on
