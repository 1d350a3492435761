#include "classroom/lessons/kit/excerpt.h"
#include "classroom/lessons/visit.h"
#include "cli/operands.h"
#include "cli/window_options.h"

#include <stdio.h>
#include <string.h>

// What the command line asks for.
typedef struct {
    int lesson; // -1 for the menu
    int page;
    int theme, language;
    CollideEdges edges;
    bool has_shapes;
    Given given;
    Corners corners[2];
    ShellOptions options;
} Request;

static void list_lessons(void) {
    for (int i = 0; i < LESSON_COUNT; i++) {
        printf("%-11s %s: %s\n", LESSONS[i]->name, LESSONS[i]->title, LESSONS[i]->summary);
    }
}

// By its name, or by its number in the menu.
static bool find_lesson(const char *name, int *lesson, Error *error) {
    uint64_t number;
    if (text_to_whole(name, (uint64_t)LESSON_COUNT, &number) && number > 0) {
        *lesson = (int)number - 1;
        return true;
    }
    const char *names[100] = {NULL};
    for (int i = 0; i < LESSON_COUNT && i + 1 < COUNT_OF(names); i++) {
        names[i] = LESSONS[i]->name;
    }
    return text_to_choice(name, names, lesson) ||
           error_set(error, "no lesson is called '%s'; choose %s", name, text_choices(names).text);
}

static bool read_shapes(Request *request, const Args *shapes, Error *error) {
    const Lesson *lesson = LESSONS[request->lesson];
    if (!lesson->page_for) {
        return error_set(error,
                         "the lesson '%s' takes no --shapes; points, boxes, pairs and rotated do",
                         lesson->name);
    }
    if (!operands_shapes(shapes, request->given.shapes, request->corners, error)) {
        return error_prefix(error, "--shapes: ");
    }
    request->has_shapes = true;
    request->page = lesson->page_for(request->given.shapes);
    return request->page >= 0 ||
           error_set(error, "the lesson '%s' takes %s; 'flappy lesson pairs' takes any two shapes",
                     lesson->name, lesson->takes);
}

// To getopt, `--shapes A B` is an option with the value A, and an operand B that may come before
// or after NAME. NAME is the first operand that is only letters, or a lone number; the rest
// belong to the shapes.
static bool read_operands(const Args *args, Request *request, Error *error) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const char *first_shape = args_value(args, "shapes");
    const char *name = NULL;
    char *words[2 * NOTATION_MAX_CORNERS] = {(char *)first_shape};
    Args shapes = {.operands = words, .operand_count = 1};
    for (int i = 0; i < args->operand_count; i++) {
        char *word = args->operands[i];
        bool is_lone_number = args->operand_count == 1 && !word[strspn(word, "0123456789")];
        if (!name && (!first_shape || is_lone_number || !word[strspn(word, LETTERS)])) {
            name = word;
        } else if (first_shape && shapes.operand_count < COUNT_OF(words)) {
            words[shapes.operand_count++] = word;
        } else {
            return error_set(error, "unexpected '%s'; see 'flappy lesson --help'", word);
        }
    }
    name = !name && first_shape ? "pairs" : name;
    return (!name || find_lesson(name, &request->lesson, error)) &&
           (!first_shape || read_shapes(request, &shapes, error));
}

static bool read_page(const Args *args, Request *request, Error *error) {
    const char *text = args_value(args, "page");
    if (!text) {
        return true;
    }
    if (request->lesson < 0) {
        return error_set(error, "--page needs the name of a lesson");
    }
    const Lesson *lesson = LESSONS[request->lesson];
    uint64_t page;
    if (!text_to_whole(text, (uint64_t)lesson->page_count, &page) || page == 0) {
        return error_set(error, "--page must be from 1 to %d for '%s', not '%s'",
                         lesson->page_count, lesson->name, text);
    }
    request->page = (int)page - 1;
    return true;
}

static bool show(LessonBook *book, ShellOptions options, const char *screenshot, Error *error) {
    options.window.offscreen = screenshot != NULL;
    Shell shell;
    bool done = shell_open(&shell, &options, error);
    if (done && screenshot) {
        shell_draw(&shell, lesson_book_scene(book), 0);
        done = window_save_png(&shell.window, screenshot, error);
    } else if (done) {
        shell_run(&shell, lesson_book_scene(book));
    }
    shell_close(&shell);
    return done;
}

static Status run(const Args *args, Error *error) {
    Request request = {.lesson = -1, .given.is_unzoomed = args_flag(args, "no-zoom")};
    if (!read_operands(args, &request, error) || !read_page(args, &request, error) ||
        !args_choice(args, "theme", THEME_NAMES, &request.theme, error) ||
        !args_choice(args, "code", LANGUAGE_NAMES, &request.language, error) ||
        !operands_edges(args, &request.edges, error) ||
        !window_options_read(args, &request.options, error)) {
        return STATUS_BAD_INPUT;
    }
    if (args_flag(args, "list")) {
        list_lessons();
        return STATUS_DONE;
    }
    LessonBook *book = lesson_book_new();
    if (!book) {
        error_set(error, "out of memory");
        return STATUS_FAILED;
    }
    *lesson_book_memory(book) = (PageMemory){.theme = request.theme,
                                             .edges = (int)request.edges,
                                             .language = request.language,
                                             .hides_code = args_flag(args, "hide-code"),
                                             .hides_verdict = args_flag(args, "hide-verdict")};
    if (request.lesson >= 0) {
        lesson_book_open(book, request.lesson, request.page,
                         request.has_shapes ? &request.given : NULL);
    }
    bool done = show(book, request.options, args_value(args, "screenshot"), error);
    lesson_book_free(book);
    return done ? STATUS_DONE : STATUS_FAILED;
}

static const Option OPTIONS[] = {
    {"list", NULL, "Print the lessons, one a line, and exit"},
    {"page", "N", "Start on this page of the lesson"},
    {"theme", "light|dark", "The colours to start with (default light)"},
    {"shapes", "A B", "Open with these two shapes, as 'flappy hit' takes them"},
    {"no-zoom", NULL, "Show them on the usual diagram, however small they are"},
    {"code", "c|python|javascript", "The language of the listings (default c)"},
    {"hide-code", NULL, "Show no listings, which answer the exercises"},
    {"hide-verdict", NULL, "Show nothing that tells a hit from a miss, until Enter"},
    {"screenshot", "FILE.png", "Draw one frame into this file and exit; needs no display"},
    {0},
};

const Command COMMAND_LESSON = {
    .name = "lesson",
    .operands = "[NAME]",
    .summary = "Open an interactive lesson on collision",
    .details = "With no NAME it opens the lesson menu. PageDown and PageUp turn the pages, and\n"
               "every other key is shown on its button. The lesson 'pairs' takes any --shapes,\n"
               "'boxes' two rects, 'rotated' two rects that may be turned, and 'points' a point\n"
               "with a point or a circle.\n"
               "\n"
               "Example: flappy lesson pairs --shapes rect:0,0,2,2 circle:3,1,1",
    .options = OPTIONS,
    .shared_options = {EDGES_OPTIONS, WINDOW_OPTIONS},
    .run = run,
};
