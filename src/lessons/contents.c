#include "lessons/contents.h"

#include "lessons/lesson.h"

const Lesson *const LESSONS[LESSON_COUNT] = {
    &LESSON_POINTS,    &LESSON_BOXES,    &LESSON_PAIRS,      &LESSON_TRAFFIC,    &LESSON_OBJECTS,
    &LESSON_RESPONSES, &LESSON_HITBOXES, &LESSON_TUNNELLING, &LESSON_BROADPHASE, &LESSON_TIMESTEP,
};

enum { ROWS = 5, CARD_WIDTH = 480, CARD_HEIGHT = 100, GAP = 14, TOP = 136 };

static Rect card_box(int index) {
    int column = index / ROWS;
    return (Rect){PAGE_MARGIN + column * (CARD_WIDTH + 16),
                  TOP + index % ROWS * (CARD_HEIGHT + GAP), CARD_WIDTH, CARD_HEIGHT};
}

static void draw_card(Page *page, int index, bool chosen) {
    const Theme *theme = page->theme;
    Rect card = card_box(index);
    page_card(page, card, chosen ? theme->marked : theme->card);
    if (chosen) {
        draw_rounded(page->canvas, card, 8, pen_solid(theme->ink));
    }
    Circle disc = {card.x + 46, card.y + card.h / 2, 28};
    draw_circle(page->canvas, disc, (Pen){.fill = theme->chip, .line = theme->a, .width = OUTLINE});
    page_line(page, style_aligned(style_sized(style_text(theme->a), 28), ALIGN_CENTER),
              rect_centred((Point){disc.x, disc.y}, 56, 56), text_format("%d", index + 1).text);
    Rect words = {card.x + 90, card.y + 13, card.w - 98, 40};
    page_line(page, style_sized(style_text(theme->ink), 30), words, LESSONS[index]->title);
    words.y += 36;
    page_line(page, style_text(theme->soft), words, LESSONS[index]->summary);
}

bool contents_frame(Page *page, int *chosen) {
    const Input *input = page->input;
    int move = input_axis(input, SDLK_UP, SDLK_DOWN) + input_axis(input, SDLK_UNKNOWN, SDLK_TAB) +
               ROWS * input_axis(input, SDLK_LEFT, SDLK_RIGHT);
    *chosen = (*chosen + move % LESSON_COUNT + LESSON_COUNT) % LESSON_COUNT;
    bool clicked = false;
    for (int i = 0; i < LESSON_COUNT; i++) {
        if ((input->mouse_moved || input->clicked) &&
            rect_has(card_box(i), shell_mouse(page->shell))) {
            *chosen = i;
            clicked = input->clicked;
        }
    }
    Rect line = {PAGE_MARGIN, 20, PAGE_WIDTH - 2 * PAGE_MARGIN, 58};
    page_line(page, style_sized(style_text(page->theme->ink), 44), line, "How things collide");
    line.y += 50;
    page_line(page, style_text(page->theme->soft), line,
              "Ten short lessons. Click one, or choose with the arrow keys.");
    for (int i = 0; i < LESSON_COUNT; i++) {
        draw_card(page, i, i == *chosen);
    }
    return clicked;
}
