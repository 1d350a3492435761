// The methods are Dekker's exact product (1971) and Shewchuk's expansions
// (1997). Both need each operation rounded once, to a double, so this file
// must be compiled without fast maths and without fused multiply-add.
#include "collide/maths/exact.h"

#include <float.h>
#include <math.h>

enum { MAX_PRODUCTS = 6 };

// A number held as the sum of its parts, the smallest first. No two parts
// share a binary digit, so the last has the sign of the whole.
typedef struct {
    double parts[2 * MAX_PRODUCTS];
    int count;
} Sum;

static void sum_add(Sum *sum, double value) {
    int kept = 0;
    for (int i = 0; i < sum->count; i++) {
        double part = sum->parts[i];
        double rounded = value + part;
        double taken = rounded - value;
        double dropped = (value - (rounded - taken)) + (part - taken);
        if (dropped != 0) {
            sum->parts[kept++] = dropped;
        }
        value = rounded;
    }
    if (value != 0) {
        sum->parts[kept++] = value;
    }
    sum->count = kept;
}

// The first 26 binary digits. Two such halves multiply without rounding.
static double high_half(double value) {
    double spread = value * (0x1p27 + 1);
    return spread - (spread - value);
}

static void sum_add_product(Sum *sum, double a, double b) {
    double a_high = high_half(a), a_low = a - a_high;
    double b_high = high_half(b), b_low = b - b_high;
    double rounded = a * b;
    sum_add(sum, a_high * b_high - rounded + a_high * b_low +
                     a_low * b_high + a_low * b_low);
    sum_add(sum, rounded);
}

static double sum_rounded(const Sum *sum) {
    double total = 0;
    for (int i = sum->count - 1; i >= 0; i--) {
        total += sum->parts[i];
    }
    return total;
}

double collide_exact_difference(double a, double b, double c, double d) {
    Sum sum = {0};
    sum_add_product(&sum, a, b);
    sum_add_product(&sum, -c, d);
    return sum_rounded(&sum);
}

double collide_exact_cross(CollideSegment line, CollidePoint point) {
    CollidePoint a = line.from, b = line.to;
    double first = (b.x - a.x) * (point.y - a.y);
    double second = (b.y - a.y) * (point.x - a.x);
    // Rounding errs by under 2 epsilons of the two products. A result that
    // dwarfs that has the right sign and six good digits, as most do.
    double doubt = 2 * DBL_EPSILON * (fabs(first) + fabs(second));
    if (fabs(first - second) >= 1e6 * doubt) {
        return first - second;
    }
    Sum sum = {0};
    sum_add_product(&sum, a.x, b.y);
    sum_add_product(&sum, -a.y, b.x);
    sum_add_product(&sum, b.x, point.y);
    sum_add_product(&sum, -b.y, point.x);
    sum_add_product(&sum, point.x, a.y);
    sum_add_product(&sum, -point.y, a.x);
    return sum_rounded(&sum);
}
