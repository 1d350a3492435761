# Builds SDL, SDL_image (PNG and SVG), SDL_ttf, FreeType (TrueType) and libzip into one static
# library. FreeType brings the part of zlib that the last two need.
# Runs in the folder that sources.sh fills, with TARGET (windows or web), CC and AR set.
# SDL comes with a configuration for both targets, so there is nothing to probe.

SDL_COMMON := . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi \
	joystick libm locale misc power render render/software sensor stdlib thread timer video \
	video/dummy video/yuv2rgb
SDL_windows := */windows audio/directsound audio/wasapi audio/winmm joystick/hidapi \
	joystick/virtual render/direct3d* render/opengl render/opengles2
SDL_web := */emscripten loadso/dlopen render/opengles2 sensor/dummy thread/generic timer/unix

FREETYPE := base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm \
	base/ftstroke base/ftsystem autofit/autofit gzip/ftgzip psnames/psnames sfnt/sfnt \
	smooth/smooth truetype/truetype

# Without files on a disk, encryption and the rarer ways of packing.
ZIP := $(filter-out $(wildcard $(patsubst %,zip/lib/zip_*%*.c,source_file aes crypto random_ mkstemp bzip2 xz)), \
	$(wildcard zip/lib/*.c)) zip/flappy/left_out.c

SOURCES := $(filter-out sdl/src/main/% sdl/src/hidapi/windows/%, \
		$(wildcard $(patsubst %,sdl/src/%/*.c,$(SDL_COMMON) $(SDL_$(TARGET))))) \
	sdl/src/thread/generic/SDL_syscond.c $(wildcard image/IMG*.c) ttf/SDL_ttf.c \
	$(FREETYPE:%=freetype/src/%.c) $(ZIP) \
	$(patsubst %,freetype/src/gzip/%.c,adler32 crc32 inffast inflate inftrees zutil)

FLAGS_windows := -O2 -DHAVE_LIBC -include windows/config.h
FLAGS_web := -Os
FLAGS := $(FLAGS_$(TARGET)) -w -fno-strict-aliasing -DNDEBUG -I$(TARGET) -Isdl/include \
	-Isdl/src/video/khronos -Ifreetype/include -Ifreetype/src/gzip \
	-DLOAD_PNG -DLOAD_SVG -DUSE_STBIMAGE -DSDL_IMAGE_SAVE_JPG=0 -DSDL_IMAGE_USE_COMMON_BACKEND \
	-DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB '-DFT_CONFIG_MODULES_H=<modules.h>'

$(TARGET)/libraries.a: $(sort $(SOURCES:%.c=$(TARGET)/%.o))
	@rm -f $@
	@$(AR) rcs $@ $^

$(TARGET)/%.o: %.c | $(TARGET)/modules.h $(TARGET)/config.h
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(CC) $(FLAGS) -c -o $@ $<

$(TARGET)/zip/%.o: FLAGS += -iquote zip/flappy -Izip/flappy -Izip/lib
$(TARGET)/freetype/src/gzip/%.o: FLAGS += -Dft_memcpy=memcpy -Dft_memcmp=memcmp -Dft_memset=memset

$(TARGET)/modules.h:
	@mkdir -p $(@D)
	@grep -E ' (autofit|tt|psnames|sfnt|ft_smooth)_[a-z]*_class' \
		freetype/include/freetype/config/ftmodule.h >$@

# mingw-w64 lacks this header, and controllers work through XInput without it.
$(TARGET)/config.h:
	@mkdir -p $(@D)
	@printf '#%s\n' 'include "SDL_config.h"' 'undef HAVE_WINDOWS_GAMING_INPUT_H' \
		'undef SDL_JOYSTICK_WGI' >$@

.DELETE_ON_ERROR:
