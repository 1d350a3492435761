// Lesson 10. One flap on three screens. Only a fixed timestep makes it the same flap.
#include "classroom/lessons/kit/handles.h"
#include "classroom/lessons/lesson.h"
#include "classroom/lessons/listings/loops.h"
#include "sim/bird.h"
#include "ui/sprite.h"

#include <math.h>

// The first three pages each bring in one way of keeping time.
enum { PER_FRAME, SCALED, FIXED, CODE, QUESTION };

static const Script PAGES[] = {
    [PER_FRAME] =
        {LAYOUT_WIDE, "One step for each frame",
         .text = "Here is the same flap under a pipe on three screens, with a dot for each "
                 "frame. The simplest game takes one step whenever it draws. Press Space to "
                 "watch in slow motion: the faster the screen, the faster the whole game runs."},
    [SCALED] =
        {LAYOUT_WIDE, "Steps as long as the frame",
         .text =
             "The usual repair multiplies every change by the frame's length. Now the birds "
             "land together, but look at the squares that mark their highest points. Long steps "
             "follow a curve less well, so the same flap crashes on one screen only."},
    [FIXED] =
        {LAYOUT_WIDE, "The fixed timestep",
         .text =
             "Save up the time that passes, and spend it in ticks of exactly 1/60 of a second. "
             "Every screen now does the same sums and gets the same hits, wherever you drag the "
             "pipe. That is also what lets Flappy replay a run exactly."},
    [CODE] = {LAYOUT_CODE, "The code",
              .text =
                  "This function runs once for each frame, and is told how many seconds the frame "
                  "took; W shows the other two. Scroll up to see fly(), which applies gravity."},
    [QUESTION] =
        {LAYOUT_QUESTION, "A question",
         .text = "A game has a fixed timestep of 60 ticks a second. How many ticks does it take in "
                 "one frame on a screen that draws 30 frames a second? And on one that draws 144?",
         .answer = "Two at 30 frames a second.\n\nAt 144 it takes one tick in some frames and none "
                   "in the rest: 60 in every 144. To keep the motion smooth, games draw the bird "
                   "part of the way between its last two ticks."},
};

static const char *const NAMES[] = {"A step a frame", "Scaled steps", "Fixed timestep", NULL};
static const int FRAME_RATES[] = {30, 60, 144};
static const Rect WORLD = {-24, -66, 88, 82}; // the bird starts at 0, 0
static const double FORWARD_SPEED = 70;

// The replay's own steps, each as long as the shortest frame.
enum { MOMENTS_A_SECOND = 144, LAST_MOMENT = 172, SLOW_MOTION = 4 };

typedef struct {
    int method;
    int moment;
    Point pipe; // its y is the pipe's lower edge
    Animation animation;
    Hand hand;
} Timestep;

static const struct {
    void (*run)(Flap *flap, double seconds);
    const char *name;
} METHODS[] = {
    {frame_with_one_step, "frame_with_one_step"},
    {frame_with_scaled_step, "frame_with_scaled_step"},
    {frame_with_fixed_steps, "frame_with_fixed_steps"},
};

static void start(void *state, const Given *given) {
    (void)given;
    *(Timestep *)state = (Timestep){.moment = LAST_MOMENT, .pipe = {20, -55}};
}

static Rect picture_place(const Page *page, int screen) {
    Rect column = diagram_column(page, screen, COUNT_OF(FRAME_RATES));
    return diagram_is_small(page) ? column : (Rect){column.x, column.y + 42, column.w, 222};
}

static void run_controls(Timestep *timestep, Page *page) {
    diagram_look_in(page, picture_place(page, 1), WORLD);
    hand_lead(&timestep->hand, page, &timestep->pipe);
    timestep->pipe.y = SDL_clamp(timestep->pipe.y, WORLD.y + 2, -2 * BIRD_HITBOX);
    int steps =
        control_animation(page, &timestep->animation, (double)MOMENTS_A_SECOND / SLOW_MOTION);
    if (timestep->moment == LAST_MOMENT && (steps || timestep->animation.running)) {
        timestep->moment = 0;
    }
    timestep->moment = SDL_min(timestep->moment + steps, LAST_MOMENT);
    timestep->animation.running &= timestep->moment < LAST_MOMENT;
    control_choice(page, ACTION_WAY, NAMES, &timestep->method);
}

