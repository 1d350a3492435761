// Lesson 8. A fast bird can be before a pipe at one tick and past it at the next. Three ways of
// testing the same flight are shown in three lanes, as seen from the pipe.
#include "classroom/lessons/kit/handles.h"
#include "classroom/lessons/lesson.h"
#include "sim/sizes.h"
#include "ui/sprite.h"

#include <math.h>

// The first three pages each bring in one lane.
enum { DISCRETE, SUB_STEPPED, SWEPT, CODE, QUESTION, LANES = CODE };

static const Script PAGES[] = {
    [DISCRETE] =
        {LAYOUT_PANEL, "Straight through the pipe",
         .text = "A game does not move things smoothly. It puts them somewhere new at each tick, "
                 "and tests only there. This bird is so fast that no tick finds it in the pipe. "
                 "Lower the speed, raise the tick rate, or drag the bird's start."},
    [SUB_STEPPED] =
        {LAYOUT_PANEL, "Smaller steps",
         .text = "One cure is to cut each tick into four sub-steps, and test after each. That "
                 "takes up to four times the work, and it only moves the limit. Raise the speed "
                 "and lower the tick rate until this bird gets through as well."},
    [SWEPT] =
        {LAYOUT_PANEL, "Test the whole path",
         .text =
             "A swept test asks a better question: not “am I in the pipe now?” but “when, during "
             "this move, would I first touch it?” One test a tick covers the whole path at any "
             "speed, and tells you exactly where to stop."},
    [CODE] = {LAYOUT_CODE, "The code",
              .text = "Time runs from 0 to 1 during a move. On each axis, distance ÷ speed gives "
                      "when the shadows start to overlap and when they stop. It is a hit if both "
                      "axes overlap at once."},
    [QUESTION] =
        {LAYOUT_QUESTION, "A question",
         .text = "The pipe is 52 px wide and the bird's rect is 20 px. At 60 ticks a second, how "
                 "fast can the bird fly before the discrete test might let it through?",
         .answer =
             "4320 px a second.\n\nThe two overlap along 52 + 20 = 72 px of the flight. A step "
             "of 72 px or less must land there, and 72 × 60 = 4320."},
};

static const char *const NAMES[LANES] = {"Discrete", "Sub-stepped", "Swept"};
static const double SPEEDS[] = {120, 600, 1200, 2100, 3000, 4320, 4800, 6000, 9000, 12000};
static const double RATES[] = {10, 15, 20, 30, 60, 120};
static const Rect PIPE = {250, -1000, 52, 2000};

enum { SPEED_3000 = 4, SPEED_4320, RATE_30 = 3, RATE_60 }; // places in those lists
enum { SUB_STEPS = 4, ALL_TICKS = 1000 };

typedef struct {
    int speed, rate; // places in those lists
    Point start;
    int ticks_shown;
    Animation animation;
    Hand hand;
} Tunnel;

typedef struct {
    bool hit;
    int tests;
    double x;    // where the bird's centre ended
    double time; // of a swept hit, as a share of its tick
} Lane;

static void start(void *state, const Given *given) {
    (void)given;
    *(Tunnel *)state =
        (Tunnel){.speed = SPEED_3000, .rate = RATE_30, .start = {24, 0}, .ticks_shown = ALL_TICKS};
}

static double step_of(const Tunnel *tunnel) {
    return SPEEDS[tunnel->speed] / RATES[tunnel->rate];
}

// Wide enough for the bird's last place, which can be a whole step past the pipe.
static Rect world_of(const Tunnel *tunnel) {
    double width = fmax(392, PIPE.x + PIPE.w + step_of(tunnel) + BIRD_WIDTH);
    return (Rect){0, 0, width, width * DIAGRAM_HEIGHT / DIAGRAM_WIDTH};
}

static Rect bird_at(double x, double y) {
    return rect_centred((Point){x, y}, BIRD_HITBOX, BIRD_HITBOX);
}

// Until the bird is past the pipe.
static int ticks_needed(const Tunnel *tunnel) {
    return (int)((PIPE.x + PIPE.w + BIRD_HITBOX / 2 - tunnel->start.x) / step_of(tunnel)) + 1;
}

