#include "game/receive.h"

#include "store/code.h"

#include <string.h>

static Received refuse(Error *error, Notice *news) {
    error_prefix(error, "Not opened: ");
    notice_warn(news, error->message);
    return RECEIVED_NOTHING;
}

static Received read_text(Challenge *challenge, char *text, Notice *news) {
    Error error;
    text = text_trim(text);
    if (text_to_whole(text, UINT64_MAX, &challenge->replay.seed)) {
        return RECEIVED_SEED;
    }
    if (challenge_from_code(challenge, text, &error)) {
        return RECEIVED_CHALLENGE;
    }
    if (strlen(text) < sizeof(Phrase) && !code_is_in(text)) {
        error_set(&error, "that is neither a code nor a seed, which is a whole number");
    }
    return refuse(&error, news);
}

static Received read_file(Challenge *challenge, const char *path, Notice *news) {
    Error error;
    World world;
    if (challenge_load(challenge, path, &error) &&
        (challenge->kind != CHALLENGE_RUN || replay_verify(&challenge->replay, &world, &error))) {
        return RECEIVED_CHALLENGE;
    }
    Error shown;
    error_set(&shown, "%s", path_left_out(error.message, path));
    return refuse(&shown, news);
}

Received receive(Challenge *challenge, CodeScreen *entry, Notice *news, Ui *ui) {
    Input *input = ui->input;
    if (ui_pressed(ui, ACTION_PASTE)) {
        input_drop(input, SDL_GetClipboardText(), false);
    }
    if (input->dropped) {
        Received received = input->dropped_is_file ? read_file(challenge, input->dropped, news)
                                                   : read_text(challenge, input->dropped, news);
        input_drop(input, NULL, false);
        return received;
    }
    if (!entry->is_entered) {
        return RECEIVED_NOTHING;
    }
    entry->is_entered = false;
    Phrase typed = entry->field.text;
    return text_trim(typed.text)[0] ? read_text(challenge, typed.text, news) : RECEIVED_NO_SEED;
}
