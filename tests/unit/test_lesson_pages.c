// What holds for every page of every lesson: it can be read, and it can be worked.
#include "support/pupil.h"
#include "support/unit.h"

static double brightness(Color color) {
    const Uint8 channels[] = {color.r, color.g, color.b};
    const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        double value = channels[i] / 255.0;
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

// The ratio of the Web Content Accessibility Guidelines, against the theme's worst ground.
static double least_contrast(const Theme *theme, Color ink) {
    const Color grounds[] = {theme->paper, theme->card, theme->chip, theme->marked,
                             theme->hit_ground};
    double least = HUGE_VAL;
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        double ratio = (brightness(ink) + 0.05) / (brightness(grounds[i]) + 0.05);
        least = fmin(least, fmax(ratio, 1 / ratio));
    }
    return least;
}

static bool is_within(Rect inner, Rect outer) {
    outer = rect_inset(outer, -2); // text is a whole number of pixels
    return rect_has(outer, (Point){inner.x, inner.y}) &&
           rect_has(outer, (Point){inner.x + inner.w, inner.y + inner.h});
}

// A line's box has some air above and below its letters.
static Rect letters_of(const Seen *seen) {
    Rect box = seen->covered;
    return (Rect){box.x + 1, box.y + 4, box.w - 2, box.h - 8};
}

static void check_page(const Pupil *pupil) {
    for (const Seen *seen = pupil->seen; seen < pupil->seen + pupil->seen_count; seen++) {
        if (!is_within(seen->covered, seen->place) ||
            !is_within(seen->covered,
                       (Rect){PAGE_MARGIN, 0, PAGE_WIDTH - 2 * PAGE_MARGIN, PAGE_HEIGHT})) {
            fail_msg("'%s' overflows its place on '%.40s'", seen->text, pupil->page);
        }
        assert_true(seen->style.size >= (seen->style.font == FONT_CODE ? 20 : 24));
        assert_true(least_contrast(&THEMES[THEME_LIGHT], seen->style.color) >= 7);
        for (const Seen *other = pupil->seen; other < seen; other++) {
            if (collide_rect_rect(letters_of(seen), letters_of(other), COLLIDE_OVERLAP, NULL)) {
                fail_msg("'%s' overlaps '%s' on '%.40s'", seen->text, other->text, pupil->page);
            }
        }
    }
}

static void for_each_page(Pupil *pupil, void (*check)(Pupil *, const Lesson *, int page)) {
    for (int i = 0; i < LESSON_COUNT; i++) {
        for (int page = 1; page <= LESSONS[i]->page_count; page++) {
            pupil_open(pupil, LESSONS[i]->name, page, NULL);
            check(pupil, LESSONS[i], page);
        }
    }
}

static void every_ink_has_a_contrast_of_7_on_every_ground(void **state) {
    for (const Theme *theme = THEMES; theme < THEMES + THEME_COUNT; theme++) {
        const Color inks[] = {theme->ink, theme->soft, theme->a, theme->b, theme->hit, theme->miss};
        for (int i = 0; i < COUNT_OF(inks); i++) {
            assert_true(least_contrast(theme, inks[i]) >= 7);
        }
    }
}

// W steps through whatever the page can show: at most six things.
static void check_readable(Pupil *pupil, const Lesson *lesson, int page) {
    assert_int_equal(pupil->state, SCENE_STILL);
    for (int i = 0; i < (pupil_find(pupil, "W") ? 6 : 1); i++) {
        check_page(pupil);
        assert_true(lesson->pages[page - 1].layout != LAYOUT_CODE || pupil_find(pupil, "▶"));
        pupil_press(pupil, SDLK_w, 1);
    }
}

static void every_page_is_still_and_readable_and_marks_its_code(void **state) {
    for_each_page(*state, check_readable);
}

static void every_lesson_ends_on_an_answer_that_waits_for_a_key(void **state) {
    Pupil *pupil = *state;
    for (int i = 0; i < LESSON_COUNT; i++) {
        const Lesson *lesson = LESSONS[i];
        const char *answer = lesson->pages[lesson->page_count - 1].answer;
        pupil_open(pupil, lesson->name, lesson->page_count, NULL);
        assert_null(pupil_find(pupil, answer));
        pupil_press(pupil, SDLK_RETURN, 1);
        assert_non_null(pupil_find(pupil, answer));
        check_page(pupil);
    }
}