static Lane fly(const Tunnel *tunnel, int lane) {
    int parts = lane == SUB_STEPPED ? SUB_STEPS : 1;
    int tests = SDL_min(tunnel->ticks_shown, ticks_needed(tunnel)) * parts;
    Point move = {step_of(tunnel) / parts, 0};
    Lane flight = {.x = tunnel->start.x};
    while (flight.tests < tests && !flight.hit) {
        flight.tests++;
        if (lane == SWEPT) {
            CollideSweep sweep =
                collide_sweep_rect_rect(bird_at(flight.x, 0), PIPE, move, COLLIDE_TOUCH);
            flight.hit = sweep.hit;
            flight.time = sweep.time;
            flight.x += move.x * (sweep.hit ? sweep.time : 1);
        } else {
            flight.x += move.x;
            flight.hit = collide_rect_rect(bird_at(flight.x, 0), PIPE, COLLIDE_TOUCH, NULL);
        }
    }
    return flight;
}

// Run and Step replay the flight slowly, a tick at a time.
static void run_animation(Tunnel *tunnel, Page *page) {
    int needed = ticks_needed(tunnel);
    int steps = control_animation(page, &tunnel->animation, fmax(2, needed / 3.0));
    if (tunnel->ticks_shown == ALL_TICKS) {
        tunnel->ticks_shown = steps || tunnel->animation.running ? 0 : ALL_TICKS;
    } else if ((tunnel->ticks_shown += steps) >= needed) {
        tunnel->ticks_shown = ALL_TICKS;
        tunnel->animation.running = false;
    }
}

static void run_controls(Tunnel *tunnel, Page *page) {
    hand_lead(&tunnel->hand, page, &tunnel->start);
    tunnel->start.x = SDL_clamp(tunnel->start.x, 20, PIPE.x - 2 * BIRD_HITBOX);
    run_animation(tunnel, page);
    Phrase speed = text_format("%g px a second", SPEEDS[tunnel->speed]);
    Phrase rate = text_format("%g ticks/s", RATES[tunnel->rate]);
    tunnel->rate += control_stepper(page, ACTION_FEWER_TICKS, ACTION_MORE_TICKS, rate.text, 130);
    tunnel->speed += control_stepper(page, ACTION_LESS, ACTION_MORE, speed.text, 210);
    tunnel->speed = SDL_clamp(tunnel->speed, 0, COUNT_OF(SPEEDS) - 1);
    tunnel->rate = SDL_clamp(tunnel->rate, 0, COUNT_OF(RATES) - 1);
}

static void draw_bird(Page *page, Point at, bool faint, Pen pen) {
    sprite_draw(page->canvas, (Sprite){.name = "bird-level", .faint = faint},
                diagram_box(page, rect_centred(at, BIRD_WIDTH, BIRD_HEIGHT)));
    diagram_rect(page, bird_at(at.x, at.y), pen);
}

// A bird stands at each tick and an empty rect at each sub-step, or a mere mark where they crowd.
static void draw_trail(const Tunnel *tunnel, Page *page, int lane, Lane flight, double y) {
    const Theme *theme = page->theme;
    int parts = lane == SUB_STEPPED ? SUB_STEPS : 1;
    double step = step_of(tunnel) / parts;
    if (lane == SWEPT) {
        diagram_rect(page, rect_union(bird_at(tunnel->start.x, y), bird_at(flight.x, y)),
                     diagram_pen(page, theme->a, false));
    }
    for (int i = 0; i < flight.tests; i++) {
        Point at = {tunnel->start.x + i * step, y};
        if (i % parts == 0 && step * parts >= BIRD_WIDTH) {
            draw_bird(page, at, true, pen_solid(theme->a));
        } else if (step > BIRD_HITBOX) {
            diagram_rect(page, bird_at(at.x, y), pen_solid(color_faded(theme->a, 110)));
        } else {
            diagram_rect(page, rect_centred(at, 1.5, i % parts ? 8 : 20), (Pen){.fill = theme->a});
        }
    }
    draw_bird(page, (Point){flight.x, y}, false,
              pen_solid(page_shows_hit(page, flight.hit) ? theme->hit : theme->a));
}

