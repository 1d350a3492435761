// What libzip's own build would find out about both ports. Flappy has it read and write zips in
// memory, so the rest is left out.
#ifndef PORTS_ZIP_CONFIG_H
#define PORTS_ZIP_CONFIG_H

#include "zipconf.h"

#include <zlib.h>

#define HAVE_FSEEKO
#define HAVE_FTELLO
#define HAVE_SNPRINTF
#define HAVE_STDBOOL_H
#define HAVE_STRCASECMP
#define HAVE_STRDUP
#define HAVE_STRINGS_H
#define HAVE_UNISTD_H
#define SIZEOF_OFF_T 4
#define SIZEOF_SIZE_T __SIZEOF_SIZE_T__

// FreeType's part of zlib can only unpack, and the zips that Flappy writes are not packed.
#undef deflateInit2
#define deflateInit2(...) Z_STREAM_ERROR
#define deflate(...) Z_STREAM_ERROR
#define deflateEnd(...) Z_STREAM_ERROR

#endif
