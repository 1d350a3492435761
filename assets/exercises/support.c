// Linked with every student's file, to call its functions; see src/classroom/checker/toolchain.h.
// It needs no library, so that it compiles for any machine. src/classroom/checker/c/program.c adds
// the part that depends on the table of exercises: flappy_dispatch, and a stub for each function
// that may be missing.
#include "exercises.h"

#define WEAK __attribute__((weak))

enum { MAX_WALLS = 4, MOST_SWITCHES = 5000000 };

typedef struct {
    double x, y, w, h, r;
} AnyShape;

// The checker's Case.
typedef struct {
    AnyShape a, b;
    double dx;
    Point axis;
    AnyShape more[MAX_WALLS - 1];
} Inputs;

#define AS_Point(shape) ((Point){(shape).x, (shape).y})
#define AS_Circle(shape) ((Circle){(shape).x, (shape).y, (shape).r})
#define AS_Rect(shape) ((Rect){(shape).x, (shape).y, (shape).w, (shape).h})

typedef void AnyFunction(void);

double flappy_dispatch(int exercise, AnyFunction *copy, const Inputs *in, const Rect walls[],
                       int count);
double flappy_noted(int number); // in probes.c

// The student's code has no other way to reach us than through globals.
static char event[128];
static int leftover;
static double seconds_slept;
static int copy_called, switches_in_call, switches_in_all;

// Keeps the first event of a call.
static int note(const char *what, const char *function) {
    unsigned length = 0;
    if (event[0]) {
        return 0;
    }
    while (*what) {
        event[length++] = *what++;
    }
    while (*function && length + 1 < sizeof event) {
        event[length++] = *function++;
    }
    event[length] = '\0';
    return 0;
}

const char *flappy_event(void) {
    return event;
}

int flappy_todo(const char *function) {
    return note("todo ", function);
}

int flappy_unreturned(const char *function) {
    return note("unreturned ", function);
}

// What a variable holds before it is given a value. It changes with the input, so that code which
// relies on it fails, and fails alike on every machine.
int flappy_unset(void) {
    return leftover;
}

// Sleeps are counted, and not slept.
static int count_sleep(double seconds, const char *function) {
    const double most_at_once = 1;
    const double most_in_all = 20;
    seconds_slept += seconds;
    return seconds >= most_at_once || seconds_slept > most_in_all ? note("sleeps ", function) : 0;
}

WEAK unsigned sleep(unsigned seconds) {
    return (unsigned)count_sleep(seconds, __func__);
}

WEAK int usleep(unsigned microseconds) {
    return count_sleep(microseconds / 1e6, __func__);
}

// Picks the case of each switch in switches.h. An edit may make a loop endless or the search slow,
// so after too many turns the call is given up, and the code runs on as the student wrote it.
int flappy_switch(void) {
    enum { MOST_IN_CALL = 20000 };
    switches_in_all++;
    return ++switches_in_call > MOST_IN_CALL ? note("sleeps ", __func__) : copy_called;
}

// A file that holds whole edited copies of a function has its own.
WEAK AnyFunction *flappy_copy(int copy) {
    return 0;
}

double flappy_call(int exercise, int copy, const double numbers[]) {
    const Inputs *in = (const Inputs *)numbers;
    event[0] = '\0';
    if (copy < 0) {
        return flappy_noted(-copy - 1);
    }
    if (switches_in_all > MOST_SWITCHES) {
        return note("sleeps ", __func__);
    }
    copy_called = copy;
    switches_in_call = 0;

    // Around the walls lie copies of the box, so that reading outside the array finds a hit.
    Rect room[MAX_WALLS + 2];
    int count = 0;
    for (int i = 0; i < MAX_WALLS + 2; i++) {
        room[i] = AS_Rect(in->a);
    }
    for (const AnyShape *wall = &in->b; count < MAX_WALLS && wall->w > 0; count++) {
        room[count + 1] = AS_Rect(*wall);
        wall = &in->more[count];
    }

    double sum = in->a.x + in->a.y + in->b.x + in->b.y;
    leftover = sum - 2 * __builtin_floor(sum / 2) < 1 ? 0 : 12345;
    return flappy_dispatch(exercise, flappy_copy(copy), in, room + 1, count);
}
