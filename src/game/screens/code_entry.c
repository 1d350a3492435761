// A place to type a course's number, or to paste a code. game.c opens what is entered.
#include "game/screens/screens.h"
#include "platform/os.h"

#include <inttypes.h>

static void draw(const CodeScreen *screen, const Match *match, Viewport *port, Ui *ui) {
    Button buttons[] = {
        {.action = ACTION_BACK}, {ACTION_ENTER, .label = "Open"}, {.action = ACTION_PASTE}, {0}};
    if (!os_can_read_clipboard()) {
        buttons[2] = (Button){0};
    }
    run_view_draw_empty(port, ui->canvas);
    hud_buttons(port, ui, buttons);
    Rect card = hud_wide_box(port, hud_heading(port, ui->canvas, 0.03, 34, "Code or seed") + 8);
    card.h = 124;
    draw_rounded(ui->canvas, card, 12, (Pen){.fill = PANEL});
    ui->look = DARK_LOOK;
    Rect inside = rect_inset(card, 12);
    text_field_draw(ui, &screen->field, (Rect){inside.x, inside.y, inside.w, 38});
    inside.y += 46;
    label_paragraph(ui->canvas, style_plain(13, WHITE, ALIGN_LEFT), inside,
                    match->keeps_seed
                        ? "Paste a friend's message, or type a course's seed. Leave it empty for "
                          "a new course each time."
                        : "Paste a friend's message, or type the seed from a game-over screen to "
                          "fly that course.");
}

ScreenName code_frame(CodeScreen *screen, const Match *match, Viewport *port, Ui *ui) {
    if (!ui->is_typing) {
        Phrase seed = text_format("%" PRIu64, match->next_seed);
        text_field_open(ui, &screen->field, match->keeps_seed ? seed.text : "");
    }
    FieldResult result = text_field_update(ui, &screen->field);
    if (result == FIELD_CANCELLED) {
        return SCREEN_TITLE;
    }
    screen->is_entered = result == FIELD_ACCEPTED;
    ui->is_moving |= screen->is_entered;
    draw(screen, match, port, ui);
    return SCREEN_CODE;
}
