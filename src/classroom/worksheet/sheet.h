// A worksheet as one HTML page that needs no other file, and prints on three sides of A4 or Letter.
#ifndef WORKSHEET_SHEET_H
#define WORKSHEET_SHEET_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// The key has the same problems as the sheet of its seed, with their pictures and working.
void sheet_print(FILE *out, uint64_t seed, bool is_key);

#endif
