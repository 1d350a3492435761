#include "classroom/checker/toolchain.h"

#include "base/array.h"

#include <string.h>

Answer answer_returned(double value, const char *event) {
    static const char *const EVENTS[] = {
        [ANSWER_TODO] = "todo ", [ANSWER_UNRETURNED] = "unreturned ", [ANSWER_SLEEPS] = "sleeps "};
    for (int kind = ANSWER_TODO; kind < COUNT_OF(EVENTS); kind++) {
        size_t length = strlen(EVENTS[kind]);
        if (strncmp(event, EVENTS[kind], length) == 0) {
            return (Answer){(AnswerKind)kind, .detail = text_format("%s", event + length)};
        }
    }
    return (Answer){ANSWER_VALUE, .value = value};
}

Phrase answer_accident(const Answer *answer) {
    static const char *const ACCIDENTS[] = {
        [ANSWER_VALUE] = "returned",
        [ANSWER_TODO] = "comes to a `return TODO` in %s",
        [ANSWER_UNRETURNED] = "is missing a return: a way through %s ends without one",
        [ANSWER_SLEEPS] = "waits in %s(), but must answer at once: take that call out",
        [ANSWER_THREW] = "stops with an error. %s",
        [ANSWER_BAD_MEMORY] = "crashed: look for a bad pointer or index, or endless recursion",
        [ANSWER_BAD_DIVISION] = "crashed by dividing an int by zero",
        [ANSWER_ABORTED] = "crashed in abort() or a failed assert()",
        [ANSWER_CRASHED] = "crashed",
        [ANSWER_NO_MEMORY] =
            "ran out of memory: look for something huge, or something that keeps growing",
        [ANSWER_ENDLESS] = "did not return: look for an endless loop",
        [ANSWER_TOO_SLOW] = "is far too slow: it needs no long loop or sleep",
        [ANSWER_FLOODS] = "floods its output: look for printing in an endless loop",
        [ANSWER_KEYBOARD] = ("waits for keyboard input, but all that it "
                             "needs is in its parameters"),
        [ANSWER_NOT_RUN] = "could not be run: %s",
    };
    if (answer->kind == ANSWER_EXITED) {
        return text_format("called exit(%.0f), which ends the whole program; use return",
                           answer->value);
    }
    Phrase words = text_format(ACCIDENTS[answer->kind], answer->detail.text);
    char *last = strchr(words.text, '\0') - 1;
    if (*last == '.') {
        *last = '\0';
    }
    return words;
}
