// Lesson 4. One against many: a loop over the enemies that stops at the first hit.
#include "base/random.h"
#include "classroom/lessons/kit/handles.h"
#include "classroom/lessons/lesson.h"
#include "classroom/lessons/listings/loops.h"

enum { DRIVE, IN_TURN, LOOP_CODE, TEST_CODE, QUESTION };

static const Script PAGES[] = {
    [DRIVE] =
        {LAYOUT_PANEL, "Mind the traffic",
         .text =
             "Press Space, then steer your car with the arrow keys or by dragging. In every step, "
             "60 times a second, the game tests your rect against each of the others. The first "
             "hit stops it, and shows which car it was and why."},
    [IN_TURN] =
        {LAYOUT_PANEL, "One car at a time",
         .text =
             "The program cannot see which car is near. It asks about car 1, then car 2, and so "
             "on, even those that are out of sight. Press S to take one step at a time. After "
             "a hit it has its answer, so the remaining cars are not tested."},
    [LOOP_CODE] =
        {LAYOUT_CODE, "The loop",
         .text = "This is the loop that is running now. One hit is enough, so it returns from "
                 "inside the loop. It can say “no hit” only after the loop, when every car has "
                 "been cleared."},
    [TEST_CODE] =
        {LAYOUT_CODE, "The test inside it",
         .text = "Each turn of the loop calls the box test of lesson 2. Here it is for the car "
                 "that you hit, or else for the nearest one. Flappy does the same with its bird "
                 "and its pipes."},
    [QUESTION] = {LAYOUT_QUESTION, "A question",
                  .text =
                      "A student writes this inside the loop:  crashed = hits(player, cars[i]);\n"
                      "The test itself is right, yet the player drives through most of the cars "
                      "unharmed. Which car can still stop them? Press Space to try.",
                  .answer = "Only the last one, car 6. Each turn overwrites the answer before it, "
                            "so a hit on car 3 "
                            "is wiped out by a miss on car 4.\n\nLeave the loop at the first hit."},
};

enum { CARS = 6, LANES = 5, LANE = DIAGRAM_HEIGHT / LANES, LENGTH = 84, WIDTH = 44, SPACING = 120 };
enum { TRAFFIC_SPEED = 3, STEERING_SPEED = 4 }; // px a step

typedef struct {
    Point centre; // of the player's car
    Rect cars[CARS];
    int steps;
    bool has_crashed; // the car then stays where it is, until the next drive or page
    Random random;
    Animation animation;
    Hand hand;
} Traffic;

static Rect player_rect(const Traffic *traffic) {
    return rect_centred(traffic->centre, LENGTH, WIDTH);
}

static Rect car_in_lane(double x, int lane) {
    return (Rect){x, lane * LANE + (LANE - WIDTH) / 2.0, LENGTH, WIDTH};
}

static void start(void *state, const Given *given) {
    (void)given;
    static const int FIRST_LANES[CARS] = {1, 3, 2, 0, 4, 1};
    Traffic *traffic = state;
    *traffic = (Traffic){.centre = rect_centre(car_in_lane(30, 2))};
    for (int i = 0; i < CARS; i++) {
        traffic->cars[i] = car_in_lane(131 + i * SPACING, FIRST_LANES[i]);
    }
}

static void take_step(Traffic *traffic, Point steering) {
    Point *centre = &traffic->centre;
    centre->x = SDL_clamp(centre->x + steering.x * STEERING_SPEED, 0, DIAGRAM_WIDTH);
    centre->y = SDL_clamp(centre->y + steering.y * STEERING_SPEED, 0, DIAGRAM_HEIGHT);
    for (int i = 0; i < CARS; i++) {
        Rect *car = &traffic->cars[i];
        car->x -= TRAFFIC_SPEED;
        if (car->x + LENGTH < 0) {
            *car = car_in_lane(car->x + CARS * SPACING, random_int(&traffic->random, 0, LANES - 1));
        }
    }
    traffic->steps++;
}

// The question's loop keeps only its last answer.
static int car_hit(const Traffic *traffic, const Page *page) {
    if (page->number == QUESTION) {
        return aabb_hit(player_rect(traffic), traffic->cars[CARS - 1]) ? CARS - 1 : -1;
    }
    return first_hit(player_rect(traffic), traffic->cars, CARS);
}

// Returns the car that was hit, or -1. Running or stepping on from a crash starts a new drive.
static int drive(Traffic *traffic, Page *page) {
    diagram_look_at(page, DIAGRAM_WORLD);
    traffic->has_crashed &= !page->entered;
    Point led = traffic->centre;
    Arrows arrows = hand_lead(&traffic->hand, page, &led);
    traffic->centre = traffic->has_crashed ? traffic->centre : led;
    bool was_running = traffic->animation.running;
    int steps = control_animation(page, &traffic->animation, 60);
    int hit = car_hit(traffic, page);
    if (hit >= 0 && !was_running && (traffic->animation.running || steps > 0)) {
        Animation animation = traffic->animation;
        start(traffic, NULL);
        traffic->animation = animation;
        return -1;
    }
    for (int i = 0; i < steps && hit < 0; i++) {
        take_step(traffic, arrows.held);
        hit = car_hit(traffic, page);
    }
    traffic->has_crashed |= hit >= 0 && (was_running || steps > 0);
    traffic->animation.running &= hit < 0;
    return hit;
}

