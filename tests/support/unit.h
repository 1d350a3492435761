// What every unit test includes: cmocka, the headers that it needs first, and two assertions.
#ifndef SUPPORT_UNIT_H
#define SUPPORT_UNIT_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

// cmocka's own comparison rounds to float first.
#define assert_near(got, expected, tolerance)                                                      \
    check_near((got), (expected), (tolerance), __FILE__, __LINE__)

#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)

static inline void check_near(double got, double expected, double tolerance, const char *file,
                              int line) {
    if (!(fabs(got - expected) <= tolerance)) {
        print_error("got %.17g, expected %.17g within %g\n", got, expected, tolerance);
        _fail(file, line);
    }
}

static inline void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("no \"%s\" in \"%s\"\n", part, text);
        _fail(file, line);
    }
}

#endif
