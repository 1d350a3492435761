// Lesson 5. Objects made at run time live in an array, and are reached by index, name or id.
#include "base/random.h"
#include "classroom/lessons/kit/handles.h"
#include "classroom/lessons/lesson.h"
#include "classroom/lessons/listings/loops.h"

#include <string.h>

enum { TOUCH, REACH, FIND_CODE, TEST_CODE, QUESTION };

static const Script PAGES[] = {
    [TOUCH] =
        {LAYOUT_PANEL, "Ten boxes, one array",
         .text =
             "Nobody placed these boxes: a loop made them while the program ran, and G makes ten "
             "more in their place. They live in one array, so another loop can test them all. "
             "Move your square. Every box that it touches lights up."},
    [REACH] =
        {LAYOUT_PANEL, "Three ways to reach one",
         .text =
             "To recolour one box you must find it. Its index is its place in the array. Its name "
             "is for people. Its id is a number that it is given when it is made, and that is "
             "never used again. Choose a way with W and a box with J and K, then press C."},
    [FIND_CODE] =
        {LAYOUT_CODE, "Finding a box",
         .text = "An index goes straight to its box. A name or an id must be searched for. Any "
                 "of the three can come back with nothing, and the caller has to be ready for "
                 "that."},
    [TEST_CODE] = {LAYOUT_CODE, "Lighting it up",
                   .text = "Every box gets the test of lesson 2. Unlike the traffic loop, this one "
                           "does not stop at a hit, because you can touch several boxes at once. "
                           "Here is the test for the ringed box."},
    [QUESTION] =
        {LAYOUT_QUESTION, "A question",
         .text = "Your program remembers the dog as index 3. Then the bee, at index 1, is deleted, "
                 "and the later boxes move up to close the gap. What does index 3 reach now? What "
                 "should the program have remembered instead?",
         .answer = "The elk. The dog has moved up to index 2, and nothing warns you.\n\nRemember "
                   "the id. It finds the same box for as long as that exists, and then finds "
                   "nothing."},
};

enum { MAX_THINGS = 10, PAINTS = 4, PLAYER_SIZE = 56 };
typedef enum { BY_INDEX, BY_NAME, BY_ID } Way;

static const char *const NAMES[MAX_THINGS] = {"ant", "bee", "cat", "dog",  "elk",
                                              "fox", "gnu", "hen", "ibis", "jay"};

typedef struct {
    Things things;
    int next_id;
    Random random;
    Point player;
    Hand hand;
    int way;    // a Way
    int wanted; // from 0 to 9: which index, name or id to ask for
} Objects;

// Each box goes somewhere in its own cell of a 4 x 3 grid, whose first two cells are left free.
static void make_boxes(Objects *all) {
    Random *random = &all->random;
    for (all->things.count = 0; all->things.count < MAX_THINGS; all->things.count++) {
        int column = (all->things.count + 2) % 4;
        int row = (all->things.count + 2) / 4;
        Rect rect = {16 + column * 142, 50 + row * 110, 0, 0};
        rect.w = random_int(random, 76, 104);
        rect.h = random_int(random, 54, 76);
        rect.x += random_int(random, 0, 126 - (int)rect.w);
        rect.y += random_int(random, 0, 94 - (int)rect.h);
        all->things.boxes[all->things.count] =
            (Thing){NAMES[all->things.count], all->next_id++, rect, 0};
    }
}

static void delete_box(Objects *all, Thing *box) {
    all->things.count--;
    memmove(box, box + 1, (size_t)(all->things.boxes + all->things.count - box) * sizeof *box);
}

static void start(void *state, const Given *given) {
    (void)given;
    Objects *all = state;
    *all = (Objects){.next_id = 101, .player = {130, 100}, .wanted = 3};
    make_boxes(all);
}

typedef struct {
    const char *function;
    Phrase key; // as it would be written in C
    Thing *found;
} Lookup;

static Lookup look_up(Objects *all) {
    int id = all->next_id - MAX_THINGS + all->wanted;
    const char *name = NAMES[all->wanted];
    switch (all->way) {
    case BY_INDEX:
        return (Lookup){"find_by_index", text_format("%d", all->wanted),
                        find_by_index(&all->things, all->wanted)};
    case BY_NAME:
        return (Lookup){"find_by_name", text_format("\"%s\"", name),
                        find_by_name(&all->things, name)};
    default:
        return (Lookup){"find_by_id", text_format("%d", id), find_by_id(&all->things, id)};
    }
}

static void run_controls(Objects *all, Page *page) {
    static const char *const WAYS[] = {"By index", "By name", "By id", NULL};
    hand_lead(&all->hand, page, &all->player);
    if (control_button(page, ACTION_SCATTER, "New boxes")) {
        make_boxes(all);
    }
    if (page->number == TOUCH) {
        return;
    }
    control_choice(page, ACTION_WAY, WAYS, &all->way);
    int wanted =
        all->wanted + control_stepper(page, ACTION_LESS, ACTION_MORE, look_up(all).key.text, 70);
    all->wanted = SDL_clamp(wanted, 0, MAX_THINGS - 1);
    if (page->layout == LAYOUT_CODE) {
        return;
    }
    Thing *box = look_up(all).found;
    int recolours = control_button(page, ACTION_RECOLOUR, "Recolour");
    if (box) {
        box->paint = (box->paint + recolours) % PAINTS;
    }
    if (control_button(page, ACTION_DELETE, "Delete") && box) {
        delete_box(all, box);
    }
}

