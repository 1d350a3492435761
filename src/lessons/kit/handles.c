#include "lessons/kit/handles.h"

#include "lessons/kit/diagram.h"

#include <math.h>

static const double STRIDES[STRIDE_COUNT] = {1, 0.1, 10};
static const double GRAB_RADIUS = 18; // on the page: about a fingertip

static double unit_of(const Hand *hand) {
    return hand->unit > 0 ? hand->unit : 1;
}

double hand_stride(const Hand *hand, const Page *page) {
    return unit_of(hand) * (controls_shifted(page) ? 0.1 : STRIDES[hand->stride]);
}

// Dividing by a power of ten gives the same double as typing the decimal would.
static double round_to(double value, double grid) {
    double parts = round(1 / grid);
    return (grid < 1 ? round(value * parts) / parts : round(value / grid) * grid) + 0.0;
}

double hand_tidy(const Hand *hand, double value) {
    return round_to(value, unit_of(hand) / 1000);
}

// The finger or the mouse that is pressing on the diagram; if none is, the mouse.
static Pointer pointer_of(const Hand *hand, const Page *page) {
    int pressing = ui_pointer_on(page->ui, hand);
    Pointer pointer = page->ui->input->pointers[SDL_max(pressing, MOUSE)];
    pointer.pressed &= pressing >= 0;
    return pointer;
}

static Point in_world(const Page *page, Point pixel) {
    return diagram_world_point(page, canvas_point(page->canvas, pixel));
}

// Moves one coordinate to `goal`, or as near as the diagram's edge allows.
static double keep_between(double goal, double low, double high, double grid) {
    return fmax(round_to(low, grid), fmin(goal, round_to(high, grid)));
}

// A drag lands on round numbers: whole pixels, or tenths of them when zoomed far in.
static double drag_grid(const Hand *hand, const Page *page) {
    return unit_of(hand) * (unit_of(hand) * page->camera.zoom > 12 ? 0.1 : 1);
}

static Point keep_on_diagram(const Hand *hand, const Page *page, Point at) {
    Rect room = rect_inset(page->diagram, page->diagram.h / 40);
    Point low = diagram_world_point(page, (Point){room.x, room.y});
    Point high = diagram_world_point(page, (Point){room.x + room.w, room.y + room.h});
    double grid = drag_grid(hand, page);
    return (Point){keep_between(at.x, low.x, high.x, grid),
                   keep_between(at.y, low.y, high.y, grid)};
}

static Point dragged(const Hand *hand, const Page *page) {
    Point mouse = in_world(page, pointer_of(hand, page).at);
    double grid = drag_grid(hand, page);
    return (Point){round_to(mouse.x + hand->offset.x, grid),
                   round_to(mouse.y + hand->offset.y, grid)};
}

static Arrows nudge_controls(Hand *hand, Page *page) {
    Arrows arrows = control_arrows(page);
    ui_add_target(page->ui, page->diagram, (Target){.owner = hand});
    Phrase strides[STRIDE_COUNT];
    for (int i = 0; i < STRIDE_COUNT; i++) {
        strides[i] = text_format("By %g px", unit_of(hand) * STRIDES[i]);
    }
    const char *const labels[] = {strides[0].text, strides[1].text, strides[2].text, NULL};
    control_choice(page, ACTION_STRIDE, labels, &hand->stride);
    return arrows;
}

// Returns whether the arrows or the mouse moved it.
static bool move_point(Hand *hand, const Page *page, Point presses, bool to_mouse, Point *at) {
    double stride = hand_stride(hand, page);
    if (to_mouse) {
        *at = dragged(hand, page);
    }
    at->x = presses.x != 0 ? hand_tidy(hand, at->x + presses.x * stride) : at->x;
    at->y = presses.y != 0 ? hand_tidy(hand, at->y + presses.y * stride) : at->y;
    hand->dragging &= pointer_of(hand, page).is_down;
    bool moved = to_mouse || presses.x != 0 || presses.y != 0;
    *at = moved ? keep_on_diagram(hand, page, *at) : *at;
    return moved;
}

// Grips come before bodies, and a small body before a large one that it may lie inside.
static int handle_at(const Page *page, Point mouse, const Handle *handles, int count) {
    CollideShape finger = {COLLIDE_CIRCLE,
                           .circle = {mouse.x, mouse.y, GRAB_RADIUS / page->camera.zoom}};
    int found = -1;
    double smallest = HUGE_VAL;
    for (int i = 0; i < count; i++) {
        CollideShape grip = {COLLIDE_POINT, .point = handles[i].at};
        CollideShape shape = handles[i].body ? *handles[i].body : grip;
        double size = shape_bounds(shape).w + shape_bounds(shape).h;
        if (size < smallest && collide_shapes(finger, shape, COLLIDE_TOUCH, NULL)) {
            found = i;
            smallest = size;
        }
    }
    return found;
}

bool hand_move(Hand *hand, Page *page, const Handle *handles, int count, Point *to) {
    Arrows arrows = nudge_controls(hand, page);
    hand->chosen %= count;
    Rect button = {page->controls.x, page->controls.y, 176, page->controls.h};
    int tabs = control_button_at(page, button, ACTION_HANDLE, handles[hand->chosen].name);
    page->controls.x += button.w + 8;
    hand->chosen = (hand->chosen + tabs * (controls_shifted(page) ? count - 1 : 1)) % count;
    hand->dragging &= !tabs;

    Pointer pointer = pointer_of(hand, page);
    Point mouse = in_world(page, pointer.pressed_at);
    int grabbed = pointer.pressed ? handle_at(page, mouse, handles, count) : -1;
    if (grabbed >= 0) {
        Point at = handles[grabbed].at;
        hand->chosen = grabbed;
        hand->dragging = true;
        hand->offset = (Point){at.x - mouse.x, at.y - mouse.y};
    }
    *to = handles[hand->chosen].at;
    bool pulled = hand->dragging && pointer.moved;
    return move_point(hand, page, arrows.pressed, pulled, to);
}

Arrows hand_lead(Hand *hand, Page *page, Point *at, bool follows) {
    Arrows arrows = nudge_controls(hand, page);
    Pointer pointer = pointer_of(hand, page);
    bool hovers = follows && page->ui->hovered.owner == hand;
    hand->dragging |= pointer.pressed;
    bool pulled = pointer.pressed || (pointer.moved && (hand->dragging || hovers));
    move_point(hand, page, arrows.pressed, pulled, at);
    return arrows;
}

void handles_draw(const Hand *hand, Page *page, const Handle *handles, int count) {
    const Theme *theme = page->theme;
    for (int i = 0; i < count; i++) {
        bool chosen = i == hand->chosen;
        double side = (chosen ? 16 : 10) * (diagram_is_small(page) ? 0.7 : 1);
        if (!handles[i].body) {
            draw_box(page->canvas, rect_centred(diagram_point(page, handles[i].at), side, side),
                     (Pen){chosen ? theme->ink : theme->card, .line = theme->ink, .width = 2});
        }
    }
}
