// The languages that the lessons show and that students write.
#ifndef CLASSROOM_LANGUAGES_H
#define CLASSROOM_LANGUAGES_H

typedef enum { LANGUAGE_C, LANGUAGE_PYTHON, LANGUAGE_JAVASCRIPT, LANGUAGE_COUNT } Language;

#endif
