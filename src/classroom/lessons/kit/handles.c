#include "classroom/lessons/kit/handles.h"

#include "classroom/lessons/kit/diagram.h"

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

// The finger or the mouse that went down on the diagram; all zeros if there is none.
static Pointer pointer_of(const Hand *hand, const Page *page) {
    int pressing = ui_pointer_on(page->ui, hand);
    return pressing < 0 ? (Pointer){0} : page->ui->input->pointers[pressing];
}

static Point in_world(const Page *page, Point pixel) {
    return diagram_world_point(page, canvas_point(page->canvas, pixel));
}

// A drag lands on round numbers: whole pixels, or tenths of them when zoomed far in. Where the
// screen has fewer pixels than the world, it skips the odd numbers rather than any round one.
static double drag_grid(const Hand *hand, const Page *page) {
    double pixels =
        unit_of(hand) * page->camera.zoom * page->canvas->view.scale / page->ui->density;
    if (pixels < 0.2) {
        return unit_of(hand) * 10;
    }
    if (pixels < 1) {
        return unit_of(hand) * (pixels >= 0.5 ? 2 : 5);
    }
    return unit_of(hand) * (unit_of(hand) * page->camera.zoom > 12 ? 0.1 : 1);
}

// A coordinate that is already outside these bounds may stay there, but go no further out.
static double keep_between(double from, double goal, double low, double high, double grid) {
    return fmax(fmin(round_to(low, grid), from), fmin(goal, fmax(round_to(high, grid), from)));
}

// As near to `goal` as the handle can go with all of its body on the diagram.
static Point keep_on_diagram(const Hand *hand, const Page *page, Handle handle, Point goal) {
    Rect room = rect_inset(page->diagram, page->diagram.h / 40);
    room.h -= page->foot;
    Point low = diagram_world_point(page, (Point){room.x, room.y});
    Point high = diagram_world_point(page, (Point){room.x + room.w, room.y + room.h});
    Point at = handle.at;
    Rect body = handle.body ? shape_bounds(*handle.body) : rect_centred(at, 0, 0);
    double grid = drag_grid(hand, page);
    return (Point){
        keep_between(at.x, goal.x, low.x + at.x - body.x, high.x + at.x - body.x - body.w, grid),
        keep_between(at.y, goal.y, low.y + at.y - body.y, high.y + at.y - body.y - body.h, grid)};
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
static bool move_point(Hand *hand, Page *page, Point presses, bool to_mouse, Handle handle,
                       Point *at) {
    double stride = hand_stride(hand, page);
    *at = to_mouse ? dragged(hand, page) : handle.at;
    at->x = presses.x != 0 ? hand_tidy(hand, at->x + presses.x * stride) : at->x;
    at->y = presses.y != 0 ? hand_tidy(hand, at->y + presses.y * stride) : at->y;
    hand->dragging &= pointer_of(hand, page).is_down;
    bool moved = to_mouse || presses.x != 0 || presses.y != 0;
    page->was_used = page->was_used || moved;
    *at = moved ? keep_on_diagram(hand, page, handle, *at) : *at;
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
    int tabs = control_wide_button(page, ACTION_HANDLE, handles[hand->chosen].name, "Move bird");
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
    bool pulled = hand->dragging && pointer.moved;
    return move_point(hand, page, arrows.pressed, pulled, handles[hand->chosen], to);
}

Arrows hand_lead(Hand *hand, Page *page, Point *at) {
    Arrows arrows = nudge_controls(hand, page);
    Pointer pointer = pointer_of(hand, page);
    hand->dragging |= pointer.pressed;
    bool pulled = pointer.pressed || (pointer.moved && hand->dragging);
    move_point(hand, page, arrows.pressed, pulled, (Handle){.at = *at}, at);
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