// With a lane to itself, there is room to number the ticks and to measure the first step.
static void label_ticks(const Tunnel *tunnel, Page *page, Lane flight, double y) {
    double pixel = 1 / page->camera.zoom;
    double least_step = 80 * pixel;
    double step = step_of(tunnel);
    double x = tunnel->start.x;
    for (int i = 0; i <= flight.tests && step >= least_step; i++) {
        diagram_tag(page, diagram_point(page, (Point){x + i * step, y + 42 * pixel}),
                    style_text(page->theme->soft), text_format("%s%d", i ? "" : "tick ", i).text);
    }
    if (flight.tests > 0 && step >= least_step) {
        diagram_measure(page, (Point){x, y - 33 * pixel}, (Point){x + step, y - 33 * pixel},
                        text_format("%.4g", step).text);
    }
}

static void draw_lane(const Tunnel *tunnel, Page *page, int lane, Rect strip) {
    const Theme *theme = page->theme;
    double pixel = 1 / page->camera.zoom;
    Lane flight = fly(tunnel, lane);
    diagram_rect(page, (Rect){PIPE.x, strip.y, PIPE.w, strip.h},
                 diagram_pen(page, theme->b, flight.hit));
    diagram_rect(page, (Rect){0, strip.y - pixel, strip.w, 2 * pixel}, (Pen){.fill = theme->rule});
    double y = strip.y + strip.h / 2 + 22 * pixel;
    draw_trail(tunnel, page, lane, flight, y);
    if (lane == DISCRETE && strip.h == world_of(tunnel).h) {
        label_ticks(tunnel, page, flight, y);
    }
    double top = diagram_box(page, strip).y + 28;
    diagram_tag(page, (Point){0, top}, style_text(theme->ink), NAMES[lane]);
    diagram_verdict(page, (Point){page->diagram.x + page->diagram.w - 68, top}, flight.hit);
}

static void show_numbers(const Tunnel *tunnel, Page *page, int lanes) {
    Color ink = page->theme->ink;
    double width = PIPE.w + BIRD_HITBOX;
    panel_heading(page, "Can it jump the pipe?");
    panel_row(page, "Step each tick", text_format("%.4g px", step_of(tunnel)).text, ink);
    if (lanes > SUB_STEPPED) {
        panel_row(page, "Sub-step", text_format("%.4g px", step_of(tunnel) / SUB_STEPS).text, ink);
    }
    panel_row(page, "Pipe + bird", text_format("%g px", width).text, ink);
    panel_space(page);
    panel_heading(page, "Tests made");
    for (int lane = 0; lane < lanes; lane++) {
        panel_row(page, NAMES[lane], text_format("%d", fly(tunnel, lane).tests).text, ink);
    }
    if (lanes > SWEPT && fly(tunnel, SWEPT).hit) {
        panel_space(page);
        double time = fly(tunnel, SWEPT).time, step = step_of(tunnel);
        panel_row(page, "Gap ÷ step",
                  text_format("%.4g ÷ %.4g = %.2f", time * step, step, time).text, ink);
    }
}

static void frame(void *state, Page *page) {
    Tunnel *tunnel = state;
    if (page->entered) { // each page's words are about this flight
        start(tunnel, NULL);
    }
    if (page->entered && page->number == QUESTION) {
        tunnel->rate = RATE_60;
        tunnel->speed = page->revealed ? SPEED_4320 : SPEED_3000;
    }
    diagram_look_at(page, world_of(tunnel));
    run_controls(tunnel, page);
    Rect world = world_of(tunnel);
    diagram_look_at(page, world);

    int first = page->number == CODE ? SWEPT : DISCRETE;
    int lanes = page->number < LANES ? page->number + 1 : 1;
    diagram_begin(page, false);
    for (int i = 0; i < lanes; i++) {
        draw_lane(tunnel, page, first + i,
                  (Rect){0, world.h * i / lanes, world.w, world.h / lanes});
    }
    diagram_end(page);

    if (page->number == CODE) {
        Lane flight = fly(tunnel, SWEPT);
        panel_verdict(page, flight.hit);
        panel_caption(page,
                      flight.hit
                          ? text_format("In tick %d, enter = %.2f", flight.tests, flight.time).text
                          : "Not in this tick");
        listing_show(page, "aabb_sweep", flight.hit ? "return enter" : "return -1");
    } else {
        show_numbers(tunnel, page, lanes);
    }
}

const Lesson LESSON_TUNNELLING = {
    .name = "tunnelling",
    .title = "Tunnelling",
    .summary = "Too fast to be caught",
    .pages = PAGES,
    .page_count = COUNT_OF(PAGES),
    .size = sizeof(Tunnel),
    .start = start,
    .frame = frame,
};
