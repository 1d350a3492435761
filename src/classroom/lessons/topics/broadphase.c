// Lesson 9. The fastest test is the one that is skipped. Four ways to find what the player hits
// all get the same answer, and count their tests.
#include "base/random.h"
#include "classroom/lessons/kit/handles.h"
#include "classroom/lessons/lesson.h"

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
             "W shows the next method. The marked line decides which objects get a real test. A "
             "Region is a part of the world, with a list of the rects that touch it."},
    [QUESTION] =
        {LAYOUT_QUESTION, "A question",
         .text = "With four nodes you usually make 29 tests instead of 100. Now all 100 objects "
                 "have wandered into the node where you are. How many tests do you make?",
         .answer =
             "104: four for the nodes and then all 100. That is worse than brute force.\n\nFixed "
             "nodes help only while things are spread out. A quadtree would split that node "
             "again.",
         .hides_verdict = true},
};

static const char *const NAMES[] = {"Brute force", "Four nodes", "Grid", "Quadtree", NULL};
static const int COUNTS[] = {100, 400, 1000, 4000, 10000};

enum { MAX_OBJECTS = 10000, PLAYER_SIZE = 36, CELL_SIZE = 42 };
typedef enum { SKIPPED, MISSED, HIT } TestResult;

typedef struct {
    Rect objects[MAX_OBJECTS];
    TestResult results[MAX_OBJECTS];
    int amount; // a place in COUNTS
    int crowded;
    int method;
    Point player;
    Hand hand;
} Crowd;

// A quarter of the objects go in each node, clear of its borders; or else all in the first.
static void scatter(Crowd *crowd) {
    Random random = {9};
    int count = COUNTS[crowd->amount];
    double size = fmax(2, round(130 / sqrt(count)));
    Rect node = {0, 0, DIAGRAM_WIDTH / 2.0, DIAGRAM_HEIGHT / 2.0};
    for (int i = 0; i < count; i++) {
        int quarter = crowd->crowded ? 0 : i % 4;
        double x = round(random_between(&random, 5, node.w - size - 5));
        double y = round(random_between(&random, 5, node.h - size - 5));
        crowd->objects[i] =
            (Rect){x + (quarter % 2 ? node.w : 0), y + (quarter > 1 ? node.h : 0), size, size};
    }
}

static void start(void *state, const Given *given) {
    (void)given;
    Crowd *crowd = state;
    crowd->player = (Point){168, 105};
    scatter(crowd);
}

static void enter_page(Crowd *crowd, int number) {
    crowd->method = number < METHODS ? number : NODES;
    crowd->method = number == THOUSANDS ? QUADTREE : crowd->method;
    crowd->amount = number == THOUSANDS ? 2 : 0;
    crowd->crowded = number == QUESTION;
    scatter(crowd);
}

static void run_controls(Crowd *crowd, Page *page) {
    static const char *const SPREADS[] = {"Spread out", "Crowded", NULL};
    hand_lead(&crowd->hand, page, &crowd->player);
    control_choice(page, ACTION_WAY, NAMES, &crowd->method);
    bool changed = control_choice(page, ACTION_SCATTER, SPREADS, &crowd->crowded);
    Phrase count = text_format("%d objects", COUNTS[crowd->amount]);
    int more = control_stepper(page, ACTION_LESS, ACTION_MORE, count.text, 176);
    if (changed || more != 0) {
        crowd->amount = SDL_clamp(crowd->amount + more, 0, COUNT_OF(COUNTS) - 1);
        scatter(crowd);
    }
}

static Rect player_rect(const Crowd *crowd) {
    return rect_centred(crowd->player, PLAYER_SIZE, PLAYER_SIZE);
}

static void note_test(void *crowd, int object, bool hit) {
    ((Crowd *)crowd)->results[object] = hit ? HIT : MISSED;
}

typedef struct {
    Page *page;
    Rect player;
    bool is_grid;
} Painter;

static void draw_cell(void *context, Rect cell, int count) {
    Painter *painter = context;
    const Theme *theme = painter->page->theme;
    bool is_leaf = count > 0 || painter->is_grid;
    bool touched = is_leaf && collide_rect_rect(painter->player, cell, COLLIDE_TOUCH, NULL);
    diagram_rect(painter->page, cell,
                 (Pen){color_faded(theme->marked, touched ? 255 : 0), .line = theme->rule,
                       .width = cell.w < CELL_SIZE / 2.0 ? 1 : OUTLINE});
}

