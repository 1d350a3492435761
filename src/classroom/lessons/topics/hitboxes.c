// Lesson 7. The shape that is tested is not the picture that is seen. Four hitboxes for the bird
// are judged against its own pixels.
#include "classroom/lessons/kit/handles.h"
#include "classroom/lessons/lesson.h"
#include "sim/mask.h"
#include "ui/sprite.h"

// The first four pages each bring in one hitbox.
enum { BOUNDS, RECT, CIRCLE, PIXELS, CODE, QUESTION, HITBOXES = CODE };

static const Script PAGES[] = {
    [BOUNDS] =
        {LAYOUT_PANEL, "The picture is a rectangle",
         .text = "A sprite is a rectangle, even when the bird in it is round. Test that rectangle, "
                 "and its empty corners crash into the pipe while the bird is still clear. That is "
                 "a false hit, and it can happen anywhere in the stripes."},
    [RECT] =
        {LAYOUT_PANEL, "A collision rectangle",
         .text =
             "So games test a smaller rectangle; this one is Flappy's own. Now the dotted parts "
             "of the bird can pass through a pipe: a false miss. Drag the two small squares. Can "
             "you get rid of both the stripes and the dots?"},
    [CIRCLE] =
        {LAYOUT_PANEL, "A circle",
         .text =
             "A circle has no corners to catch on the pipe, and it stays the same when the bird "
             "turns. It suits a round body, but leaves out the beak and the tail. Drag the small "
             "square to change its radius."},
    [PIXELS] =
        {LAYOUT_PANEL, "Every pixel",
         .text = "A mask lists the solid pixels, and each is tested as a tiny rect. There are no "
                 "false hits and no false misses, but there are hundreds of tests in place of one, "
                 "and a single feather can end the game."},
    [CODE] = {LAYOUT_CODE, "The code",
              .text = "A hitbox needs no new test, only new numbers for an old one. The bounds, "
                      "the rectangle and each pixel of the mask use the box test. The circle looks "
                      "for the pipe's nearest point."},
    [QUESTION] =
        {LAYOUT_QUESTION, "A question",
         .text = "Any simple hitbox is wrong somewhere. For the player's bird, would you rather "
                 "have false hits or false misses? And for a coin that the player is trying to "
                 "collect?",
         .answer =
             "Err in the player's favour. A false miss feels like skill, and a false hit feels "
             "like cheating.\n\nSo make the bird's hitbox smaller than its picture, and the "
             "coin's larger."},
};

static const char *const NAMES[] = {"Sprite bounds", "Rectangle", "Circle", "Pixel mask", NULL};
static const Rect WORLD = {0, 0, 73.5, 47.25};
static const Rect PIPE = {44, 33, 52, 100};
static const Rect SPRITE = {-BIRD_WIDTH / 2.0, -BIRD_HEIGHT / 2.0, BIRD_WIDTH, BIRD_HEIGHT};

// Where the bird starts: with a false hit for its bounds, or a false miss for a smaller hitbox.
static const Point AT_CORNER = {30, 24};
static const Point BEAK_IN = {31, 33};

// No hitbox reaches further than this from the bird's centre.
enum { REACH = 22 };

typedef struct {
    Point bird;      // its centre
    Point low, high; // the rectangle's corners, from there
    double radius;
    int hitbox;
    Hand hand;
} Hitboxes;

static void start(void *state, const Given *given) {
    (void)given;
    double half = BIRD_HITBOX / 2;
    *(Hitboxes *)state = (Hitboxes){.low = {-half, -half}, .high = {half, half}, .radius = half};
}

static Rect at_bird(const Hitboxes *all, Rect box) {
    return (Rect){all->bird.x + box.x, all->bird.y + box.y, box.w, box.h};
}

// The pixel this far from the bird's centre is part of the bird.
static bool is_solid(int x, int y) {
    int column = x + BIRD_WIDTH / 2;
    int row = y + BIRD_HEIGHT / 2;
    return column >= 0 && column < BIRD_WIDTH && row >= 0 && row < BIRD_HEIGHT &&
           mask_is_solid(column, row);
}

