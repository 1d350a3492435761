// Prints the manual's table of keys, from the table of actions.
#include "ui/actions.h"

#include <stdio.h>

static Phrase cell(const Binding *binding, Device device) {
    return binding_hint(binding, device).text[0] ? binding_names(binding, device) : (Phrase){""};
}

int main(void) {
    printf("| Action | Keys | Controller | In `options.ini` |\n|---|---|---|---|\n");
    for (const Binding *row = DEFAULT_BINDINGS; row < DEFAULT_BINDINGS + ACTION_COUNT; row++) {
        if (row->name) {
            printf("| %s | %s | %s | `%s` |\n", row->label, cell(row, DEVICE_KEYBOARD).text,
                   cell(row, DEVICE_CONTROLLER).text, row->name);
        }
    }
    return 0;
}
