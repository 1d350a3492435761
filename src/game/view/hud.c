#include "game/view/hud.h"

#include <math.h>
#include <string.h>

static double middle_of(const Viewport *port) {
    return port->area.x + port->area.w / 2;
}

// Words shrink with a small area, such as the one above the tuner in a narrow window.
static double fitted(const Viewport *port, double size) {
    return size * fmax(0.6, fmin(port->area.h / WORLD_HEIGHT, 1));
}

double hud_heading(const Viewport *port, Canvas *canvas, double share, double size,
                   const char *text) {
    Rect words = label_draw(canvas, style_banner(fitted(port, size), GOLD), middle_of(port),
                            share * port->area.h, text);
    return words.y + words.h;
}

static Phrase describe_run(const Match *match) {
    const Run *run = &match->run;
    const char *aid = !run->now.world.hit && run_aid(run) ? run_aid(run) : run->practice;
    Settings daily = settings_default();
    if (aid && !run->script.replay) {
        return text_format("Practice: %s", aid);
    }
    if (match->kind == MATCH_GHOST) {
        return text_format("The ghost scored %d", match->loaded.outcome.score);
    }
    if (match->kind == MATCH_DAILY) {
        return text_format("Daily course%s",
                           settings_equal(&run->settings, &daily) ? "" : ", but tuned");
    }
    return (Phrase){""};
}

// Digit by digit, so that ten pictures serve for every score. Each frame keeps one of them ready.
void hud_score(const Viewport *port, Canvas *canvas, const Match *match) {
    TextStyle style = style_banner(fitted(port, 44), WHITE);
    Phrase digits = text_format("%d", match->run.now.world.score);
    int count = (int)strlen(digits.text);
    label_measure(canvas, style, 0, 0, (char[]){(char)('0' + canvas->frame % 10), '\0'});
    for (int i = 0; i < count; i++) {
        double x = middle_of(port) + (i - (count - 1) / 2.0) * 0.62 * style.size;
        label_draw(canvas, style, x, fitted(port, 26), (char[]){digits.text[i], '\0'});
    }
    label_draw(canvas, style_banner(14, GOLD), middle_of(port), fitted(port, 8) - 2,
               describe_run(match).text);
}

void hud_buttons(Viewport *port, Ui *ui, const Button *buttons) {
    if (port->kind != PANEL_TUNER) {
        button_bar(ui, &port->room, buttons);
    }
}

Rect hud_menu_box(const Viewport *port, double top) {
    const double width = 216;
    return (Rect){round(middle_of(port) - width / 2), top, width, port->room.h - top};
}

Phrase hud_tick_name(const World *world) {
    return world->tick ? text_format("Tick %d", world->tick - 1) : text_format("The start");
}
