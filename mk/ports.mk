# The Windows and web builds. Each runs the Makefile again with another compiler and other folders
# of src/platform. The libraries that they link are built once, and kept outside the build folder.

PORT_RECIPES := tools/ports/sources.sh tools/ports/libraries.mk
PORT_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/flappy/$(PORT_RECIPES_SUM)
PORT_RECIPES_SUM := $(firstword $(shell cat $(PORT_RECIPES) | cksum))
PORT_HEADERS = $(addprefix -isystem $(PORT_CACHE)/,sdl/include image ttf zip freetype/src/gzip)

MINGW := x86_64-w64-mingw32
WINDOWS_ZIP = $(BUILD)/flappy-$(VERSION)-windows.zip
WINDOWS_TOOLS := CC=$(MINGW)-gcc AR=$(MINGW)-ar
WINDOWS_FLAGS := -DSDL_MAIN_HANDLED -D_WIN32_WINNT=0x0601
# mingw-w64's own isfinite sets off that warning.
WINDOWS_CFLAGS := -O2 -Wno-float-conversion
WINDOWS_LIBS := $(addprefix -l,gdi32 imm32 ole32 oleaut32 setupapi shell32 uuid version winmm)
WINDOWS_MAKE = $(MAKE) --no-print-directory $(WINDOWS_TOOLS) PKG_CONFIG=true \
	PLATFORM='windows desktop' EXE=.exe

WEB_PAGE = $(BUILD)/flappy.html
WEB_TOOLS := CC=emcc AR=emar

# Debian's Emscripten needs Debian's Node modules, whichever Node is installed.
web: export NODE_PATH := /usr/share/nodejs

.PHONY: windows web test-ports check-windows check-web port-sources

port-sources:
	@tools/setup.sh --apt dpkg-dev
	@[ -f $(PORT_CACHE)/complete ] || tools/ports/sources.sh $(PORT_CACHE)

port_libraries = $(MAKE) -s -C $(PORT_CACHE) -f $(CURDIR)/tools/ports/libraries.mk TARGET=$(1)

windows: port-sources $(BUILD)/flappy.svg ## Build a zip of flappy.exe and its licences
	@tools/setup.sh --apt gcc-mingw-w64-x86-64-win32 librsvg2-bin icoutils zip
	@+$(call port_libraries,windows) $(WINDOWS_TOOLS)
	@+$(WINDOWS_MAKE) BUILD=$(BUILD)/windows CFLAGS='$(WINDOWS_CFLAGS)' \
		LDFLAGS='-s -static -Wl,--stack,8388608' \
		LIBRARY_CFLAGS='$(WINDOWS_FLAGS) $(PORT_HEADERS)' \
		LIBRARY_LIBS='$(PORT_CACHE)/windows/libraries.a $(WINDOWS_LIBS)' all
	@tools/ports/licences.sh $(PORT_CACHE) /usr/share/doc/mingw-w64-common/copyright \
		>$(BUILD)/windows/LICENCES.txt
	@rm -f $(WINDOWS_ZIP)
	zip -9qj $(WINDOWS_ZIP) $(addprefix $(BUILD)/windows/,flappy.exe LICENCES.txt) \
		packaging/windows/README.txt

# The icon, the version and the manifest, for the inner make that links the exe.
$(BUILD)/flappy.exe: $(BUILD)/resources.o
$(BUILD)/resources.o: packaging/windows/flappy.rc packaging/windows/flappy.manifest \
		$(BUILD)/flappy.svg Makefile
	@for size in 16 32 48 256; do rsvg-convert -w $$size -o $(@D)/icon$$size.png $(@D)/flappy.svg; done
	@icotool -c -o $(@D)/flappy.ico $(@D)/icon??.png -r $(@D)/icon256.png
	@$(MINGW)-windres -I $(@D) -I $(<D) -DVERSION=$(VERSION) \
		-DVERSION_NUMBERS=$(shell echo $(VERSION) | tr . ,) $< $@

