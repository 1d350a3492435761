#include "ui/notice.h"

#include "ui/draw.h"
#include "ui/label.h"

#include <math.h>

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

void notice_draw(const Notice *notice, Canvas *canvas, Rect *area) {
    const double margin = 6;
    const Color edges[] = {COLOR(0x7be8a8), COLOR(0xff9088)};
    const char *text = notice->text.message;
    if (!text[0]) {
        return;
    }
    TextStyle style = {.size = 13, .color = COLOR(0xffffff)};
    style.wrap = fmin(area->w, 480) - 5 * margin;
    Rect words = label_measure(canvas, style, 0, 0, text);
    area->h -= words.h + 3 * margin;
    words.x = area->x + (area->w - words.w) / 2;
    words.y = area->y + area->h + margin;
    draw_rounded(canvas, (Rect){words.x - 9, words.y - margin, words.w + 18, words.h + 2 * margin},
                 margin, (Pen){COLOR(0x1c1e33), .line = edges[notice->is_bad], .width = 1.5});
    label_draw(canvas, style, words.x, words.y, text);
}
