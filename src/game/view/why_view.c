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

static Phrase what_happened(const Match *match) {
    Phrase words = crash_words(match->why.crash);
    if (match->kind != MATCH_TWO_PLAYERS) {
        return words;
    }
    return text_format("%s: %s", match->run.player == 0 ? "Red" : "Blue", words.text);
}

// Where the bird crashed, and the way that it falls from there, in the UI's units.
static Rect fall_of_bird(const Viewport *port, const Run *run) {
    const double reach = BIRD_WIDTH / 2.0;
    Point from = viewport_point(port, (Point){BIRD_X - reach, run_view_world(run).bird.y - reach});
    Point to = viewport_point(port, (Point){BIRD_X + reach, GROUND_Y + 8});
    return (Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

typedef struct {
    Phrase what, how;
    TextStyle what_style, how_style;
    double what_height;
    Rect box;
} WhyCard;

// In the middle of the column's width, at its top.
static WhyCard lay_out_card(const Match *match, Rect column, Canvas *canvas) {
    const double margin = 12;
    const Rescue *rescue = match->why.rescue;
    WhyCard card = {what_happened(match), rescue_words(rescue),
                    .what_style = style_plain(15, WHITE, ALIGN_CENTER),
                    .how_style = style_plain(12, MUTED, ALIGN_CENTER)};
    if (rescue->state == RESCUE_FOUND) {
        card.how_style = style_plain(13.5, RESCUE_COLOR, ALIGN_CENTER);
    }
    double widest = fmin(column.w, 420) - 2 * margin;
    if (label_measure(canvas, card.how_style, 0, 0, card.how.text).w > widest) {
        card.how_style.wrap = widest;
    }
    Rect top = label_measure(canvas, card.what_style, 0, 0, card.what.text);
    Rect bottom = label_measure(canvas, card.how_style, 0, 0, card.how.text);
    double width = fmax(top.w, bottom.w) + 1.5 * margin;
    card.what_height = top.h;
    card.box = (Rect){column.x + (column.w - width) / 2, column.y, width, top.h + bottom.h + 7};
    return card;
}

void why_view_draw_words(const Match *match, Rect other_place, Viewport *port, Canvas *canvas) {
    Rect fall = fall_of_bird(port, &match->run);
    WhyCard card = lay_out_card(match, port->room, canvas);
    card.box.y = port->room.h - card.box.h - 3;
    WhyCard moved = aabb_hit(card.box, fall) ? lay_out_card(match, other_place, canvas) : card;
    if (aabb_hit(card.box, fall) && !aabb_hit(moved.box, fall)) {
        card = moved;
    } else {
        port->room.h = card.box.y;
    }
    double middle = card.box.x + card.box.w / 2;
    draw_rounded(canvas, card.box, 8, (Pen){.fill = PANEL});
    label_draw(canvas, card.what_style, middle, card.box.y + 3, card.what.text);
    label_draw(canvas, card.how_style, middle, card.box.y + 3 + card.what_height, card.how.text);
}
