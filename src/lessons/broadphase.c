// Lesson 9. The fastest test is the one that is skipped. Four ways to find what the player hits
// all get the same answer, and count their tests.
#include "base/random.h"
#include "lessons/handles.h"
#include "lessons/lesson.h"

#include <math.h>
#include <string.h>

// The first four pages are in the order of CollideMethod.
enum { BRUTE, NODES, GRID, QUADTREE, THOUSANDS, CODE, QUESTION, METHODS = THOUSANDS };

static const Script PAGES[] = {
    [BRUTE] =
        {LAYOUT_PANEL, "Test everything",
         .text =
             "Here are 100 objects and you. Brute force tests you against all 100 in every step, "
             "even those in the far corner. An object is filled in when it was tested. A broad "
             "phase is a cheap first look that rules most of them out."},
    [NODES] =
        {LAYOUT_PANEL, "Four nodes",
         .text =
             "Cut the world into four nodes, with 25 objects in each. Test yourself against the "
             "four nodes, and then only against the objects of the nodes that you touch. Move "
             "onto a border, and then onto the centre, and watch the count."},
    [GRID] =
        {LAYOUT_PANEL, "A grid",
         .text =
             "Smaller cells rule out more. In a grid the cells need no testing at all: divide your "
             "position by a cell's size, and you have its column and row. It works best when the "
             "objects are alike in size and evenly spread."},
    [QUADTREE] =
        {LAYOUT_PANEL, "A quadtree",
         .text = "A quadtree starts with four nodes, and splits any crowded node into four again. "
                 "So its cells are small only where they need to be. Press G to crowd the objects "
                 "into one corner, and watch it adapt."},
    [THOUSANDS] =
        {LAYOUT_PANEL, "Thousands",
         .text = "Raise the count with K, and change the method with W. All four always find the "
                 "same hits; only the work differs. Filing the objects takes time as well, which "
                 "pays off when many things ask, or when most of them stand still."},
    [CODE] =
        {LAYOUT_CODE, "The code",
         .text =
             "W shows the next method. The marked line decides which objects get a real test. The "
             "“asker” is you, and a “patch” is the range of cells that you touch."},
    [QUESTION] =
        {LAYOUT_QUESTION, "A question",
         .text = "With four nodes you usually make 29 tests instead of 100. Suppose that all 100 "
                 "objects wander into the node where you are. How many tests do you make then? "
                 "Decide, then press G.",
         .answer =
             "104: four for the nodes and then all 100. That is worse than brute force.\n\nFixed "
             "nodes help only while things are spread out. A quadtree would split that node "
             "again."},
};

static const char *const NAMES[] = {"Brute force", "Four nodes", "Grid", "Quadtree", NULL};
static const int COUNTS[] = {100, 400, 1000, 4000, 10000};

enum { MAX_OBJECTS = 10000, PLAYER_SIZE = 36, CELL_SIZE = 42 };
typedef enum { SKIPPED, MISSED, HIT } Outcome;

typedef struct {
    CollideRect objects[MAX_OBJECTS];
    Outcome outcomes[MAX_OBJECTS];
    int amount; // a place in COUNTS
    int crowded;
    int method;
    CollidePoint player;
    Hand hand;
} Field;

// A quarter of the objects go in each node, clear of its borders; or else all in the first.
static void scatter(Field *field) {
    Random random = {9};
    int count = COUNTS[field->amount];
    double size = fmax(2, round(130 / sqrt(count)));
    Box node = {0, 0, STAGE_WIDTH / 2.0, STAGE_HEIGHT / 2.0};
    for (int i = 0; i < count; i++) {
        int quarter = field->crowded ? 0 : i % 4;
        double x = round(random_between(&random, 5, node.w - size - 5));
        double y = round(random_between(&random, 5, node.h - size - 5));
        field->objects[i] = (CollideRect){x + (quarter % 2 ? node.w : 0),
                                          y + (quarter > 1 ? node.h : 0), size, size};
    }
}

static void start(void *state, const CollideShape given[2]) {
    (void)given;
    Field *field = state;
    field->player = (CollidePoint){168, 112};
    scatter(field);
}

static void enter_page(Field *field, int number) {
    field->method = number < METHODS ? number : NODES;
    field->method = number == THOUSANDS ? QUADTREE : field->method;
    field->amount = number == THOUSANDS ? 2 : 0;
    field->crowded = false;
    scatter(field);
}

static void run_controls(Field *field, Page *page) {
    static const char *const SPREADS[] = {"Spread out", "Crowded", NULL};
    hand_lead(&field->hand, page, &field->player, false);
    controls_next_row(page);
    control_choice(page, SDLK_w, NAMES, &field->method);
    bool changed = control_choice(page, SDLK_g, SPREADS, &field->crowded);
    int more = 0;
    if (!controls_are_few(page)) {
        Phrase count = text_format("%d objects", COUNTS[field->amount]);
        more = control_stepper(page, SDLK_j, SDLK_k, count.text, 176);
    }
    if (changed || more != 0) {
        field->amount = SDL_clamp(field->amount + more, 0, COUNT_OF(COUNTS) - 1);
        scatter(field);
    }
}

static CollideRect player_rect(const Field *field) {
    return box_centred(field->player, PLAYER_SIZE, PLAYER_SIZE);
}

static void note_test(void *field, int object, bool hit) {
    ((Field *)field)->outcomes[object] = hit ? HIT : MISSED;
}

typedef struct {
    Page *page;
    CollideRect player;
    bool is_grid;
} Painter;

static void draw_cell(void *context, CollideRect cell, int count) {
    Painter *painter = context;
    const Theme *theme = painter->page->theme;
    bool is_leaf = count > 0 || painter->is_grid;
    bool touched = is_leaf && collide_rect_rect(painter->player, cell, COLLIDE_TOUCH, NULL);
    stage_rect(painter->page, cell,
               (Pen){color_faded(theme->marked, touched ? 255 : 0), .line = theme->rule,
                     .width = cell.w < CELL_SIZE / 2.0 ? 1 : OUTLINE});
}

// The chosen method also draws its cells, and notes which objects it tested.
static CollideCount search_with(Field *field, Page *page, int method) {
    CollideLayout layout = {(CollideMethod)method, STAGE_WORLD, CELL_SIZE};
    CollideIndex *index = collide_index_new(layout);
    CollideCount count = {0};
    bool chosen = method == field->method;
    if (index && collide_index_fill(index, (CollideRects){field->objects, COUNTS[field->amount]})) {
        count = collide_index_query(index, player_rect(field), COLLIDE_TOUCH,
                                    chosen ? note_test : NULL, field);
        collide_index_cells(index, chosen ? draw_cell : NULL,
                            &(Painter){page, player_rect(field), method == GRID});
    }
    collide_index_free(index);
    return count;
}

static void draw_objects(const Field *field, Page *page, CollideCount count) {
    const Theme *theme = page->theme;
    const Pen pens[] = {
        [SKIPPED] = field->amount == 0 && !stage_is_small(page)
                        ? (Pen){.line = color_faded(theme->soft, 150), .width = 2}
                        : (Pen){.fill = color_faded(theme->soft, 70)},
        [MISSED] = {.fill = theme->b},
        [HIT] = {theme->hit_ground, .line = theme->hit, .width = OUTLINE},
    };
    for (int i = 0; i < COUNTS[field->amount]; i++) {
        stage_rect(page, field->objects[i], pens[field->outcomes[i]]);
    }
    stage_rect(page, player_rect(field), pen_for_shape(theme->a, count.hits > 0));
    if (page->number == QUESTION) {
        stage_tag(page, (CollidePoint){PAGE_WIDTH, PAGE_HEIGHT}, style_text(theme->a),
                  text_format("%d tests", (int)count.tests).text);
    }
}

static void compare_methods(const Field *field, Page *page, const CollideCount counts[METHODS]) {
    const Theme *theme = page->theme;
    double most = COUNTS[field->amount] + 4;
    panel_heading(page, "Tests in one step");
    for (int method = 0; method < METHODS; method++) {
        int tests = (int)counts[method].tests;
        Phrase sum = method == NODES ? text_format("4 + %d = %d", tests - 4, tests)
                                     : text_format("%d", tests);
        panel_mark_row(page, method == field->method);
        panel_row(page, NAMES[method], sum.text, theme->ink);
        Box bar;
        if (panel_take(page, 30, &bar)) {
            draw_fill(page->canvas, (Box){bar.x, bar.y + 4, bar.w, 12}, theme->chip);
            draw_fill(page->canvas, (Box){bar.x, bar.y + 4, bar.w * fmin(1, tests / most), 12},
                      theme->b);
        }
    }
    panel_row(page, "Hits found", text_format("%d", (int)counts[field->method].hits).text,
              theme->ink);
}

static void frame(void *state, Page *page) {
    static const char *const LINES[METHODS][2] = {{"brute_query", "for ("},
                                                  {"nodes_query", "if ("},
                                                  {"grid_query", "patch_of"},
                                                  {"node_query", "walk_enters"}};
    Field *field = state;
    if (page->entered) {
        enter_page(field, page->number);
    }
    stage_look_at(page, STAGE_WORLD);
    run_controls(field, page);

    stage_begin(page, false);
    CollideCount counts[METHODS];
    memset(field->outcomes, 0, sizeof field->outcomes);
    for (int method = 0; method < METHODS; method++) {
        counts[method] = search_with(field, page, method);
    }
    CollideCount count = counts[field->method];
    draw_objects(field, page, count);
    stage_end(page);

    panel_verdict(page, count.hits > 0);
    compare_methods(field, page, counts);
    panel_caption(page, text_format("%s: %d tests", NAMES[field->method], (int)count.tests).text);
    listing_show(page, LINES[field->method][0], LINES[field->method][1]);
}

const Lesson LESSON_BROADPHASE = {
    .name = "broadphase",
    .title = "Broad phase",
    .summary = "Skip most of the tests",
    .pages = PAGES,
    .page_count = COUNT_OF(PAGES),
    .size = sizeof(Field),
    .start = start,
    .frame = frame,
};