// The chosen method also draws its cells, and notes which objects it tested.
static CollideCount search_with(Crowd *crowd, Page *page, int method) {
    CollideLayout layout = {(CollideMethod)method, DIAGRAM_WORLD, CELL_SIZE};
    CollideIndex *index = collide_index_new(layout);
    CollideCount count = {0};
    bool chosen = method == crowd->method;
    if (index && collide_index_fill(index, (CollideRects){crowd->objects, COUNTS[crowd->amount]})) {
        count = collide_index_query(index, player_rect(crowd), COLLIDE_TOUCH,
                                    chosen ? note_test : NULL, crowd);
        collide_index_cells(index, chosen ? draw_cell : NULL,
                            &(Painter){page, player_rect(crowd), method == GRID});
    }
    collide_index_free(index);
    return count;
}

static void draw_objects(const Crowd *crowd, Page *page, CollideCount count) {
    const Theme *theme = page->theme;
    const Pen pens[] = {
        [SKIPPED] = crowd->amount == 0 && !diagram_is_small(page)
                        ? (Pen){.line = color_faded(theme->soft, 150), .width = 2}
                        : (Pen){.fill = color_faded(theme->soft, 70)},
        [MISSED] = {.fill = theme->b},
        [HIT] = {theme->hit_ground, .line = theme->hit, .width = OUTLINE},
    };
    for (int i = 0; i < COUNTS[crowd->amount]; i++) {
        diagram_rect(page, crowd->objects[i],
                     pens[page->hides_verdict ? SKIPPED : crowd->results[i]]);
    }
    diagram_rect(page, player_rect(crowd), diagram_pen(page, theme->a, count.hits > 0));
    if (page->number == QUESTION && !page->hides_verdict) {
        diagram_tag(page, (Point){PAGE_WIDTH, PAGE_HEIGHT}, style_text(theme->a),
                    text_format("%d tests", (int)count.tests).text);
    }
}

static void compare_methods(const Crowd *crowd, Page *page, const CollideCount counts[METHODS]) {
    const Theme *theme = page->theme;
    double most = COUNTS[crowd->amount] + 4;
    panel_heading(page, "Tests in one step");
    for (int method = 0; method < METHODS; method++) {
        int tests = (int)counts[method].tests;
        Phrase sum = method == NODES ? text_format("4 + %d = %d", tests - 4, tests)
                                     : text_format("%d", tests);
        panel_mark_row(page, method == crowd->method);
        panel_row(page, NAMES[method], sum.text, theme->ink);
        Rect bar;
        if (panel_take(page, 26, &bar)) {
            draw_fill(page->canvas, (Rect){bar.x, bar.y + 4, bar.w, 12}, theme->chip);
            draw_fill(page->canvas, (Rect){bar.x, bar.y + 4, bar.w * fmin(1, tests / most), 12},
                      theme->b);
        }
    }
    panel_row(page, "Hits found", text_format("%d", (int)counts[crowd->method].hits).text,
              theme->ink);
}

static void frame(void *state, Page *page) {
    static const char *const LINES[METHODS][2] = {{"brute_hit", "every one"},
                                                  {"nodes_hit", "skip all"},
                                                  {"grid_hit", "cell ="},
                                                  {"quadtree_hit", "skip all"}};
    Crowd *crowd = state;
    if (page->entered) {
        enter_page(crowd, page->number);
    }
    diagram_look_at(page, DIAGRAM_WORLD);
    run_controls(crowd, page);

    diagram_begin(page, false);
    CollideCount counts[METHODS];
    memset(crowd->results, 0, sizeof crowd->results);
    for (int method = 0; method < METHODS; method++) {
        counts[method] = search_with(crowd, page, method);
    }
    CollideCount count = counts[crowd->method];
    draw_objects(crowd, page, count);
    diagram_end(page);

    panel_verdict(page, count.hits > 0);
    compare_methods(crowd, page, counts);
    panel_caption(page, text_format("%s: %d tests", NAMES[crowd->method], (int)count.tests).text);
    listing_show(page, LINES[crowd->method][0], LINES[crowd->method][1]);
}

const Lesson LESSON_BROADPHASE = {
    .name = "broadphase",
    .title = "Broad phase",
    .summary = "Skip most of the tests",
    .pages = PAGES,
    .page_count = COUNT_OF(PAGES),
    .size = sizeof(Crowd),
    .start = start,
    .frame = frame,
};
