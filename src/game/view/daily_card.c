#include "game/view/daily_card.h"

#include "game/view/style.h"

#include <math.h>

enum { WEEK = 7, MOST_WEEKS = 4, DAY_WIDTH = 34, DAY_HEIGHT = 24, MARGIN = 10 };
enum { CARD_WIDTH = WEEK * DAY_WIDTH + 2 * MARGIN, FIGURES_HEIGHT = 84, LETTERS_HEIGHT = 15 };

static void draw_figure(Canvas *canvas, double x, double y, const char *name, int value) {
    label_draw(canvas, style_plain(value < 10000 ? 24 : 15, INK, ALIGN_CENTER), x, y,
               text_format("%d", value).text);
    label_draw(canvas, style_plain(12, BROWN, ALIGN_CENTER), x, y + 29, name);
}

// A day with a point is gold, and shows its best.
static void draw_day(Canvas *canvas, Rect box, int best, bool is_today) {
    Pen pen = {.fill = best > 0 ? GOLD : (Color)COLOR(0xf2e0bb)};
    if (is_today) {
        pen.line = INK;
        pen.width = 1.5;
    }
    draw_rounded(canvas, rect_inset(box, 2), 5, pen);
    if (best > 0) {
        label_draw_in(canvas, style_plain(best < 1000 ? 13 : 9, INK, ALIGN_CENTER), box,
                      text_format("%d", best).text);
    }
}

// A calendar that ends with today.
static void draw_weeks(const DailyBests *daily, int today, int weeks, Point corner,
                       Canvas *canvas) {
    static const char *const DAYS[WEEK] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    for (int day = 0; day < WEEK; day++) {
        label_draw(canvas, style_plain(10.5, BROWN, ALIGN_CENTER),
                   corner.x + (day + 0.5) * DAY_WIDTH, corner.y, DAYS[day]);
    }
    int date = today;
    for (int place = (weeks - 1) * WEEK + date_weekday(today); place >= 0; place--) {
        int week = place / WEEK;
        Rect box = {corner.x + place % WEEK * DAY_WIDTH,
                    corner.y + LETTERS_HEIGHT + week * DAY_HEIGHT, DAY_WIDTH, DAY_HEIGHT};
        draw_day(canvas, box, daily_best(daily, date), date == today);
        date = date_before(date);
    }
}

// It stands above the bird, with as many weeks as fit there.
void daily_card_draw(const DailyBests *daily, int today, const Viewport *port, Canvas *canvas) {
    double room = viewport_point(port, (Point){0, BIRD_START_Y - BIRD_HEIGHT}).y;
    double spare = room - FIGURES_HEIGHT - LETTERS_HEIGHT - 2 * MARGIN;
    int weeks = (int)fmax(0, fmin(spare / DAY_HEIGHT, MOST_WEEKS));
    double height = FIGURES_HEIGHT + (weeks > 0 ? LETTERS_HEIGHT + weeks * DAY_HEIGHT + MARGIN : 0);
    double middle = port->area.x + port->area.w / 2;
    Rect card = {round(middle - CARD_WIDTH / 2.0), round(fmax(room - height - 2, 4)), CARD_WIDTH,
                 height};
    draw_rounded(canvas, card, 12, (Pen){.fill = CREAM, .line = INK, .width = 2.5});
    label_draw(canvas, style_plain(16, INK, ALIGN_CENTER), middle, card.y + 8,
               text_format("Daily course %s", date_text(today).text).text);
    draw_figure(canvas, middle - 82, card.y + 31, "Attempts", daily_attempts(daily, today));
    draw_figure(canvas, middle, card.y + 31, "Today's best", daily_best(daily, today));
    draw_figure(canvas, middle + 82, card.y + 31, "Day streak", daily_streak(daily, today));
    if (weeks > 0) {
        draw_weeks(daily, today, weeks, (Point){card.x + MARGIN, card.y + FIGURES_HEIGHT}, canvas);
    }
}