static Rect player_rect(const Objects *all) {
    return rect_centred(all->player, PLAYER_SIZE, PLAYER_SIZE);
}

static bool is_touched(const Objects *all, const Thing *box) {
    return aabb_hit(player_rect(all), box->rect);
}

static Color paint_of(const Page *page, const Thing *box) {
    const Theme *theme = page->theme;
    return (Color[PAINTS]){theme->b, theme->miss, theme->hit, theme->soft}[box->paint];
}

static void draw_diagram(const Objects *all, Page *page, const Lookup *asked, bool hit) {
    const Theme *theme = page->theme;
    diagram_begin(page, false);
    for (const Thing *box = all->things.boxes; box < all->things.boxes + all->things.count; box++) {
        if (page_shows_hit(page, is_touched(all, box))) {
            diagram_rect(page, rect_inset(box->rect, -12), (Pen){.fill = theme->marked});
        }
        diagram_rect(page, box->rect, diagram_pen(page, paint_of(page, box), is_touched(all, box)));
    }
    diagram_rect(page, player_rect(all), diagram_pen(page, theme->a, hit));
    for (const Thing *box = all->things.boxes; box < all->things.boxes + all->things.count; box++) {
        diagram_tag(page, diagram_point(page, rect_centre(box->rect)),
                    style_text(paint_of(page, box)), box->name);
    }
    if (page->number != TOUCH) {
        if (asked->found) {
            diagram_rect(page, rect_inset(asked->found->rect, -9), pen_dashed(theme->ink));
        }
        Phrase call = text_format("%s(all, %s) → %s", asked->function, asked->key.text,
                                  asked->found ? asked->found->name : "NULL");
        diagram_tag(page, (Point){0, 0}, style_label(theme->ink), call.text);
    }
    diagram_end(page);
}

static void table_row(Page *page, Color ink, bool marked, const char *const cells[4]) {
    static const double LEFTS[] = {0, 84, 170, 250, 352};
    Rect row;
    if (!panel_take(page, 29, &row)) {
        return;
    }
    if (marked) {
        panel_highlight(page, row);
    }
    for (int i = 0; i < 4; i++) {
        Rect cell = {row.x + LEFTS[i], row.y, LEFTS[i + 1] - LEFTS[i], row.h};
        label_draw_in(page->canvas, style_text(ink), cell, cells[i]);
    }
}

static void list_boxes(const Objects *all, Page *page, const Thing *found) {
    table_row(page, page->theme->ink, false, (const char *[]){"index", "name", "id", "touched"});
    for (int i = 0; i < all->things.count; i++) {
        const Thing *box = &all->things.boxes[i];
        Phrase index = text_format("%d", i);
        Phrase id = text_format("%d", box->id);
        table_row(
            page, paint_of(page, box), page->number == TOUCH ? is_touched(all, box) : box == found,
            (const char *[]){index.text, box->name, id.text, is_touched(all, box) ? "HIT" : "no"});
    }
}

static void frame(void *state, Page *page) {
    Objects *all = state;
    if (page->revealed) {
        delete_box(all, find_by_name(&all->things, "bee"));
    }
    diagram_look_at(page, DIAGRAM_WORLD);
    run_controls(all, page);

    Lookup asked = look_up(all);
    bool hit = false;
    for (int i = 0; i < all->things.count; i++) {
        hit |= is_touched(all, &all->things.boxes[i]);
    }

    draw_diagram(all, page, &asked, hit);
    if (page->number == FIND_CODE) {
        panel_caption(page, text_format("Asked for %s, it finds %s%s.", asked.key.text,
                                        asked.found ? "the " : "",
                                        asked.found ? asked.found->name : "nothing")
                                .text);
        listing_show(page, asked.function, asked.found ? "found" : "nothing");
    } else if (page->number == TEST_CODE && !asked.found) {
        panel_caption(page, "That box is gone. Choose another with J and K.");
        listing_show(page, "aabb_hit", NULL);
    } else if (page->number == TEST_CODE) {
        CollideLog log = {0};
        panel_verdict(page,
                      collide_rect_rect(player_rect(all), asked.found->rect, COLLIDE_TOUCH, &log));
        panel_steps(page, &log);
        listing_show_log(page, &log);
    } else {
        panel_verdict(page, hit);
        list_boxes(all, page, asked.found);
    }
}

const Lesson LESSON_OBJECTS = {
    .name = "objects",
    .title = "Many objects",
    .summary = "By index, by name and by id",
    .pages = PAGES,
    .page_count = COUNT_OF(PAGES),
    .size = sizeof(Objects),
    .start = start,
    .frame = frame,
};
