#include "lessons/classroom.h"

#include "lessons/contents.h"
#include "lessons/visit.h"

#include <stdlib.h>
#include <string.h>

struct Classroom {
    ThemeName theme;
    List menu;
    int lesson; // the open one
    bool is_open;
    int page;
    bool entered, answered;
    CollideEdges edges;
    const CollideShape *shapes; // given on the command line, or NULL
    void *state;                // room for any lesson's
};

enum { BAR_TOP = 710, BAR_BUTTONS = 717, BUTTON_HEIGHT = 44, TURN_WIDTH = 140 };

Classroom *classroom_new(void) {
    size_t largest = 1;
    for (int i = 0; i < LESSON_COUNT; i++) {
        largest = SDL_max(largest, LESSONS[i]->size);
    }
    Classroom *classroom = calloc(1, sizeof *classroom);
    void *state = malloc(largest);
    if (!classroom || !state) {
        free(classroom);
        free(state);
        return NULL;
    }
    classroom->state = state;
    return classroom;
}

void classroom_free(Classroom *classroom) {
    if (classroom) {
        free(classroom->state);
        free(classroom);
    }
}

static void turn_to(Classroom *classroom, int page) {
    classroom->page = page;
    classroom->entered = true;
    classroom->answered = false;
}

void classroom_open(Classroom *classroom, int lesson, int page, const CollideShape shapes[2]) {
    classroom->lesson = classroom->menu.chosen = lesson;
    classroom->is_open = true;
    classroom->shapes = shapes;
    memset(classroom->state, 0, LESSONS[lesson]->size);
    LESSONS[lesson]->start(classroom->state, shapes);
    turn_to(classroom, page);
}

void classroom_set_edges(Classroom *classroom, CollideEdges edges) {
    classroom->edges = edges;
}

void classroom_set_theme(Classroom *classroom, ThemeName theme) {
    classroom->theme = theme;
}

// A clicker has only these two buttons, so going on also reveals an answer and opens a lesson.
static void go_on(Classroom *classroom) {
    const Lesson *lesson = LESSONS[classroom->lesson];
    if (lesson->pages[classroom->page].answer && !classroom->answered) {
        classroom->answered = true;
    } else if (classroom->page + 1 < lesson->page_count) {
        turn_to(classroom, classroom->page + 1);
    } else if (classroom->lesson + 1 < LESSON_COUNT) {
        classroom_open(classroom, classroom->lesson + 1, 0, NULL);
    } else {
        classroom->is_open = false;
    }
}

static void go_back(Classroom *classroom) {
    int previous = classroom->lesson - 1;
    if (classroom->page > 0) {
        turn_to(classroom, classroom->page - 1);
    } else if (previous >= 0) {
        classroom_open(classroom, previous, LESSONS[previous]->page_count - 1, NULL);
    } else {
        classroom->is_open = false;
    }
}

// Starts the bar at the foot of every page, and returns whether its way out was pressed.
static bool begin_bar(Classroom *classroom, Page *page, const char *way_out) {
    Rect window = canvas_bounds(page->canvas);
    draw_fill(page->canvas, (Rect){window.x, BAR_TOP, window.w, window.h}, page->theme->chip);
    page->controls = (Rect){PAGE_MARGIN, BAR_BUTTONS, PAGE_WIDTH - 2 * PAGE_MARGIN, BUTTON_HEIGHT};
    bool leaves = control_button(page, ACTION_BACK, way_out);
    int theme = (int)classroom->theme;
    control_choice(page, ACTION_THEME, (const char *const[]){"Dark", "Light", NULL}, &theme);
    classroom->theme = (ThemeName)theme;
    return leaves;
}

// Returns false when the user leaves.
static bool menu_frame(Classroom *classroom, Page *page) {
    bool opens = menu_update(page->ui, &classroom->menu, LESSON_COUNT) >= 0;
    contents_draw(page, &classroom->menu);
    bool leaves = begin_bar(classroom, page, "Leave");
    Rect button = {PAGE_WIDTH - PAGE_MARGIN - 160, BAR_BUTTONS, 160, BUTTON_HEIGHT};
    opens |= control_button_at(page, button, ACTION_SELECT, "Open") ||
             ui_pressed(page->ui, ACTION_PAGE_DOWN);
    if (opens && !leaves) {
        classroom_open(classroom, classroom->menu.chosen, 0, NULL);
    }
    return !leaves;
}

