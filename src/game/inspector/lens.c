#include "game/inspector/lens.h"

#include "game/inspector/deciding.h"
#include "game/view/style.h"
#include "game/view/world_view.h"

#include <math.h>

// Each axis has three lanes: the bird's shadow, where the shadows overlap, and the other's.
static const double LANE = 6;
static const double GUTTER = 21;

static const Color SKY = COLOR(0x414a7d);
static const Color SOLID = COLOR(0x17505c);
static const Color OVERLAP = COLOR(0xff3b5c);

static Rect overlap_of(Rect a, Rect b) {
    double left = fmax(a.x, b.x);
    double top = fmax(a.y, b.y);
    return (Rect){left, top, fmin(a.x + a.w, b.x + b.w) - left, fmin(a.y + a.h, b.y + b.h) - top};
}

// Where the bird was at some time in the step, as seen from the pipes.
static Rect bird_during_step(const Explanation *explanation, double time) {
    Point move = explanation->move;
    Rect bird = explanation->bird;
    return (Rect){bird.x - move.x * (1 - time), bird.y - move.y * (1 - time), bird.w, bird.h};
}

// Between the bird and the nearest point of the other rect, but never losing sight of the bird.
static Point focus(Rect bird, Rect other, double reach) {
    Point centre = {bird.x + bird.w / 2, bird.y + bird.h / 2};
    double across = nearest_point(other, centre).x - centre.x;
    double down = nearest_point(other, centre).y - centre.y;
    return (Point){centre.x + fmax(-reach, fmin(across / 2, reach)),
                   centre.y + fmax(-reach, fmin(down / 2, reach))};
}

static void draw_scene(Canvas *canvas, const Moment *moment, const Explanation *explanation,
                       double line) {
    const World *world = &moment->world;
    const Settings *settings = &moment->settings;
    draw_fill(canvas, ground_rect(world->bird), (Color)COLOR(0x4d4038));
    Pipe pipe = world->first_pipe;
    do {
        draw_fill(canvas, world_pipe_rect(world, settings, pipe, PIPE_UPPER), SOLID);
        draw_fill(canvas, world_pipe_rect(world, settings, pipe, PIPE_LOWER), SOLID);
    } while (world_next_pipe(world, settings, &pipe));

    Sprite bird = bird_sprite(bird_tilt(world->bird, settings), 0);
    bird.faint = true;
    sprite_draw(canvas, bird, bird_picture_box(BIRD_X, world->bird.y));
    if (explanation->passage.hit) {
        Rect met = bird_during_step(explanation, explanation->passage.time);
        sprite_draw(canvas, bird, bird_picture_box(met.x + met.w / 2, met.y + met.h / 2));
        draw_box(canvas, met, (Pen){.line = BAD, .width = line, .dashed = true});
    }
    if (settings->shape != SHAPE_BOX) {
        world_draw_hitbox(canvas, world->bird, settings, line);
    }
    draw_box(canvas, explanation->other, (Pen){.line = PIPE_COLOR, .width = line});
    Rect tested = explanation->test.tested;
    if (settings->shape == SHAPE_CIRCLE && !moment->dispute.happened) {
        Point centre = {BIRD_X, world->bird.y};
        Point nearest = nearest_point(explanation->other, centre);
        draw_line(canvas, centre, nearest, (Pen){.line = WHITE, .width = line});
        draw_circle(canvas, (Circle){nearest.x, nearest.y, 2.5 * line}, (Pen){.fill = OVERLAP});
        return;
    }
    draw_box(canvas, tested, (Pen){.line = tested.w < 3 ? WHITE : BIRD_COLOR, .width = line});
    draw_fill(canvas, overlap_of(tested, explanation->other), OVERLAP);
}

// `seen` is the part of the world in view; the lanes lie below it and to its left.
static void draw_shadows(Canvas *canvas, Rect seen, double lane, const Explanation *explanation) {
    Rect bird = overlap_of(explanation->test.tested, seen);
    Rect other = overlap_of(explanation->other, seen);
    Rect both = overlap_of(bird, other);
    double below = seen.y + seen.h + lane / 2;
    double beside = seen.x - lane / 2;
    Color guide = COLOR_ALPHA(0xffd84d, 26);
    draw_fill(canvas, overlap_of((Rect){bird.x, bird.y + bird.h, bird.w, seen.h}, seen), guide);
    draw_fill(canvas, overlap_of((Rect){bird.x - seen.w, bird.y, seen.w, bird.h}, seen), guide);
    draw_fill(canvas, (Rect){bird.x, below, bird.w, lane}, BIRD_COLOR);
    draw_fill(canvas, (Rect){both.x, below + lane, both.w, lane}, OVERLAP);
    draw_fill(canvas, (Rect){other.x, below + 2 * lane, other.w, lane}, PIPE_COLOR);
    draw_fill(canvas, (Rect){beside - lane, bird.y, lane, bird.h}, BIRD_COLOR);
    draw_fill(canvas, (Rect){beside - 2 * lane, both.y, lane, both.h}, OVERLAP);
    draw_fill(canvas, (Rect){beside - 3 * lane, other.y, lane, other.h}, PIPE_COLOR);
}

void lens_draw(Canvas *canvas, Rect box, double zoom, const Moment *moment,
               const Explanation *explanation) {
    Rect glass = {box.x + GUTTER, box.y, box.w - GUTTER, box.h - GUTTER};
    Rect seen = {.w = glass.w / zoom, .h = glass.h / zoom};
    Rect subject =
        bird_during_step(explanation, explanation->passage.hit ? explanation->passage.time : 1);
    Point centre = focus(subject, explanation->other, fmax(seen.h - subject.h, 0) / 3);
    seen.x = centre.x - seen.w / 2;
    seen.y = centre.y - seen.h / 2;

    draw_fill(canvas, glass, SKY);
    SDL_Rect clip = canvas_clip_further(canvas, glass);
    View page = canvas->view;
    canvas->view = (View){page.x + (glass.x - seen.x * zoom) * page.scale,
                          page.y + (glass.y - seen.y * zoom) * page.scale, page.scale * zoom};
    draw_scene(canvas, moment, explanation, 1.5 / zoom);
    canvas_set_clip(canvas, clip);
    draw_shadows(canvas, seen, LANE / zoom, explanation);
    canvas->view = page;

    label_draw(canvas, style_code(11, MUTED, ALIGN_RIGHT), glass.x + glass.w - 4,
               glass.y + glass.h - 15, "x →");
    label_draw(canvas, style_code(11, MUTED, ALIGN_LEFT), glass.x + 4, glass.y + 2, "y ↓");
    label_draw(canvas, style_code(11, MUTED, ALIGN_RIGHT), glass.x + glass.w - 4, glass.y + 2,
               text_format("×%g", zoom).text);
}
