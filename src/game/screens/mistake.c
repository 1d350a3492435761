// On Get ready, with a student's rects_hit that is wrong: the offer to show where.
#include "game/screens/screens.h"

#include <math.h>

bool mistake_update(Match *match, Ui *ui) {
    StudentMistake *mistake = &match->mistake;
    const StudentCode *code = match->run.test.student;
    if (code && !mistake->is_searched) {
        mistake->is_searched = true;
        mistake->has_flight = code->find_wrong_flight(code, &mistake->flight, &mistake->words);
        if (mistake->words.message[0]) {
            error_print(&mistake->words);
        }
    }
    bool is_wanted = mistake->is_wanted;
    mistake->is_wanted = false;
    if (!mistake->has_flight || !(is_wanted || ui_pressed(ui, ACTION_SHOW_MISTAKE))) {
        return false;
    }
    match_start(match, MATCH_MISTAKE);
    match->run.guide = &mistake->flight;
    match->run.aids.autopilot = false;
    return true;
}

void mistake_draw(const Match *match, Viewport *port, Ui *ui) {
    const StudentMistake *mistake = &match->mistake;
    Rect *room = &port->room;
    if (mistake->has_flight) {
        Button button = {.action = ACTION_SHOW_MISTAKE};
        Rect box = {.w = fmin(button_width(ui, button) + 16, room->w), .h = ui_touchable(ui, 30)};
        room->h -= box.h + 4;
        box.x = room->x + (room->w - box.w) / 2;
        box.y = room->y + room->h;
        button_draw(ui, box, button);
    }
    Notice notice;
    notice_hold(&notice, mistake->words.message);
    notice_draw(&notice, ui->canvas, room);
}
