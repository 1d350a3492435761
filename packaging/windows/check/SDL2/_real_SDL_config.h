// For `make check-windows`: stands in for the configuration that Debian's SDL headers include.
#include <SDL_platform.h>

#define STDC_HEADERS 1
#define HAVE_MATH_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define HAVE_STRING_H 1
