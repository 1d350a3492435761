#include "game/view/hud.h"

#include "game/view/effects.h"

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
                            share * port->area.h - 26 * port->entrance, text);
    return words.y + words.h;
}

// An aid that is switched on after a crash is for the next run, and does not relabel this one.
static const char *aid_to_show(const Match *match) {
    const Run *run = &match->run;
    if (run->script.replay || match->kind == MATCH_TWO_PLAYERS) {
        return NULL;
    }
    return !run->now.world.hit && run_aid(run) ? run_aid(run) : run->practice;
}

Phrase hud_describe_run(const Match *match) {
    if (aid_to_show(match)) {
        return text_format("Practice: %s", aid_to_show(match));
    }
    if (match->kind == MATCH_TWO_PLAYERS && match_wins(match, 0) + match_wins(match, 1) > 0) {
        return text_format("Wins: Red %d, Blue %d", match_wins(match, 0), match_wins(match, 1));
    }
    if (match->kind == MATCH_GHOST) {
        return match_is_fair_race(match)
                   ? text_format("The ghost scored %d", match->loaded.outcome.score)
                   : text_format("Tuned, so not a race");
    }
    if (match->kind == MATCH_DAILY && !match->records.is_daily) {
        return text_format("Daily course, but tuned");
    }
    if (match->kind == MATCH_DAILY) {
        int streak = daily_streak(&match->records.scores->daily, date_today_utc());
        return streak ? text_format("Daily course · %d-day streak", streak)
                      : text_format("Daily course");
    }
    return (Phrase){""};
}

// Practice has a badge of its own, so that it is never taken for a real run.
static void draw_status(const Viewport *port, Canvas *canvas, const Match *match) {
    Phrase status = hud_describe_run(match);
    bool is_aided = aid_to_show(match);
    TextStyle style = is_aided ? style_plain(13, WHITE, ALIGN_CENTER) : style_banner(14, GOLD);
    Rect words = label_measure(canvas, style, middle_of(port), 7, status.text);
    if (is_aided) {
        draw_rounded(canvas, (Rect){words.x - 8, words.y - 2, words.w + 16, words.h + 4}, 9,
                     (Pen){COLOR(0xc22c2c), .line = INK, .width = 1.5});
    }
    label_draw(canvas, style, middle_of(port), words.y, status.text);
}

// Digit by digit, so that ten pictures serve for every score. Each frame keeps one of them ready.
// The score hops at each point.
void hud_score(const Viewport *port, Canvas *canvas, const Match *match) {
    TextStyle style = style_banner(fitted(port, 44), WHITE);
    Phrase digits = text_format("%d", match->run.now.world.score);
    int count = (int)strlen(digits.text);
    double hop = effects_ease(port, CHEER_SECONDS - port->cheers.point, 0.3);
    label_measure(canvas, style, 0, 0, (char[]){(char)('0' + canvas->frame % 10), '\0'});
    for (int i = 0; i < count; i++) {
        double x = middle_of(port) + (i - (count - 1) / 2.0) * 0.62 * style.size;
        label_draw(canvas, style, x, fitted(port, 28) - 9 * sin(M_PI * hop),
                   (char[]){digits.text[i], '\0'});
    }
    draw_status(port, canvas, match);
}

void hud_buttons(Viewport *port, Ui *ui, const Button *buttons) {
    double lowered = round(16 * port->entrance);
    if (port->kind != PANEL_TUNER) {
        port->room.h += lowered;
        button_bar(ui, &port->room, buttons);
        port->room.h -= lowered;
    }
}

static Rect column(const Viewport *port, double top, double width) {
    return (Rect){round(middle_of(port) - width / 2), top, width, port->room.h - top};
}

Rect hud_menu_box(const Viewport *port, double top) {
    return column(port, top, 216);
}

Rect hud_wide_box(const Viewport *port, double top) {
    return column(port, top, fmin(port->area.w - 12, 340));
}

Phrase hud_shortened(Canvas *canvas, Phrase text, double size, double width) {
    int length = (int)strlen(text.text);
    int fitting =
        label_fitting_bytes(canvas, style_plain(size, WHITE, ALIGN_LEFT), text.text, width);
    if (fitting == length) {
        return text;
    }
    fitting =
        label_fitting_bytes(canvas, style_plain(size, WHITE, ALIGN_LEFT), text.text, width - size);
    return text_format("%.*s…", fitting, text.text);
}

Phrase hud_tick_name(const World *world) {
    return world->tick ? text_format("Tick %d", world->tick - 1) : text_format("The start");
}