static int nearest_car(const Traffic *traffic) {
    int nearest = 0;
    double least = SDL_MAX_SINT32;
    for (int i = 0; i < CARS; i++) {
        Point car = rect_centre(traffic->cars[i]);
        double away = SDL_fabs(car.x - traffic->centre.x) + SDL_fabs(car.y - traffic->centre.y);
        nearest = away < least ? i : nearest;
        least = SDL_min(least, away);
    }
    return nearest;
}

// `front` is 1 for a car that faces right, and -1 for one that faces left.
static void draw_car(Page *page, Rect car, int front, Color ink, bool hit, const char *name) {
    Point centre = rect_centre(car);
    for (int i = 0; i < 4; i++) {
        Point wheel = {centre.x + (i % 2 ? 24 : -24), centre.y + (i < 2 ? 19 : -19)};
        diagram_rect(page, rect_centred(wheel, 18, 6), (Pen){.fill = ink});
    }
    diagram_rect(page, car, diagram_pen(page, ink, hit));
    diagram_rect(page, rect_centred((Point){centre.x + front * 31, centre.y}, 7, 22),
                 (Pen){.fill = color_faded(ink, 170)});
    if (!diagram_is_small(page) && rect_has(rect_inset(DIAGRAM_WORLD, 16), centre)) {
        Rect roof =
            diagram_box(page, rect_centred((Point){centre.x - 3 * front, centre.y}, 52, 30));
        draw_rounded(page->canvas, rect_inset(roof, 1), 6, (Pen){.fill = page->theme->card});
        label_draw_in(page->canvas, style_aligned(style_text(ink), ALIGN_CENTER), roof, name);
    }
}

static void draw_road(const Traffic *traffic, Page *page, int hit) {
    const Theme *theme = page->theme;
    diagram_begin(page, hit >= 0);
    for (int lane = 1; lane < LANES; lane++) {
        for (int x = -(traffic->steps % 60); x < DIAGRAM_WIDTH; x += 60) {
            diagram_rect(page, (Rect){x, lane * LANE - 2, 30, 4}, (Pen){.fill = theme->rule});
        }
    }
    for (int i = 0; i < CARS; i++) {
        draw_car(page, traffic->cars[i], -1, i == hit ? theme->hit : theme->b, i == hit,
                 text_format("%d", i + 1).text);
    }
    draw_car(page, player_rect(traffic), 1, theme->a, hit >= 0, "You");
    diagram_end(page);
}

static void list_tests(Page *page, int step, int hit) {
    const Theme *theme = page->theme;
    panel_heading(page, text_format("Step %d", step).text);
    for (int i = 0; i < CARS; i++) {
        Phrase name = text_format("Car %d", i + 1);
        if (hit < 0 || i < hit) {
            panel_row(page, name.text, "miss", theme->miss);
        } else {
            panel_row(page, name.text, i == hit ? "HIT" : "not tested",
                      i == hit ? theme->hit : theme->soft);
        }
    }
    panel_space(page);
    panel_row(page, "Tests in this step", text_format("%d", hit < 0 ? CARS : hit + 1).text,
              theme->ink);
}

// All six cars are in sight. The answer's picture has the player on car 3.
static void stage_question(Traffic *traffic, bool is_answered) {
    for (int i = 0; i < CARS; i++) {
        traffic->cars[i].x = 131 + i * 72;
    }
    if (is_answered) {
        traffic->centre.x = rect_centre(traffic->cars[2]).x - 70;
    }
}

static void frame(void *state, Page *page) {
    Traffic *traffic = state;
    if (page->entered && page->is_staged) {
        stage_question(traffic, page->revealed);
    }
    int hit = drive(traffic, page);
    draw_road(traffic, page, page->hides_verdict ? -1 : hit);

    panel_verdict(page, hit >= 0);
    if (page->number == LOOP_CODE) {
        panel_caption(page, text_format("first_hit returns %d", hit).text);
        listing_show(page, "first_hit", hit < 0 ? "every car" : "one is enough");
    } else if (page->number == TEST_CODE || (page->number == DRIVE && hit >= 0)) {
        int car = hit < 0 ? nearest_car(traffic) : hit;
        CollideLog log = {0};
        collide_rect_rect(player_rect(traffic), traffic->cars[car], COLLIDE_TOUCH, &log);
        panel_heading(page, text_format("You (a) hit car %d (b)", car + 1).text);
        panel_steps(page, &log);
        listing_show_log(page, &log);
    } else {
        list_tests(page, traffic->steps, hit);
    }
}

const Lesson LESSON_TRAFFIC = {
    .name = "traffic",
    .title = "One against many",
    .summary = "Steer through the traffic",
    .pages = PAGES,
    .page_count = COUNT_OF(PAGES),
    .size = sizeof(Traffic),
    .start = start,
    .frame = frame,
};