static void show_numbers(Page *page, int screen, Flap flap, double seconds, bool hit) {
    Rect column = diagram_column(page, screen, COUNT_OF(FRAME_RATES));
    TextStyle style = style_aligned(style_text(page->theme->ink), ALIGN_CENTER);
    const char *unit = page->layout == LAYOUT_WIDE ? "frames a second" : "frames/s";
    label_draw_in(page->canvas, style, (Rect){column.x, column.y + 6, column.w, 40},
                  text_format("%d %s", FRAME_RATES[screen], unit).text);
    style.color = page->theme->a;
    Rect line = {column.x, column.y + column.h - 68, column.w, 32};
    label_draw_in(page->canvas, style, line, text_format("rises %.1f px", 0 - flap.top).text);
    line.y += line.h;
    label_draw_in(page->canvas, style, line,
                  flap.y > 0 ? text_format("lands in %.1f s", seconds).text : "");
    diagram_verdict(page, (Point){rect_centre(column).x, line.y - 56}, hit);
}

static Point place_of(Flap flap) {
    return (Point){FORWARD_SPEED * flap.flown, flap.y};
}

// Flies the flap from its start to the present moment, as one screen would.
static Flap draw_screen(const Timestep *timestep, Page *page, int screen) {
    const Theme *theme = page->theme;
    Settings settings = settings_default();
    Flap flap = {.speed = -settings.flap_speed, .gravity = settings.gravity};
    diagram_look_in(page, picture_place(page, screen), WORLD);
    int rate = FRAME_RATES[screen];
    int frames = 0;
    for (; frames < timestep->moment * rate / MOMENTS_A_SECOND && flap.y <= 0; frames++) {
        diagram_dot(page, place_of(flap), diagram_is_small(page) ? 1.5 : 3.5, theme->a);
        METHODS[timestep->method].run(&flap, 1.0 / rate);
    }
    // The pipe is wider than the flight, so the bird has hit it if its highest place does.
    Point top = {FORWARD_SPEED * settings.flap_speed / settings.gravity, flap.top};
    Rect highest = rect_centred(top, BIRD_HITBOX, BIRD_HITBOX);
    Rect pipe = {-6, WORLD.y, 52, timestep->pipe.y - WORLD.y};
    bool hit = aabb_hit(highest, pipe);
    diagram_rect(page, pipe, diagram_pen(page, theme->b, hit));
    if (flap.speed > 0) { // past the top of its arc: show where that was
        diagram_rect(page, highest,
                     pen_solid(page_shows_hit(page, hit) ? theme->hit : theme->soft));
    }
    sprite_draw(page->canvas, (Sprite){.name = "bird-level"},
                diagram_box(page, rect_centred(place_of(flap), BIRD_WIDTH, BIRD_HEIGHT)));
    Rect column = diagram_column(page, screen, COUNT_OF(FRAME_RATES));
    draw_fill(page->canvas, (Rect){column.x - 1, column.y, 2, column.h}, theme->rule);
    if (!diagram_is_small(page)) {
        show_numbers(page, screen, flap, (double)frames / rate, hit);
    }
    return flap;
}

static void frame(void *state, Page *page) {
    Timestep *timestep = state;
    if (page->entered) {
        timestep->method = SDL_min(page->number, FIXED);
    }
    run_controls(timestep, page);

    Phrase rises = text_format("It rises");
    diagram_begin(page, false);
    for (int screen = 0; screen < COUNT_OF(FRAME_RATES); screen++) {
        Flap flap = draw_screen(timestep, page, screen);
        text_append(&rises, "%s %.1f", screen ? "," : "", 0 - flap.top);
    }
    diagram_end(page);

    text_append(&rises, " px at 30, 60, 144 frames/s.");
    panel_caption(page, rises.text);
    listing_show(page, METHODS[timestep->method].name, "fly(");
}

const Lesson LESSON_TIMESTEP = {
    .name = "timestep",
    .title = "Fixed timestep",
    .summary = "The same flap on every screen",
    .pages = PAGES,
    .page_count = COUNT_OF(PAGES),
    .size = sizeof(Timestep),
    .start = start,
    .frame = frame,
};
