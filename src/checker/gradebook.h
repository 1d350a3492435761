// Writes a file's grade three ways: for the student to read, as JSON for a script, and as one row
// of CSV for a teacher's spreadsheet. File names and students' output may hold any bytes at all.
#ifndef CHECKER_GRADEBOOK_H
#define CHECKER_GRADEBOOK_H

#include "checker/grade.h"

#include <stdio.h>

void gradebook_write_text(FILE *out, const char *file, const Grade *grade);

// A line for each exercise.
void gradebook_write_json(FILE *out, const char *file, const Grade *grade);

void gradebook_write_csv_heading(FILE *out);
void gradebook_write_csv(FILE *out, const char *file, const Grade *grade);

#endif