static void check_with_answer(Pupil *pupil, const Lesson *lesson, int page) {
    if (lesson->pages[page - 1].answer) {
        pupil_press(pupil, SDLK_RETURN, 1);
    }
    check_page(pupil);
}

// A font's size is rounded to whole pixels, so lines break differently in each window.
static void the_words_fit_in_other_windows_too(void **state) {
    static const int SIZES[][2] = {{800, 600},  {1024, 768}, {1366, 650},
                                   {1280, 720}, {1280, 800}, {1920, 1080}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        pupil_resize(*state, SIZES[i][0], SIZES[i][1]);
        for_each_page(*state, check_with_answer);
    }
    pupil_resize(*state, PAGE_WIDTH, PAGE_HEIGHT);
}

// J and K, and U and I, step a value down and up.
static void check_steppers(Pupil *pupil, const Lesson *lesson, int page) {
    static const SDL_Keycode KEYS[] = {SDLK_k, SDLK_i, SDLK_j, SDLK_u};
    for (int i = 0; i < COUNT_OF(KEYS) && page == 2; i++) {
        for (int presses = 0; presses < 10 && pupil_find(pupil, "+"); presses++) {
            pupil_press(pupil, KEYS[i], 1);
            check_page(pupil);
        }
    }
}

static void a_stepper_has_room_for_each_of_its_values(void **state) {
    for_each_page(*state, check_steppers);
}

static void all_36_pairs_are_explained_and_show_their_code(void **state) {
    Pupil *pupil = *state;
    for (int page = 2; page <= 3; page++) {
        pupil_open(pupil, "pairs", page, NULL);
        for (int i = 0; i < 36; i++) {
            pupil_press(pupil, i % 6 ? SDLK_a : SDLK_b, 1);
            check_page(pupil);
            assert_true(page == 2 || pupil_find(pupil, "▶"));
        }
    }
}

static void shapes_of_any_size_keep_their_numbers_on_the_page(void **state) {
    static const char *const PAIRS[] = {
        "rect:0,0,2,2 rect:2,0,2,2",
        "point:0,0 point:0,0",
        "rect:-1e50,-1e50,1e50,1e50 rect:1e49,1e49,1e49,1e49",
        "circle:1e-40,0,1e-40 circle:4e-40,1e-40,1e-40",
        "rect:0.1,0,0.2,1 rect:0.3,0,1,1",
        "rect:-1234567.8,0,1234567.9,1e6 circle:-7654321.5,3,1234567.125",
    };
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        pupil_open(*state, "pairs", 2, PAIRS[i]);
        check_page(*state);
    }
}

static void check_clicks(Pupil *pupil, const Lesson *lesson, int page) {
    for (char letter = 'A'; letter <= 'Z' && page == 2; letter++) {
        pupil_open(pupil, lesson->name, page, NULL);
        Phrase name = text_format("%c", letter);
        const Seen *cap = NULL;
        for (int i = 0; i < pupil->seen_count; i++) {
            const Seen *seen = &pupil->seen[i];
            cap = seen->style.font == FONT_CODE && !strcmp(seen->text, name.text) ? seen : cap;
        }
        if (!cap || letter == 'T') {
            continue;
        }
        pupil_click(pupil, rect_centre(cap->covered));
        char clicked[sizeof pupil->page];
        memcpy(clicked, pupil->page, sizeof clicked);
        pupil_open(pupil, lesson->name, page, NULL);
        pupil_press(pupil, letter - 'A' + SDLK_a, 1);
        assert_string_equal(pupil->page, clicked);
    }
}

static void clicking_a_button_does_what_its_key_does(void **state) {
    for_each_page(*state, check_clicks);
}

static void a_clicker_goes_through_every_page_and_answer_to_the_menu(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "points", 1, NULL);
    for (int i = 0; i < LESSON_COUNT; i++) {
        const Lesson *lesson = LESSONS[i];
        assert_non_null(pupil_find(pupil, lesson->pages[0].title));
        pupil_press(pupil, SDLK_PAGEDOWN, lesson->page_count);
        assert_non_null(pupil_find(pupil, lesson->pages[lesson->page_count - 1].answer));
        pupil_press(pupil, SDLK_PAGEDOWN, 1);
    }
    assert_non_null(pupil_find(pupil, "How things collide"));
    check_page(pupil);
}

