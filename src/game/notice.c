#include "game/notice.h"

#include "game/style.h"
#include "sim/sizes.h"

enum { NEWS_POLLS = 10, WARNING_POLLS = 32 };

static void show(Notice *notice, const char *text, bool is_bad, int polls) {
    *notice = (Notice){.is_bad = is_bad, .polls_left = polls};
    error_set(&notice->text, "%.400s", text);
}

void notice_tell(Notice *notice, const char *news) {
    show(notice, news, false, NEWS_POLLS);
}

void notice_warn(Notice *notice, const char *warning) {
    show(notice, warning, true, WARNING_POLLS);
}

void notice_hold(Notice *notice, const char *problem) {
    show(notice, problem, true, 0);
}

void notice_clear(Notice *notice) {
    notice->text.message[0] = '\0';
}

bool notice_age(Notice *notice) {
    bool expired = notice->polls_left > 0 && --notice->polls_left == 0;
    if (expired) {
        notice_clear(notice);
    }
    return expired;
}

double notice_draw(const Notice *notice, Canvas *canvas, double top) {
    const double margin = 6;
    const char *text = notice->text.message;
    if (!text[0]) {
        return top;
    }
    TextStyle style = style_wrapped(12, WHITE, WORLD_WIDTH - 5 * margin);
    double height = label_measure(canvas, style, 0, 0, text).h + 2 * margin;
    draw_rounded(canvas, (Rect){margin, top + margin, WORLD_WIDTH - 2 * margin, height}, margin,
                 (Pen){.fill = PANEL, .line = notice->is_bad ? BAD : GOOD, .width = 1.5});
    label_draw(canvas, style, 2.5 * margin, top + 2 * margin, text);
    return top + margin + height;
}
