// Measures a program from inside. The linker's --wrap sends the program's own calls through here,
// so the game and the bare loop are measured by the same code. It prints "name value" lines.
//   PROBE_START   the time, in microseconds since 1970, just before the program was started
//   PROBE_PRESS   a key to press in the tenth frame, by its SDL name; or "minimise"
//   PROBE_EVERY   if set, the key is pressed again after every so many frames
//   PROBE_WARM_UP frames to leave out of the steady figures
#include <SDL.h>
#include <SDL_ttf.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

// NOLINTBEGIN(bugprone-reserved-identifier): --wrap dictates these names
#define WRAP(type, name, ...)                                                                      \
    type __real_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__)

enum { MAX_FRAMES = 4096, PRESS_FRAME = 10 };

static struct {
    int frames, steady_frames;
    double first_frame;             // ms since PROBE_START
    double steady_wall, steady_cpu; // when the warm-up ended
    double last_wall, last_cpu;
    double work[MAX_FRAMES], interval[MAX_FRAMES];
    int allocations, pictures;
} probe;

static double milliseconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static double setting(const char *name) {
    const char *text = getenv(name);
    return text ? strtod(text, NULL) : 0;
}

static void press(const char *name) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym.sym = SDL_GetKeyFromName(name)}};
    if (strcmp(name, "minimise") == 0) {
        event =
            (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}};
    }
    SDL_PushEvent(&event);
}

WRAP(void, SDL_RenderPresent, SDL_Renderer *renderer) {
    __real_SDL_RenderPresent(renderer);
    double wall = milliseconds(CLOCK_REALTIME);
    double cpu = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    const char *key = getenv("PROBE_PRESS");
    if (++probe.frames == 1) {
        probe.first_frame = wall - setting("PROBE_START") / 1000;
    }
    int every = (int)setting("PROBE_EVERY");
    if (key && (every ? probe.frames % every : probe.frames) == PRESS_FRAME) {
        press(key);
    }
    if (probe.frames <= setting("PROBE_WARM_UP")) {
        probe.steady_wall = wall;
        probe.steady_cpu = cpu;
        probe.allocations = probe.pictures = 0;
    } else if (probe.steady_frames < MAX_FRAMES) {
        probe.work[probe.steady_frames] = cpu - probe.last_cpu;
        probe.interval[probe.steady_frames++] = wall - probe.last_wall;
    }
    probe.last_wall = wall;
    probe.last_cpu = cpu;
}

WRAP(void *, malloc, size_t size) {
    probe.allocations++;
    return __real_malloc(size);
}

WRAP(void *, calloc, size_t count, size_t size) {
    probe.allocations++;
    return __real_calloc(count, size);
}

// Every text, sprite and shape that the game rasterises ends up here.
WRAP(SDL_Texture *, SDL_CreateTextureFromSurface, SDL_Renderer *renderer, SDL_Surface *surface) {
    probe.pictures++;
    return __real_SDL_CreateTextureFromSurface(renderer, surface);
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_spread(const char *name, double *values, int count) {
    double sum = 0;
    qsort(values, (size_t)count, sizeof *values, compare);
    for (int i = 0; i < count; i++) {
        sum += values[i];
    }
    printf("%s_mean %.3f\n%s_p50 %.3f\n%s_p99 %.3f\n%s_max %.3f\n", name, sum / count, name,
           values[count / 2], name, values[count * 99 / 100], name, values[count - 1]);
}

WRAP(void, SDL_Quit, void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("first_frame %.1f\npeak_memory %.1f\ncore_percent %.2f\nallocations %d\npictures %d\n",
           probe.first_frame, (double)usage.ru_maxrss / 1024,
           100 * (milliseconds(CLOCK_PROCESS_CPUTIME_ID) - probe.steady_cpu) /
               (milliseconds(CLOCK_REALTIME) - probe.steady_wall),
           probe.allocations, probe.pictures);
    if (probe.steady_frames > 0) {
        print_spread("cpu", probe.work, probe.steady_frames);
        print_spread("interval", probe.interval, probe.steady_frames);
    }
    __real_SDL_Quit();
}
// NOLINTEND(bugprone-reserved-identifier)
