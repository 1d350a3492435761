#include "classroom/lessons/contents.h"

#include "classroom/lessons/lesson.h"

extern const Lesson LESSON_POINTS, LESSON_BOXES, LESSON_PAIRS, LESSON_TRAFFIC, LESSON_OBJECTS,
    LESSON_RESPONSES, LESSON_HITBOXES, LESSON_TUNNELLING, LESSON_BROADPHASE, LESSON_TIMESTEP,
    LESSON_ROTATED;

const Lesson *const LESSONS[] = {
    &LESSON_POINTS,     &LESSON_BOXES,     &LESSON_PAIRS,    &LESSON_TRAFFIC,
    &LESSON_OBJECTS,    &LESSON_RESPONSES, &LESSON_HITBOXES, &LESSON_TUNNELLING,
    &LESSON_BROADPHASE, &LESSON_TIMESTEP,  &LESSON_ROTATED,
};
const int LESSON_COUNT = COUNT_OF(LESSONS);

static void draw_card(Page *page, Rect card, int index, bool chosen) {
    const Theme *theme = page->theme;
    button_paint(page->ui, card, (Button){.label = "", .is_lit = chosen});
    label_draw_in(page->canvas, style_aligned(style_sized(style_text(theme->a), 28), ALIGN_RIGHT),
                  (Rect){card.x, card.y, 52, card.h}, text_format("%d", index + 1).text);
    label_draw_in(page->canvas, style_sized(style_text(theme->ink), 28),
                  (Rect){card.x + 72, card.y, 380, card.h}, LESSONS[index]->title);
    label_draw_in(page->canvas, style_text(theme->soft),
                  (Rect){card.x + 460, card.y, card.w - 460, card.h}, LESSONS[index]->summary);
}

void contents_draw(Page *page, List *list) {
    list_begin(page->ui, list, (Rect){PAGE_MARGIN, 58, PAGE_INSIDE, 524}, BUTTON_HEIGHT + 3);
    for (int i = 0; i < LESSON_COUNT; i++) {
        Rect row;
        if (list_row(page->ui, list, i, &row)) {
            draw_card(page, rect_inset(row, 1.5), i, i == list->chosen);
        }
    }
    list_end(page->ui, list);
}