static void draw_words(const Classroom *classroom, Page *page, const Script *script) {
    const Theme *theme = page->theme;
    Rect line = {PAGE_MARGIN, 14, PAGE_WIDTH - 2 * PAGE_MARGIN, 48};
    label_draw_in(page->canvas, style_sized(style_text(theme->ink), 36), line, script->title);
    label_draw_in(
        page->canvas, style_aligned(style_text(theme->a), ALIGN_RIGHT), line,
        text_format("%d · %s", classroom->lesson + 1, LESSONS[classroom->lesson]->title).text);
    if (script->text) {
        label_paragraph(page->canvas, style_text(script->answer ? theme->ink : theme->soft),
                        page->prose, script->text);
    }
}

static void show_answer(Classroom *classroom, Page *page, const char *answer) {
    Rect card = page->panel;
    page_card(page, rect_inset(card, 1),
              classroom->answered ? page->theme->marked : page->theme->chip);
    if (classroom->answered) {
        label_paragraph(page->canvas, style_text(page->theme->ink), rect_inset(card, 16), answer);
        return;
    }
    Point middle = rect_centre(card);
    label_draw_in(page->canvas,
                  style_aligned(style_sized(style_text(page->theme->soft), 120), ALIGN_CENTER),
                  rect_centred((Point){middle.x, middle.y - 50}, card.w, 160), "?");
    Rect button = rect_centred((Point){middle.x, middle.y + 70}, 290, BUTTON_HEIGHT);
    classroom->answered = control_button_at(page, button, ACTION_ENTER, "Show the answer");
}

static void draw_page_dots(const Classroom *classroom, Page *page, double middle) {
    int count = LESSONS[classroom->lesson]->page_count;
    for (int i = 0; i < count; i++) {
        Circle dot = {middle + 21 * (i - (count - 1) / 2.0), BAR_BUTTONS + 22, 6};
        Color fill = i == classroom->page ? page->theme->a : page->theme->card;
        draw_circle(page->canvas, dot, (Pen){fill, .line = page->theme->a, .width = 2});
    }
}

static void run_bar(Classroom *classroom, Page *page) {
    bool leaves = begin_bar(classroom, page, "Lessons");
    bool resets = control_button(page, ACTION_RESET, "Reset");
    Rect next = {PAGE_WIDTH - PAGE_MARGIN - TURN_WIDTH, BAR_BUTTONS, TURN_WIDTH, BUTTON_HEIGHT};
    Rect back = {next.x - 180 - TURN_WIDTH, BAR_BUTTONS, TURN_WIDTH, BUTTON_HEIGHT};
    draw_page_dots(classroom, page, next.x - 90);
    int turns = control_button_at(page, next, ACTION_PAGE_DOWN, "Next") -
                control_button_at(page, back, ACTION_PAGE_UP, "Back");
    if (resets) {
        classroom_open(classroom, classroom->lesson, classroom->page, classroom->shapes);
    }
    for (int i = 0; i < abs(turns) && classroom->is_open; i++) {
        (turns > 0 ? go_on : go_back)(classroom);
    }
    classroom->is_open &= !leaves;
}

static void lesson_frame(Classroom *classroom, Page *page) {
    const Lesson *lesson = LESSONS[classroom->lesson];
    const Script *script = &lesson->pages[classroom->page];
    page_lay_out(page, script->layout);
    page->number = classroom->page;
    page->entered = classroom->entered;
    page->edges = classroom->edges;
    classroom->entered = false;
    draw_words(classroom, page, script);
    lesson->frame(classroom->state, page);
    classroom->edges = page->edges;
    if (script->answer) {
        show_answer(classroom, page, script->answer);
    }
    run_bar(classroom, page);
}

static SceneState frame(void *self, Shell *shell) {
    Classroom *classroom = self;
    Page page = page_begin(&shell->ui, &THEMES[classroom->theme]);
    Phrase caption = classroom->is_open
                         ? text_format("Flappy - %s, page %d", LESSONS[classroom->lesson]->title,
                                       classroom->page + 1)
                         : text_format("Flappy - Lessons");
    window_set_caption(&shell->window, caption.text);
    bool was_open = classroom->is_open;
    if (was_open) {
        lesson_frame(classroom, &page);
    } else if (!menu_frame(classroom, &page)) {
        return SCENE_DONE;
    }
    if (classroom->is_open != was_open) {
        ui_change_screen(&shell->ui, true);
    }
    return shell->ui.is_moving ? SCENE_MOVING : SCENE_STILL;
}

Scene classroom_scene(Classroom *classroom) {
    return (Scene){.self = classroom, .frame = frame};
}
