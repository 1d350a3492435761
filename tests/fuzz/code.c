// Whatever the bytes, a code is refused with a message, or is written and read back the same. They
// are tried as a message, and as a code's numbers under a right check, which chance would not find.
#include "require.h"

#include "store/challenge.h"
#include "store/code.h"

#include <string.h>

static void try_message(const char *message) {
    static Challenge first, second;
    Error error = {""};
    if (!first.replay.events) {
        require(replay_init(&first.replay, &error) && replay_init(&second.replay, &error));
    }
    if (!challenge_from_code(&first, message, &error)) {
        require(error.message[0]);
        return;
    }
    char *again = challenge_to_code(&first, &error);
    require(again && challenge_from_code(&second, again, &error));
    require(first.kind == second.kind && strcmp(first.name.text, second.name.text) == 0);
    require(settings_equal(&first.replay.settings, &second.replay.settings));
    require(first.replay.outcome.hash == second.replay.outcome.hash);
    free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Code code;
    Error error;
    code.length = strnlen((const char *)bytes, size < CODE_MAX_LENGTH ? size : CODE_MAX_LENGTH);
    memcpy(code.text, bytes, code.length);
    code.text[code.length] = '\0';
    try_message(code.text);
    char *word = code_to_word(&code, &error);
    require(word);
    try_message(word);
    free(word);
    return 0;
}
