#include "classroom/lessons/book.h"

#include "classroom/lessons/contents.h"
#include "classroom/lessons/link.h"
#include "classroom/lessons/visit.h"
#include "platform/os.h"

#include <stdlib.h>
#include <string.h>

// Three things are kept apart. A lesson's own picture is what its `start` makes. The user's
// arrangement begins as that, or as a link's shapes, and lasts while other pages are visited. A
// page that stages a picture has another state, which starts afresh from the lesson's own each
// time.
typedef struct {
    void *state, *staged_state;
    bool is_started;
    bool is_arranged; // by the user or a link
    Arrangement arrangement;
} Progress;

struct LessonBook {
    PageMemory memory;
    List menu;
    int lesson; // the open one
    bool is_open;
    int page;
    bool entered, is_staged;
    bool revealed, answered; // in this frame; at any time since the page was turned
    bool shows_answer;       // until the picture that it is about is changed
    Progress progress[];     // one for each lesson
};

enum { TITLE_TOP = 6, TURN_WIDTH = 136 };

LessonBook *lesson_book_new(void) {
    LessonBook *book = calloc(1, sizeof *book + (size_t)LESSON_COUNT * sizeof(Progress));
    for (int i = 0; book && i < LESSON_COUNT; i++) {
        Progress *progress = &book->progress[i];
        progress->state = malloc(LESSONS[i]->size);
        progress->staged_state = malloc(LESSONS[i]->size);
        if (!progress->state || !progress->staged_state) {
            lesson_book_free(book);
            return NULL;
        }
    }
    return book;
}

void lesson_book_free(LessonBook *book) {
    for (int i = 0; book && i < LESSON_COUNT; i++) {
        free(book->progress[i].state);
        free(book->progress[i].staged_state);
    }
    free(book);
}

PageMemory *lesson_book_memory(LessonBook *book) {
    return &book->memory;
}

static void start_state(const Lesson *lesson, void *state, const Given *given) {
    memset(state, 0, lesson->size);
    lesson->start(state, given);
}

static void start_progress(LessonBook *book, int number, const Given *given) {
    Progress *progress = &book->progress[number];
    start_state(LESSONS[number], progress->state, given);
    progress->is_started = true;
    progress->is_arranged = given != NULL;
    progress->arrangement.is_unzoomed = given && given->is_unzoomed;
    for (int i = 0; i < 2; i++) {
        SDL_strlcpy(progress->arrangement.texts[i].text,
                    given ? notation_shape(given->shapes[i]).text : "", sizeof(ShapeText));
    }
}

static void turn_to(LessonBook *book, int number, int page) {
    const Script *script = &LESSONS[number]->pages[page];
    Progress *progress = &book->progress[number];
    if (!progress->is_started) {
        start_progress(book, number, NULL);
    }
    book->lesson = book->menu.chosen = number;
    book->page = page;
    book->is_open = book->entered = true;
    book->answered = book->revealed = book->shows_answer = false;
    book->is_staged = script->answer || (script->stages_at_first && !progress->is_arranged);
    book->memory.listed = 0;
    if (book->is_staged) {
        start_state(LESSONS[number], progress->staged_state, NULL);
    }
}

// The answer is about the picture as the page staged it, so that comes back.
static void reveal(LessonBook *book) {
    turn_to(book, book->lesson, book->page);
    book->answered = book->revealed = book->shows_answer = true;
}

void lesson_book_open(LessonBook *book, int lesson, int page, const Given *given) {
    start_progress(book, lesson, given);
    turn_to(book, lesson, page);
}

// A clicker has only these two buttons, so going on also reveals an answer and opens a lesson.
static void go_on(LessonBook *book) {
    const Lesson *lesson = LESSONS[book->lesson];
    if (lesson->pages[book->page].answer && !book->answered) {
        reveal(book);
    } else if (book->page + 1 < lesson->page_count) {
        turn_to(book, book->lesson, book->page + 1);
    } else if (book->lesson + 1 < LESSON_COUNT) {
        turn_to(book, book->lesson + 1, 0);
    } else {
        book->is_open = false;
    }
}

static void go_back(LessonBook *book) {
    int previous = book->lesson - 1;
    if (book->page > 0) {
        turn_to(book, book->lesson, book->page - 1);
    } else if (previous >= 0) {
        turn_to(book, previous, LESSONS[previous]->page_count - 1);
    } else {
        book->is_open = false;
    }
}

// Draws the title, and starts the buttons beside it. True if the way out was pressed.
static bool begin_top_row(Page *page, const char *title, const char *way_out, double width) {
    Rect row = {PAGE_MARGIN, TITLE_TOP, PAGE_INSIDE - width, BUTTON_HEIGHT};
    label_draw_in(page->canvas, style_sized(style_text(page->theme->ink), 32), row, title);
    page->controls = (Rect){row.x + row.w, row.y, PAGE_WIDTH, row.h};
    bool leaves = control_button(page, ACTION_BACK, way_out);
    control_choice(page, ACTION_THEME, (const char *const[]){"Dark", "Light", NULL},
                   &page->memory->theme);
    return leaves;
}

// Returns false when the user leaves.
static bool menu_frame(LessonBook *book, Page *page) {
    bool opens = menu_update(page->ui, &book->menu, LESSON_COUNT) >= 0;
    bool leaves = begin_top_row(page, "How things collide", "Leave", 274);
    contents_draw(page, &book->menu);
    Rect button = {PAGE_WIDTH - PAGE_MARGIN - 160, LAST_ROW, 160, BUTTON_HEIGHT};
    opens |= control_button_at(page, button, ACTION_SELECT, "Open") ||
             ui_pressed(page->ui, ACTION_PAGE_DOWN);
    link_offer_menu(page);
    if (opens && !leaves) {
        turn_to(book, book->menu.chosen, 0);
    }
    return !leaves;
}

static void show_answer(LessonBook *book, Page *page, const char *answer) {
    Rect card = page->panel;
    page_card(page, rect_inset(card, 1),
              book->shows_answer ? page->theme->marked : page->theme->chip);
    if (book->shows_answer) {
        label_paragraph(page->canvas, style_text(page->theme->ink), rect_inset(card, 10), answer);
        return;
    }
    Point middle = rect_centre(card);
    label_draw_in(page->canvas,
                  style_aligned(style_sized(style_text(page->theme->soft), 120), ALIGN_CENTER),
                  rect_centred((Point){middle.x, middle.y - 50}, card.w, 160), "?");
    Rect button = rect_centred((Point){middle.x, middle.y + 70}, 290, BUTTON_HEIGHT);
    if (control_button_at(page, button, ACTION_ENTER,
                          book->answered ? "Show it again" : "Show the answer")) {
        reveal(book);
    }
}

// Back and Next, with the lesson's name and a dot for each of its pages between them.
static void turn_pages(LessonBook *book, Page *page) {
    const Lesson *lesson = LESSONS[book->lesson];
    Rect back = {PAGE_WIDTH - PAGE_MARGIN - TURNING_WIDTH, LAST_ROW, TURN_WIDTH, BUTTON_HEIGHT};
    Rect name = {back.x + back.w, back.y - 1, TURNING_WIDTH - 2 * TURN_WIDTH, TEXT_LINE};
    Rect next = {name.x + name.w, back.y, back.w, back.h};
    label_draw_in(page->canvas, style_aligned(style_text(page->theme->a), ALIGN_CENTER), name,
                  text_format("%d · %s", book->lesson + 1, lesson->title).text);
    for (int i = 0; i < lesson->page_count; i++) {
        Circle dot = {rect_centre(name).x + 20 * (i - (lesson->page_count - 1) / 2.0), back.y + 38,
                      5};
        Color fill = i == book->page ? page->theme->a : page->theme->card;
        draw_circle(page->canvas, dot, (Pen){fill, .line = page->theme->a, .width = 2});
    }
    int turns = control_button_at(page, next, ACTION_PAGE_DOWN, "Next") -
                control_button_at(page, back, ACTION_PAGE_UP, "Back");
    for (int i = 0; i < abs(turns) && book->is_open; i++) {
        (turns > 0 ? go_on : go_back)(book);
    }
}

// A staged picture that the user changes becomes theirs, unless it is a question's.
static void follow_user(LessonBook *book, const Page *page) {
    Progress *progress = &book->progress[book->lesson];
    if (LESSONS[book->lesson]->pages[book->page].answer) {
        book->shows_answer = book->shows_answer && !page->was_used;
        return;
    }
    if (page->was_used && book->is_staged) {
        void *earlier = progress->state;
        progress->state = progress->staged_state;
        progress->staged_state = earlier;
        book->is_staged = false;
    }
    progress->is_arranged = progress->is_arranged || page->was_used;
    for (int i = 0; i < 2 && progress->is_arranged && page->shape_texts[i]; i++) {
        SDL_strlcpy(progress->arrangement.texts[i].text, page->shape_texts[i], sizeof(ShapeText));
        progress->arrangement.is_unzoomed = page->is_unzoomed;
    }
}

static void lesson_frame(LessonBook *book, Page *page) {
    const Lesson *lesson = LESSONS[book->lesson];
    const Script *script = &lesson->pages[book->page];
    Progress *progress = &book->progress[book->lesson];
    bool leaves = begin_top_row(page, script->title, "Lessons", 420);
    bool resets = control_button(page, ACTION_RESET, "Reset");

    page_lay_out(page, script->layout);
    page->number = book->page;
    page->entered = book->entered;
    page->is_staged = book->is_staged;
    page->revealed = book->revealed;
    page->hides_verdict = !book->answered && (page->memory->hides_verdict || script->hides_verdict);
    book->entered = book->revealed = false;
    if (script->text) {
        label_paragraph(page->canvas,
                        style_text(script->answer ? page->theme->ink : page->theme->soft),
                        page->prose, script->text);
    }
    page->was_used = false;
    lesson->frame(book->is_staged ? progress->staged_state : progress->state, page);
    follow_user(book, page);
    link_offer(page, lesson->name, &progress->arrangement);
    if (script->answer) {
        show_answer(book, page, script->answer);
    } else if (ui_pressed(page->ui, ACTION_ENTER)) {
        page->memory->hides_verdict = false;
    }

    if (resets) {
        progress->is_started = script->answer != NULL;
        turn_to(book, book->lesson, book->page);
    }
    turn_pages(book, page);
    book->is_open &= !leaves;
}

static SceneState frame(void *self, Shell *shell) {
    LessonBook *book = self;
    Page page = page_begin(&shell->ui, &book->memory);
    Phrase caption = book->is_open ? text_format("Flappy - %s, page %d",
                                                 LESSONS[book->lesson]->title, book->page + 1)
                                   : text_format("Flappy - Lessons");
    window_set_caption(&shell->window, caption.text);
    bool was_open = book->is_open;
    if (was_open) {
        lesson_frame(book, &page);
    } else if (!menu_frame(book, &page)) {
        os_set_address("");
        return SCENE_DONE;
    }
    os_set_address(book->memory.address);
    if (book->is_open != was_open) {
        ui_change_screen(&shell->ui, true);
    }
    return shell->ui.is_moving ? SCENE_MOVING : SCENE_STILL;
}

Scene lesson_book_scene(LessonBook *book) {
    return (Scene){.self = book, .frame = frame};
}
