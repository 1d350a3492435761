// Whatever the bytes, as the lines of a command line or as a list of keys, they are read or
// refused.
#include "require.h"

#include "base/array.h"
#include "cli/args.h"
#include "ui/rebinding.h"

#include <getopt.h>
#include <string.h>

static void check_keys(const char *text, Device device) {
    Binding binding = DEFAULT_BINDINGS[ACTION_FLAP];
    if (binding_from_text(&binding, device, text)) {
        Phrase written = binding_to_text(&binding, device);
        require(binding_from_text(&binding, device, written.text));
        require(strcmp(binding_to_text(&binding, device).text, written.text) == 0);
    }
}

static void check_command_line(char *text) {
    static const Option OPTIONS[] = {
        {"set", "PAIR", ""}, {"seed", "N", ""}, {"json", NULL, ""}, {0}};
    static const Command COMMAND = {"try", "FILE", .options = OPTIONS};
    char *words[2 * MAX_GIVEN_OPTIONS] = {text};
    int count = 1;
    while (count < COUNT_OF(words) - 1 && (words[count] = text_next_line(&text))) {
        count++;
    }
    Args args;
    Error error = {""};
    optind = 0; // makes getopt start afresh
    if (args_parse(&COMMAND, count, words, &args, &error)) {
        double seed = 1;
        require(args.operand_count < count);
        require(!args_number(&args, "seed", 1, 9, &seed, &error) || (seed >= 1 && seed <= 9));
    } else {
        require(error.message[0]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = strndup((const char *)bytes, size);
    require(text != NULL);
    check_keys(text, DEVICE_KEYBOARD);
    check_keys(text, DEVICE_CONTROLLER);
    check_command_line(text);
    free(text);
    return 0;
}
