#include "game/tuner/prompt.h"

#include "game/view/style.h"

static const Phrase STEM = {"my mode"};

void prompt_ask_value(Prompt *prompt, int row, double value, Ui *ui) {
    *prompt = (Prompt){.row = row};
    Phrase shown = row < FEEL_ROWS ? text_rounded(value, 3) : text_number(value);
    text_field_open(ui, &prompt->field, shown.text);
}

// It offers a name that is free, so that a finger or a controller can save without typing.
void prompt_ask_name(Prompt *prompt, const Tuning *tuning, Ui *ui) {
    *prompt = (Prompt){.row = -1, .offered_name = modes_free_name(&tuning->modes, STEM.text)};
    text_field_open(ui, &prompt->field, prompt->offered_name.text);
}

static bool accept_value(Prompt *prompt, RowChange *change, Match *match) {
    Settings settings = match->run.settings;
    Phrase text = prompt->field.text;
    Setting setting = row_setting(prompt->row);
    double value;
    if (!setting_parse(&setting, text_trim(text.text), &value, &prompt->problem)) {
        return false;
    }
    if (!row_put(change, &settings, prompt->row, value)) {
        return error_set(&prompt->problem, "That would take a setting past its limit.");
    }
    match_change_settings(match, &settings);
    return true;
}

static bool accept_name(Prompt *prompt, Tuning *tuning, Match *match, const Canvas *canvas) {
    Phrase name = mode_name_tidy(prompt->field.text.text);
    bool was_warned = name.text[0] && mode_names_equal(name.text, prompt->name_to_replace.text);
    prompt->name_to_replace = (Phrase){""};
    if (!label_can_draw(canvas, FONT_TEXT, name.text)) {
        return error_set(&prompt->problem,
                         "The game's font has only Latin letters. Choose another name.");
    }
    if (SDL_strcmp(name.text, prompt->offered_name.text) == 0) {
        return tuning_save_as(tuning, match, MODE_ADD_NUMBERED, STEM, &prompt->problem);
    }
    if (was_warned) {
        return tuning_save_as(tuning, match, MODE_REPLACE, name, &prompt->problem);
    }
    if (tuning_save_as(tuning, match, MODE_ADD, name, &prompt->problem)) {
        return true;
    }
    if (modes_find(&tuning->modes, name.text) >= tuning->modes.built_in_count) {
        prompt->name_to_replace = name;
        error_set(&prompt->problem, "You have a mode of that name. Save again to replace it.");
    }
    return false;
}

void prompt_update(Prompt *prompt, RowChange *change, Tuning *tuning, Match *match, Ui *ui) {
    FieldResult result = text_field_update(ui, &prompt->field);
    bool is_done = result == FIELD_ACCEPTED &&
                   (prompt->row < 0 ? accept_name(prompt, tuning, match, ui->canvas)
                                    : accept_value(prompt, change, match));
    if (is_done || result == FIELD_CANCELLED) {
        text_field_close(ui);
    } else if (result == FIELD_ACCEPTED) {
        prompt->field.is_selected = true;
    }
}

void prompt_draw(const Prompt *prompt, Rect panel, Ui *ui) {
    Canvas *canvas = ui->canvas;
    bool is_name = prompt->row < 0;
    Setting setting = is_name ? (Setting){0} : row_setting(prompt->row);
    Rect box = rect_inset(panel, 12);
    label_draw(canvas, style_plain(16, GOLD, ALIGN_LEFT), box.x, box.y,
               is_name ? "Save as a mode" : setting.name);
    label_draw(canvas, style_plain(12.5, MUTED, ALIGN_LEFT), box.x, box.y + 24,
               is_name ? "Type a name for the menu" : setting_allowed(&setting).text);
    text_field_draw(ui, &prompt->field, (Rect){box.x, box.y + 48, box.w, 38});
    label_draw(canvas, style_wrapped(12.5, BAD, box.w), box.x, box.y + 94, prompt->problem.message);
    button_bar(ui, &panel,
               (Button[]){{ACTION_BACK, .label = "Cancel"},
                          {ACTION_ENTER, .label = is_name ? "Save" : "Set"},
                          {0}});
}
