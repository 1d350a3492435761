#include "support/pupil.h"

#include "classroom/lessons/kit/excerpt.h"
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>

static void read_text(void *context, const char *text, TextStyle style, Rect covered, Rect place) {
    Pupil *pupil = context;
    assert_true(pupil->seen_count < MAX_SEEN);
    Seen *seen = &pupil->seen[pupil->seen_count++];
    *seen = (Seen){.style = style, .covered = covered, .place = place};
    snprintf(seen->text, sizeof seen->text, "%s", text);
    size_t used = strlen(pupil->page);
    snprintf(pupil->page + used, sizeof pupil->page - used, "%s|", text);
}

static void open_window(Pupil *pupil, int width, int height) {
    Error error;
    ShellOptions options = {.window = {width, height, .offscreen = true}};
    assert_true(shell_open(&pupil->shell, &options, &error));
    pupil->shell.canvas.spy = (TextSpy){read_text, pupil};
}

void pupil_resize(Pupil *pupil, int width, int height) {
    shell_close(&pupil->shell);
    open_window(pupil, width, height);
}

int pupil_setup(void **state) {
    Pupil *pupil = calloc(1, sizeof *pupil);
    *state = pupil;
    if (!pupil) {
        return -1;
    }
    open_window(pupil, PAGE_WIDTH, PAGE_HEIGHT);
    pupil->book = lesson_book_new();
    return 0;
}

int pupil_teardown(void **state) {
    Pupil *pupil = *state;
    lesson_book_free(pupil->book);
    shell_close(&pupil->shell);
    free(pupil);
    return 0;
}

static void draw(Pupil *pupil, double seconds) {
    pupil->seen_count = 0;
    pupil->page[0] = '\0';
    pupil->state = shell_draw(&pupil->shell, lesson_book_scene(pupil->book), seconds);
}

void pupil_look(Pupil *pupil) {
    if (pupil->state != SCENE_DONE) {
        draw(pupil, 0);
    }
}

static void open_with(Pupil *pupil, const char *lesson, int page, const char *shapes,
                      bool is_unzoomed, PageMemory memory) {
    int index = 0;
    while (strcmp(LESSONS[index]->name, lesson) != 0) {
        assert_true(++index < LESSON_COUNT);
    }
    Error error;
    Given given = {.is_unzoomed = is_unzoomed};
    assert_true(!shapes || notation_read_pair(shapes, given.shapes, pupil->corners, NULL, &error));
    *lesson_book_memory(pupil->book) = memory;
    lesson_book_open(pupil->book, index, page - 1, shapes ? &given : NULL);
    draw(pupil, 0);
}

void pupil_open(Pupil *pupil, const char *lesson, int page, const char *shapes) {
    open_with(pupil, lesson, page, shapes, false, (PageMemory){0});
}

static Phrase value_in(const char *address, const char *key) {
    const char *value = strstr(address, key);
    value = value ? value + strlen(key) : "";
    return text_format("%.*s", (int)strcspn(value, "&"), value);
}

void pupil_reload(Pupil *pupil) {
    const char *address = lesson_book_memory(pupil->book)->address;
    Phrase lesson = value_in(address, "lesson="), shapes = value_in(address, "shapes=");
    int page = (int)strtol(value_in(address, "page=").text, NULL, 10);
    bool is_unzoomed = strstr(address, "&no-zoom");
    PageMemory memory = {.edges = strstr(address, "&edges=overlap") ? COLLIDE_OVERLAP : 0};
    text_to_choice(value_in(address, "&code=").text, LANGUAGE_NAMES, &memory.language);
    char *plus = strchr(shapes.text, '+');
    if (plus) {
        *plus = ' ';
    }
    lesson_book_free(pupil->book);
    pupil->book = lesson_book_new();
    open_with(pupil, lesson.text, page, plus ? shapes.text : NULL, is_unzoomed, memory);
}

void pupil_press(Pupil *pupil, SDL_Keycode key, int times) {
    Input *input = &pupil->shell.input;
    pupil->shell.ui.guard_seconds = 0; // as if after a pause: this is no double press
    while (times > 0) {
        for (; times > 0 && input->key_count < MAX_KEYS; times--) {
            input->keys[input->key_count++] = key;
        }
        draw(pupil, 0);
    }
    pupil_look(pupil);
}

void pupil_hold(Pupil *pupil, Point at) {
    pupil->shell.ui.guard_seconds = 0;
    pupil->shell.input.pointers[pupil->pointer] =
        (Pointer){.at = at, .pressed_at = at, .is_down = true, .pressed = true};
    draw(pupil, 0);
}

void pupil_let_go(Pupil *pupil, Point at) {
    Pointer *mouse = &pupil->shell.input.pointers[pupil->pointer];
    bool moved = at.x != mouse->at.x || at.y != mouse->at.y;
    *mouse = (Pointer){.at = at, .pressed_at = mouse->at, .moved = moved, .released = true};
    pupil_look(pupil);
    pupil_look(pupil);
}

void pupil_click(Pupil *pupil, Point at) {
    pupil_drag(pupil, at, at);
}

void pupil_drag(Pupil *pupil, Point from, Point to) {
    pupil_hold(pupil, from);
    pupil_let_go(pupil, to);
}

void pupil_wait(Pupil *pupil, double seconds) {
    for (int i = 0; i < seconds * 10 && pupil->state == SCENE_MOVING; i++) {
        draw(pupil, 0.1);
    }
}

const Seen *pupil_find(const Pupil *pupil, const char *text) {
    for (int i = 0; i < pupil->seen_count; i++) {
        if (strcmp(pupil->seen[i].text, text) == 0) {
            return &pupil->seen[i];
        }
    }
    return NULL;
}

Point on_diagram(double x, double y) {
    Page page = {0};
    page_lay_out(&page, LAYOUT_PANEL);
    return (Point){page.diagram.x + x, page.diagram.y + y};
}
