// One line of typed text. While it is open, keys type into it and send no actions.
#ifndef UI_TEXT_FIELD_H
#define UI_TEXT_FIELD_H

#include "ui/widgets.h"

typedef struct {
    Phrase text;
    bool is_selected;    // the next letter replaces all of the text
    bool is_for_fingers; // it needs a keyboard on the screen
} TextField;

typedef enum { FIELD_EDITING, FIELD_ACCEPTED, FIELD_CANCELLED } FieldResult;

void text_field_open(Ui *ui, TextField *field, const char *text);
void text_field_close(Ui *ui);
FieldResult text_field_update(Ui *ui, TextField *field);
void text_field_draw(Ui *ui, const TextField *field, Rect box);

#endif
