#include "game/slider.h"

#include "game/style.h"

#include <math.h>

static const double TRACK_HEIGHT = 3;
static const double KNOB_RADIUS = 4.5;

void slider_draw(Canvas *canvas, Rect box, double place, Color color) {
    double middle = box.y + box.h / 2;
    Rect track = {box.x, middle - TRACK_HEIGHT / 2, box.w, TRACK_HEIGHT};
    draw_fill(canvas, track, (Color)COLOR(0x565b87));
    track.w *= place;
    draw_fill(canvas, track, color);
    draw_circle(canvas, (Circle){box.x + track.w, middle, KNOB_RADIUS}, (Pen){.fill = color});
}

bool slider_drag(const Shell *shell, Rect box, bool *dragging, double *place) {
    const Input *input = &shell->input;
    Point mouse = shell_mouse(shell);
    Rect reach = {box.x - KNOB_RADIUS, box.y, box.w + 2 * KNOB_RADIUS, box.h};
    bool is_held = input->clicked ? rect_has(reach, mouse) : *dragging;
    *dragging = is_held && input->mouse_down;
    *place = fmax(0, fmin((mouse.x - box.x) / box.w, 1));
    return is_held && (input->clicked || input->mouse_moved);
}