// The mask's pixel that matters: the nearest to the pipe, which hits it if any does.
static Rect nearest_pixel(const Hitboxes *all) {
    Rect nearest = {0};
    double least = SDL_MAX_SINT32;
    for (int y = -REACH; y < REACH; y++) {
        for (int x = -REACH; x < REACH; x++) {
            Rect pixel = at_bird(all, (Rect){x, y, 1, 1});
            double away = SDL_max(PIPE.x - (pixel.x + 1), PIPE.y - (pixel.y + 1));
            if (is_solid(x, y) && away < least) {
                nearest = pixel;
                least = away;
            }
        }
    }
    return nearest;
}

static CollideShape shape_of(const Hitboxes *all, int hitbox) {
    Rect rect = {all->low.x, all->low.y, all->high.x - all->low.x, all->high.y - all->low.y};
    switch (hitbox) {
    case BOUNDS:
        return (CollideShape){COLLIDE_RECT, .rect = at_bird(all, SPRITE)};
    case RECT:
        return (CollideShape){COLLIDE_RECT, .rect = at_bird(all, rect)};
    case CIRCLE:
        return (CollideShape){COLLIDE_CIRCLE, .circle = {all->bird.x, all->bird.y, all->radius}};
    default:
        return (CollideShape){COLLIDE_RECT, .rect = nearest_pixel(all)};
    }
}

static bool hits_pipe(const Hitboxes *all, int hitbox, CollideLog *log) {
    CollideShape pipe = {COLLIDE_RECT, .rect = PIPE};
    return collide_shapes(shape_of(all, hitbox), pipe, COLLIDE_TOUCH, log);
}

static bool is_covered(const Hitboxes *all, int x, int y) {
    CollideShape middle = {COLLIDE_POINT, .point = rect_centre(at_bird(all, (Rect){x, y, 1, 1}))};
    return all->hitbox == PIXELS
               ? is_solid(x, y)
               : collide_shapes(middle, shape_of(all, all->hitbox), COLLIDE_TOUCH, NULL);
}

static int list_handles(const Hitboxes *all, const CollideShape *body, Handle handles[3]) {
    Point bird = all->bird;
    handles[0] = (Handle){"Move bird", bird, body};
    if (all->hitbox == CIRCLE) {
        handles[1] = (Handle){"Radius", {bird.x + all->radius, bird.y}, NULL};
        return 2;
    }
    handles[1] = (Handle){"Corner 1", {bird.x + all->low.x, bird.y + all->low.y}, NULL};
    handles[2] = (Handle){"Corner 2", {bird.x + all->high.x, bird.y + all->high.y}, NULL};
    return all->hitbox == RECT ? 3 : 1;
}

static void run_controls(Hitboxes *all, Page *page) {
    CollideShape body = shape_of(all, BOUNDS);
    Handle handles[3];
    Point to;
    if (hand_move(&all->hand, page, handles, list_handles(all, &body, handles), &to)) {
        double x = hand_tidy(&all->hand, to.x - all->bird.x);
        double y = hand_tidy(&all->hand, to.y - all->bird.y);
        if (all->hand.chosen == 0) {
            all->bird = to;
        } else if (all->hitbox == CIRCLE) {
            all->radius = SDL_clamp(x, 1, REACH);
        } else if (all->hand.chosen == 1) {
            all->low = (Point){SDL_clamp(x, -REACH, -1), SDL_clamp(y, -REACH, -1)};
        } else {
            all->high = (Point){SDL_clamp(x, 1, REACH), SDL_clamp(y, 1, REACH)};
        }
    }
    control_choice(page, ACTION_WAY, NAMES, &all->hitbox);
}

// It lies on the bird's own colours, which are the same in both themes.
static void draw_dotted(Page *page, Rect pixel) {
    draw_fill(page->canvas, pixel, color_faded(THEMES[THEME_LIGHT].card, 170));
    draw_fill(page->canvas, rect_inset(pixel, pixel.w / 4), THEMES[THEME_LIGHT].a);
}

