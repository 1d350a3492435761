#include "cli/args.h"

#include "base/array.h"
#include "base/text.h"

#include <getopt.h>
#include <string.h>

// getopt_long returns this plus the option's place in the list; letters stay below it.
enum { FIRST_OPTION = 256 };

int args_options(const Command *command, Option options[MAX_OPTIONS]) {
    const Option *lists[] = {command->options, command->shared_options[0],
                             command->shared_options[1]};
    int count = 0;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const Option *option = lists[i]; option && option->name; option++) {
            options[count++] = *option;
        }
    }
    options[count++] = (Option){"help", NULL, "Show this help"};
    return count;
}

static bool refuse_option(const Command *command, const Option *options, char **argv,
                          Error *error) {
    if (optopt >= FIRST_OPTION) {
        const Option *option = &options[optopt - FIRST_OPTION];
        return option->value ? error_set(error, "--%s needs %s", option->name, option->value)
                             : error_set(error, "--%s takes no value", option->name);
    }
    Phrase given = optopt ? text_format("-%c", optopt) : text_format("%s", argv[optind - 1]);
    return error_set(error, "unknown option '%s'; see 'flappy %s --help'", given.text,
                     command->name);
}

static bool add_option(Args *args, const char *name, const char *value, Error *error) {
    if (strcmp(name, "set") != 0 && args_flag(args, name)) {
        return error_set(error, "--%s is given twice", name);
    }
    if (args->option_count == MAX_GIVEN_OPTIONS) {
        return error_set(error, "too many options; the limit is %d", MAX_GIVEN_OPTIONS);
    }
    args->options[args->option_count].name = name;
    args->options[args->option_count++].value = value ? value : "";
    return true;
}

bool args_parse(const Command *command, int argc, char **argv, Args *args, Error *error) {
    Option options[MAX_OPTIONS];
    struct option table[MAX_OPTIONS + 1] = {{0}};
    int count = args_options(command, options);
    for (int i = 0; i < count; i++) {
        int takes = options[i].value ? required_argument : no_argument;
        table[i] = (struct option){options[i].name, takes, NULL, FIRST_OPTION + i};
    }

    *args = (Args){0};
    opterr = 0;
    for (int found; (found = getopt_long(argc, argv, "h", table, NULL)) != -1;) {
        if (found == '?') {
            return refuse_option(command, options, argv, error);
        }
        const char *name = found == 'h' ? "help" : options[found - FIRST_OPTION].name;
        if (!add_option(args, name, optarg, error)) {
            return false;
        }
    }
    args->operands = argv + optind;
    args->operand_count = argc - optind;
    if (args->operand_count > 0 && !command->operands) {
        return error_set(error, "unexpected '%s'; see 'flappy %s --help'", args->operands[0],
                         command->name);
    }
    return true;
}

bool args_flag(const Args *args, const char *name) {
    return args_value(args, name) != NULL;
}

const char *args_value(const Args *args, const char *name) {
    for (int i = 0; i < args->option_count; i++) {
        if (strcmp(args->options[i].name, name) == 0) {
            return args->options[i].value;
        }
    }
    return NULL;
}

bool args_number(const Args *args, const char *name, double min, double max, double *value,
                 Error *error) {
    const char *text = args_value(args, name);
    if (text && !(text_to_number(text, value) && *value >= min && *value <= max)) {
        return error_set(error, "--%s must be a number from %g to %g, not '%s'", name, min, max,
                         text);
    }
    return true;
}

bool args_choice(const Args *args, const char *name, const char *const *words, int *value,
                 Error *error) {
    const char *text = args_value(args, name);
    if (text && !text_to_choice(text, words, value)) {
        return error_set(error, "--%s must be %s, not '%s'", name, text_choices(words).text, text);
    }
    return true;
}
