// What the files of the lab's checker share. They are compiled to one WebAssembly module, and
// lab/checker/checker.ts is the other side of every function that is exported or imported here.
#ifndef LAB_H
#define LAB_H

#include "classroom/checker/grade.h"
#include "classroom/checker/language.h"

#define EXPORTED(name) __attribute__((export_name(#name))) name
#define IMPORTED(name) __attribute__((import_module("lab"), import_name(#name))) name

// The page's language and compiler, and the confined program that it built last.
extern Toolchain page_toolchain;

// The cases of every exercise, which are made on the first call.
const Cases *lab_cases(void);

// Each exported function that returns text returns JSON, which lasts until the next reply starts.
Buffer *reply_start(void);
const char *reply_error(const Error *error);

// Each adds `"key": value,` to an object. Empty text becomes null.
void reply_text(Buffer *reply, const char *key, const char *text);
void reply_take_text(Buffer *reply, const char *key, Buffer *text); // and frees the text
void reply_number(Buffer *reply, const char *key, double number);
void reply_flag(Buffer *reply, const char *key, bool flag);

// Adds `closer`, such as "}" or "],", in place of any comma at the end.
const char *reply_close(Buffer *reply, const char *closer);

#endif
