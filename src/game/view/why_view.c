#include "game/view/why_view.h"

#include "game/view/run_view.h"
#include "game/view/style.h"
#include "game/view/world_view.h"

#include <math.h>

static const double DOT_SPACING = 7;
static const Color RESCUE_COLOR = COLOR(0x3dff7f);

void why_view_make_room(Viewport *port, double share) {
    const double wanted = 170; // to the left of the bird
    double scale = port->world_view.scale;
    double left = port->world_view.x + BIRD_X * scale - port->area.x * port->ui_view.scale;
    port->world_view.x += round(share * fmax(wanted * scale - left, 0));
}

// Dots are evenly spaced along a path. A flap always gets one, and a larger one.
static void draw_dot(Canvas *canvas, Point at, Point *last, bool flaps, Color color) {
    if (flaps || hypot(at.x - last->x, at.y - last->y) >= DOT_SPACING) {
        draw_circle(canvas, (Circle){at.x, at.y, flaps ? 3.6 : 1.9},
                    (Pen){color, .line = INK, .width = flaps ? 1.4 : 0.9});
        *last = at;
    }
}

static void draw_trail(Canvas *canvas, const Run *run, double distance) {
    Point last = {BIRD_X, run->now.world.bird.y};
    for (int i = run->history.count - 2; i >= 0; i--) {
        const World *world = &history_at(&run->history, i)->world;
        bool flaps = history_at(&run->history, i + 1)->world.last_flap == world->tick;
        if (run->now.world.seconds - world->seconds > RESCUE_SECONDS + 0.1) {
            break;
        }
        draw_dot(canvas, (Point){BIRD_X + world->distance - distance, world->bird.y}, &last, flaps,
                 WHITE);
    }
}

static void draw_rescue(Canvas *canvas, const Rescue *rescue, double distance) {
    Point last = {-HUGE_VAL, 0};
    for (const RescuePoint *point = rescue->path; point < rescue->path + rescue->point_count;
         point++) {
        Point at = {point->x - distance, point->y};
        draw_dot(canvas, at, &last, point->flaps, RESCUE_COLOR);
        if (point->is_changed) {
            draw_circle(canvas, (Circle){at.x, at.y, 8}, (Pen){.line = INK, .width = 4});
            draw_circle(canvas, (Circle){at.x, at.y, 8}, (Pen){.line = RESCUE_COLOR, .width = 2});
        }
    }
}

// A ruler from the lip of the pipe to the far side of the bird.
static void draw_miss(Canvas *canvas, Crash crash) {
    const double x = BIRD_X + 22;
    double top = fmin(crash.bird_edge, crash.gap_edge);
    const Rect parts[] = {{x - 1, top, 2, crash.pixels},
                          {x - 6, crash.gap_edge - 1, 12, 2},
                          {x - 6, crash.bird_edge - 1, 12, 2}};
    for (int i = 0; i < 6; i++) {
        draw_fill(canvas, rect_inset(parts[i % 3], i < 3 ? -1.2 : 0), i < 3 ? INK : BAD);
    }
}

void why_view_draw_paths(const Why *why, const Run *run, const Viewport *port, Canvas *canvas) {
    World world = run_view_world(run);
    Sprite bird = bird_sprite(bird_tilt(world.bird, &run->now.settings), 0);
    bird.faint = true;
    viewport_enter_world(port, canvas);
    draw_trail(canvas, run, world.distance);
    if (why->rescue->state == RESCUE_FOUND) {
        draw_rescue(canvas, why->rescue, world.distance);
    }
    if (why->crash.kind == CRASH_TOO_LOW || why->crash.kind == CRASH_TOO_HIGH) {
        sprite_draw(canvas, bird_sprite_of(run->player, bird),
                    bird_picture_box(BIRD_X, world.bird.y));
        draw_miss(canvas, why->crash);
    }
    viewport_leave_world(port, canvas);
}

void why_view_draw_words(const Why *why, const char *whose, Viewport *port, Canvas *canvas) {
    const double margin = 12;
    Phrase what = text_format("%s%s", whose, crash_words(why->crash).text);
    Phrase how = rescue_words(why->rescue);
    bool is_found = why->rescue->state == RESCUE_FOUND;
    TextStyle first = style_plain(15, WHITE, ALIGN_CENTER);
    TextStyle second =
        style_plain(is_found ? 13.5 : 12, is_found ? RESCUE_COLOR : MUTED, ALIGN_CENTER);
    double widest = fmin(port->room.w, 420) - 2 * margin;
    second.wrap = label_measure(canvas, second, 0, 0, how.text).w > widest ? widest : 0;
    Rect top = label_measure(canvas, first, 0, 0, what.text);
    Rect bottom = label_measure(canvas, second, 0, 0, how.text);
    Rect card = {.w = fmax(top.w, bottom.w) + 1.5 * margin, .h = top.h + bottom.h + 7};
    port->room.h -= card.h + 3;
    card.x = port->room.x + (port->room.w - card.w) / 2;
    card.y = port->room.h;
    draw_rounded(canvas, card, 8, (Pen){.fill = PANEL});
    label_draw(canvas, first, card.x + card.w / 2, card.y + 3, what.text);
    label_draw(canvas, second, card.x + card.w / 2, card.y + 3 + top.h, how.text);
}
