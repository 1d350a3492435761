// Adds any bytes at all so that the reader takes them as plain text. What is not UTF-8 becomes
// the replacement character, U+FFFD.
#ifndef CHECKER_QUOTE_H
#define CHECKER_QUOTE_H

#include "classroom/checker/buffer.h"

// A JSON string, or null if the text is empty.
void quote_json(Buffer *out, const char *text);

// A CSV cell. One that a spreadsheet would run as a formula gets an apostrophe in front.
void quote_csv(Buffer *out, const char *text);

// On one line, and with no control character that a terminal would obey.
void quote_terminal(Buffer *out, const char *text);

// For a page's text, or an attribute in double quotes.
void quote_html(Buffer *out, const char *text);

#endif