web: port-sources $(BUILD)/flappy.svg ## Build the game as one HTML file
	@tools/setup.sh --apt emscripten
	@+$(call port_libraries,web) $(WEB_TOOLS)
	@+$(MAKE) --no-print-directory $(WEB_TOOLS) PKG_CONFIG=true PLATFORM=web EXE=.js \
		BUILD=$(BUILD)/web CFLAGS=-Os LDFLAGS=@packaging/web/link-options \
		LIBRARY_CFLAGS='$(PORT_HEADERS)' \
		LIBRARY_LIBS=$(PORT_CACHE)/web/libraries.a all
	@tools/ports/licences.sh $(PORT_CACHE) packaging/web/emscripten.txt \
		/usr/share/emscripten/system/lib/libc/musl/COPYRIGHT >$(BUILD)/web/LICENCES.txt
	tools/ports/page.sh $(BUILD)/flappy.svg $(BUILD)/web/flappy.js $(BUILD)/web/LICENCES.txt \
		>$(WEB_PAGE)

# This machine's SDL headers serve for Windows too, once their configuration is out of the way.
CHECK_FLAGS = $(WINDOWS_FLAGS) -Ipackaging/windows/check \
	-isystem $(shell $(PKG_CONFIG) --variable=includedir sdl2)/SDL2 \
	$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I minizip))

check-windows: libraries ## Compile, link and analyse the sources for Windows, without SDL
	@tools/setup.sh --apt gcc-mingw-w64-x86-64-win32 libz-mingw-w64-dev clang-tidy
	@+$(WINDOWS_MAKE) BUILD=$(BUILD)/check-windows CFLAGS='$(WINDOWS_CFLAGS) -Werror' \
		LIBRARY_CFLAGS='$(CHECK_FLAGS)' $(BUILD)/check-windows/without-sdl.exe
	@clang-tidy --quiet $(wildcard src/platform/windows/*.c) tests/ports/relay.c -- \
		--target=$(MINGW) $(SOURCE_FLAGS) $(CHECK_FLAGS) -fno-caret-diagnostics

# Never run. The libraries' functions get a dummy address, so that any other missing one is an error.
$(BUILD)/without-sdl.exe: $(BUILD)/src/main.o $(ARCHIVES)
	@$(MINGW)-nm -u $^ | awk '$$2 ~ /^(SDL_|IMG_|TTF_|unz)/ { print $$2 " = main;" }' >$(@D)/sdl.ld
	@$(LINK) -o $@ $^ $(@D)/sdl.ld $(WINDOWS_LIBS)

# It needs the headers of Windows, so it is analysed above and not by `make lint`.
tidy/tests/ports/relay.c: ;

check-web: port-sources
	@tools/setup.sh --apt emscripten clang-tidy node-typescript
	@clang-tidy --quiet $(wildcard src/platform/web/*.c) -- --target=wasm32-unknown-emscripten \
		--sysroot=/usr/share/emscripten/cache/sysroot $(SOURCE_FLAGS) $(PORT_HEADERS) \
		-fno-caret-diagnostics
	@tsc --noEmit --allowJs --checkJs --strict --target es2020 --lib es2020,dom,dom.iterable \
		packaging/web/page.js

test-ports: all ## Test flappy.exe under Wine and the page in Chromium; takes ONLY too
	@+$(MAKE) --no-print-directory windows
	@+$(MAKE) --no-print-directory web
	@+$(MAKE) --no-print-directory check-web
	@tools/setup.sh --apt wine wine64 chromium nodejs unzip xvfb xdotool imagemagick
	@mkdir -p $(BUILD)/screenshots
	@FLAPPY=$(abspath $(BUILD))/flappy ZIP=$(abspath $(WINDOWS_ZIP)) PAGE=$(abspath $(WEB_PAGE)) \
		SCREENSHOTS=$(abspath $(BUILD))/screenshots \
		tests/run.sh $(call picked,tests/ports/windows.sh tests/ports/web.mjs)
