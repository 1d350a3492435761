// The one function of the inih library that the settings reader calls, for the Windows and web
// builds, which have no inih. It expects what that reader feeds it: whole lines, trimmed, with
// their comments cut off.
#ifndef PLATFORM_INI_INI_H
#define PLATFORM_INI_INI_H

// Copies the next line into `line`, like fgets. NULL at the end.
typedef char *IniReader(char *line, int room, void *stream);

// Returns 0 to refuse the value.
typedef int IniHandler(void *user, const char *section, const char *key, const char *value);

// Returns the number of the first bad line, or 0 if there is none.
int ini_parse_stream(IniReader *read, void *stream, IniHandler *handle, void *user);

#endif
