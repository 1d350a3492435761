// Makes a file, as an editor saved it, into the plain text that the rest of the checker expects.
#ifndef CHECKER_C_SAVED_H
#define CHECKER_C_SAVED_H

#include <stddef.h>

// The tidied text of a file in UTF-8, or in UTF-16 with its byte-order mark, for the caller to
// free. NULL if it is neither, or if memory runs out.
char *saved_text(const char *bytes, size_t size);

// To follow the name of a file that saved_text refuses.
#define NOT_TEXT "is not text; save it again as UTF-8"

// Makes every line end in LF, and every kind of space a plain one. Those of no width, such as the
// byte-order mark, are taken out.
void saved_tidy(char *text);

#endif
