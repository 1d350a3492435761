// Saves a report in a folder, in place of the last one. It keeps a list there of what it wrote,
// with checksums, so that it never overwrites or removes anything else, or anything changed since.
#ifndef MARKING_NATIVE_REPORT_FOLDER_H
#define MARKING_NATIVE_REPORT_FOLDER_H

#include "classroom/marking/roster.h"

// False if a file is in the way. It changes nothing, and can be asked before the class is marked.
bool report_folder_check(const char *folder, const Roster *roster, Error *error);

bool report_folder_save(const char *folder, const Roster *roster, MarkColumns columns,
                        Error *error);

#endif