static Pen striped(const Page *page) {
    return (Pen){.hatch = page->theme->hit, .line = page->theme->a, .width = OUTLINE};
}

// The stripes go under the bird, so they show only where the hitbox is empty.
static void draw_bird(const Hitboxes *all, Page *page) {
    CollideShape hitbox = shape_of(all, all->hitbox);
    if (all->hitbox != PIXELS) {
        diagram_shape(page, hitbox, striped(page));
    }
    sprite_draw(page->canvas, (Sprite){.name = "bird-level"},
                diagram_box(page, at_bird(all, SPRITE)));
    for (int y = -REACH; y < REACH; y++) {
        for (int x = -REACH; x < REACH; x++) {
            Rect pixel = diagram_box(page, at_bird(all, (Rect){x, y, 1, 1}));
            if (is_solid(x, y) && !is_covered(all, x, y)) {
                draw_dotted(page, pixel);
            } else if (is_solid(x, y) && all->hitbox == PIXELS) {
                draw_box(page->canvas, pixel,
                         (Pen){.line = color_faded(page->theme->a, 110), .width = 1});
            }
        }
    }
    diagram_shape(page, hitbox, pen_solid(page->theme->a));
}

static void draw_diagram(const Hitboxes *all, Page *page, bool hit) {
    diagram_begin(page, hit);
    diagram_rect(page, PIPE, diagram_pen(page, page->theme->b, false));
    diagram_tag(page, diagram_point(page, (Point){60, 41}), style_text(page->theme->b), "Pipe");
    draw_bird(all, page);
    diagram_rect(page, PIPE, pen_solid(page->theme->b));
    Handle handles[3];
    handles_draw(&all->hand, page, handles, list_handles(all, &(CollideShape){0}, handles));
    diagram_end(page);
}

static void compare_hitboxes(const Hitboxes *all, Page *page) {
    bool truth = hits_pipe(all, PIXELS, NULL);
    for (int hitbox = 0; hitbox < HITBOXES; hitbox++) {
        bool hit = hits_pipe(all, hitbox, NULL);
        panel_mark_row(page, hitbox == all->hitbox);
        panel_row(page, NAMES[hitbox],
                  text_format("%s%s", hit == truth ? "" : "false ", hit ? "hit" : "miss").text,
                  hit ? page->theme->hit : page->theme->miss);
    }
}

static void count_mistakes(const Hitboxes *all, Page *page) {
    int striped_pixels = 0;
    int dotted_pixels = 0;
    for (int y = -REACH; y < REACH; y++) {
        for (int x = -REACH; x < REACH; x++) {
            striped_pixels += !is_solid(x, y) && is_covered(all, x, y);
            dotted_pixels += is_solid(x, y) && !is_covered(all, x, y);
        }
    }
    panel_space(page);
    panel_heading(page, "Pixels that it gets wrong");
    panel_row(page, "Stripes: false hits", text_format("%d", striped_pixels).text,
              page->theme->hit);
    panel_row(page, "Dots: false misses", text_format("%d", dotted_pixels).text, page->theme->a);
}

static void frame(void *state, Page *page) {
    Hitboxes *all = state;
    if (page->entered) {
        all->hitbox = page->number < HITBOXES ? page->number : RECT;
        all->hand.chosen = 0;
        all->bird = all->hitbox == BOUNDS ? AT_CORNER : BEAK_IN;
    }
    diagram_look_at(page, WORLD);
    run_controls(all, page);

    CollideLog log = {0};
    bool hit = hits_pipe(all, all->hitbox, &log);

    draw_diagram(all, page, hit);
    panel_verdict(page, hit);
    if (page->number == CODE) {
        panel_steps(page, &log);
        listing_show_log(page, &log);
    } else {
        compare_hitboxes(all, page);
        count_mistakes(all, page);
    }
}

const Lesson LESSON_HITBOXES = {
    .name = "hitboxes",
    .title = "Hitboxes",
    .summary = "The picture is not the shape",
    .pages = PAGES,
    .page_count = COUNT_OF(PAGES),
    .size = sizeof(Hitboxes),
    .start = start,
    .frame = frame,
};