static void escape_leads_to_the_menu_and_then_out_and_back_in(void **state) {
    Pupil *pupil = *state;
    pupil_open(pupil, "boxes", 3, NULL);
    pupil_press(pupil, SDLK_ESCAPE, 1);
    assert_int_equal(pupil->state, SCENE_STILL);
    pupil_press(pupil, SDLK_ESCAPE, 1);
    assert_int_equal(pupil->state, SCENE_DONE);
    pupil_press(pupil, SDLK_DOWN, 5);
    pupil_press(pupil, SDLK_RETURN, 1);
    assert_contains(pupil->page, "7 · Hitboxes");
}

static void check_buttons(Pupil *pupil, const Lesson *lesson, int page) {
    const Ui *ui = &pupil->shell.ui;
    Rect window = {0, 0, pupil->shell.canvas.width, pupil->shell.canvas.height};
    assert_true(TEXT_SIZE * pupil->shell.canvas.view.scale >= 24);
    for (const Target *a = ui->targets; a < ui->targets + ui->target_count; a++) {
        assert_true(!a->action ||
                    (fmin(a->pixels.w, a->pixels.h) >= 44 && is_within(a->pixels, window)));
        for (const Target *b = ui->targets; b < a; b++) {
            if (a->action && b->action && aabb_overlap(a->pixels, b->pixels)) {
                fail_msg("two buttons overlap on page %d of %s", page, lesson->name);
            }
        }
    }
}

static void buttons_are_44_px_and_text_24_in_short_windows(void **state) {
    pupil_resize(*state, 1366, 650);
    for_each_page(*state, check_buttons);
    pupil_resize(*state, DEFAULT_WIDTH, DEFAULT_HEIGHT);
    for_each_page(*state, check_buttons);
}

static void check_languages(Pupil *pupil) {
    for (int language = 0; language < 3; language++) {
        check_page(pupil);
        if (!pupil_find(pupil, "▶")) {
            fail_msg("no line is marked on '%s'", pupil->page);
        }
        pupil_press(pupil, SDLK_l, 1);
    }
}

// With each way, and again after moving right into whatever is there.
static void check_listings(Pupil *pupil, const Lesson *lesson, int page) {
    for (int i = 0; i < 12 && lesson->pages[page - 1].layout == LAYOUT_CODE; i++) {
        check_languages(pupil);
        pupil_press(pupil, i == 5 ? SDLK_RIGHT : SDLK_w, i == 5 ? 100 : 1);
    }
}

static void every_listing_fits_and_is_marked_in_all_three_languages(void **state) {
    for_each_page(*state, check_listings);
}

static void check_hidden(Pupil *pupil, const Lesson *lesson, int page) {
    static const char *const TELLTALES[] = {"HIT", "MISS", "miss", "true", "false", "▶"};
    lesson_book_memory(pupil->book)->hides_verdict = true;
    pupil_look(pupil);
    check_page(pupil);
    for (int i = 0; i < COUNT_OF(TELLTALES); i++) {
        assert_null(pupil_find(pupil, TELLTALES[i]));
    }
}

static void no_page_tells_a_hidden_verdict_until_enter(void **state) {
    Pupil *pupil = *state;
    for_each_page(pupil, check_hidden);
    pupil_open(pupil, "boxes", 2, NULL);
    check_hidden(pupil, NULL, 2);
    pupil_press(pupil, SDLK_RETURN, 1);
    assert_sees("|MISS|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ink_has_a_contrast_of_7_on_every_ground),
        cmocka_unit_test(every_page_is_still_and_readable_and_marks_its_code),
        cmocka_unit_test(every_lesson_ends_on_an_answer_that_waits_for_a_key),
        cmocka_unit_test(the_words_fit_in_other_windows_too),
        cmocka_unit_test(a_stepper_has_room_for_each_of_its_values),
        cmocka_unit_test(all_36_pairs_are_explained_and_show_their_code),
        cmocka_unit_test(shapes_of_any_size_keep_their_numbers_on_the_page),
        cmocka_unit_test(clicking_a_button_does_what_its_key_does),
        cmocka_unit_test(a_clicker_goes_through_every_page_and_answer_to_the_menu),
        cmocka_unit_test(escape_leads_to_the_menu_and_then_out_and_back_in),
        cmocka_unit_test(buttons_are_44_px_and_text_24_in_short_windows),
        cmocka_unit_test(every_listing_fits_and_is_marked_in_all_three_languages),
        cmocka_unit_test(no_page_tells_a_hidden_verdict_until_enter),
    };
    return cmocka_run_group_tests(tests, pupil_setup, pupil_teardown);
}
