#include "classroom/marking/native/marking.h"

#include "classroom/checker/native/toolchain.h"

#include <SDL.h>
#include <stdlib.h>

enum { MAX_THREADS = 64, STACK_BYTES = 8 << 20 };

// What the threads share. The lock guards all from `taken` on.
typedef struct {
    Roster *roster;
    bool is_confined;
    Cases *cases;
    SDL_mutex *lock;
    SDL_cond *news;
    int taken;
    bool *is_marked;
    bool stopped;
    Error *error; // the first
} Marking;

static void stop(Marking *marking, const Error *why) {
    SDL_LockMutex(marking->lock);
    if (!marking->stopped) {
        marking->stopped = true;
        *marking->error = *why;
    }
    SDL_CondSignal(marking->news);
    SDL_UnlockMutex(marking->lock);
}

// Notes that `marked` is done, unless it is -1, and returns the next student, or -1.
static int take_next(Marking *marking, int marked) {
    SDL_LockMutex(marking->lock);
    if (marked >= 0) {
        marking->is_marked[marked] = true;
    }
    int next = marking->stopped || marking->taken == marking->roster->count ? -1 : marking->taken++;
    SDL_CondSignal(marking->news);
    SDL_UnlockMutex(marking->lock);
    return next;
}

static int mark_students(void *context) {
    Marking *marking = context;
    NativeToolchain native;
    Error error = {""};
    bool fine = native_toolchain_open(&native, marking->is_confined, &error) &&
                (marking->roster->count == 1 || native_toolchain_try(&native, &error));
    for (int next = -1; fine && (next = take_next(marking, next)) >= 0;) {
        Submission *submission = marking->roster->students[next];
        native_toolchain_begin_student(&native,
                                       submission->is_on_disk ? submission->sheet.files[0] : NULL);
        fine = submission_grade(submission, marking->cases, &native.toolchain, false, &error) &&
               !process_interrupted();
    }
    if (!fine) {
        stop(marking, process_interrupted() ? &(Error){""} : &error);
    }
    native_toolchain_close(&native);
    return 0;
}

static bool wait_for(Marking *marking, int student) {
    SDL_LockMutex(marking->lock);
    while (!marking->is_marked[student] && !marking->stopped) {
        SDL_CondWait(marking->news, marking->lock);
    }
    bool is_marked = marking->is_marked[student];
    SDL_UnlockMutex(marking->lock);
    return is_marked;
}

static void run_threads(Marking *marking, MarkingListener *listen, void *context) {
    SDL_Thread *threads[MAX_THREADS];
    int wanted = SDL_min(SDL_min(SDL_GetCPUCount(), MAX_THREADS), marking->roster->count);
    int count = 0;
    while (count < wanted && (threads[count] = SDL_CreateThreadWithStackSize(
                                  mark_students, "marking", STACK_BYTES, marking))) {
        count++;
    }
    Error error = {"cannot start a thread"};
    bool fine = count > 0;
    for (int i = 0; fine && i < marking->roster->count && wait_for(marking, i); i++) {
        fine = listen(context, i, &error);
    }
    if (!fine) {
        stop(marking, &error);
    }
    while (count > 0) {
        SDL_WaitThread(threads[--count], NULL);
    }
}

bool marking_run(Roster *roster, bool is_confined, MarkingListener *listen, void *context,
                 Error *error) {
    Marking marking = {roster,           is_confined,
                       cases_make_all(), SDL_CreateMutex(),
                       SDL_CreateCond(), .is_marked = calloc((size_t)roster->count, sizeof(bool)),
                       .error = error};
    if (marking.cases && marking.lock && marking.news && marking.is_marked) {
        run_threads(&marking, listen, context);
    } else {
        marking.stopped = !error_set(error, "out of memory");
    }
    SDL_DestroyCond(marking.news);
    SDL_DestroyMutex(marking.lock);
    free(marking.is_marked);
    free(marking.cases);
    return !marking.stopped;
}
