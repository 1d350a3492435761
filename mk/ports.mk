# The builds for other systems. Each runs the Makefile again with another compiler. The libraries
# that they link are built once, and kept outside the build folder.

PORT_RECIPES := tools/ports/sources.sh tools/ports/libraries.mk $(sort $(wildcard tools/ports/libzip/*))
PORT_CACHE ?= $(CACHE)/$(PORT_RECIPES_SUM)
PORT_RECIPES_SUM := $(firstword $(shell cat $(PORT_RECIPES) | cksum))
ZIP_HEADERS = $(addprefix -isystem $(PORT_CACHE)/,zip/lib zip/flappy)
PORT_HEADERS = $(addprefix -isystem $(PORT_CACHE)/,sdl/include image ttf) $(ZIP_HEADERS)

MINGW := x86_64-w64-mingw32
WINDOWS_ZIP = $(BUILD)/flappy-$(VERSION)-windows.zip
WINDOWS_TOOLS := CC=$(MINGW)-gcc AR=$(MINGW)-ar WINDRES=$(MINGW)-windres
WINDOWS_LIBS := $(addprefix -l,gdi32 imm32 ole32 oleaut32 setupapi shell32 uuid version winmm)
WINDOWS_MAKE = $(MAKE) --no-print-directory $(WINDOWS_TOOLS) PKG_CONFIG=true

WEB_PAGE = $(BUILD)/flappy.html
WEB_TOOLS := CC=emcc AR=emar
BROWSERS ?= chromium firefox-esr

# Debian's Emscripten needs Debian's Node modules and Python, whichever others are installed.
web lab: export NODE_PATH := /usr/share/nodejs
web lab: export EMSDK_PYTHON := /usr/bin/python3

.PHONY: windows web test-ports test-windows test-web check-windows check-macos port-sources

port-sources:
	@tools/setup.sh --apt dpkg-dev
	@[ -f $(PORT_CACHE)/complete ] || tools/ports/sources.sh $(PORT_CACHE)

port_libraries = $(MAKE) -s -C $(PORT_CACHE) -f $(CURDIR)/tools/ports/libraries.mk TARGET=$(1)

windows: port-sources $(BUILD)/windows/flappy.ico ## Build a zip of flappy.exe and its licences
	@tools/setup.sh --apt gcc-mingw-w64-x86-64-win32 zip
	@+$(call port_libraries,windows) $(WINDOWS_TOOLS)
	@+$(WINDOWS_MAKE) BUILD=$(BUILD)/windows CFLAGS=-O2 LDFLAGS='-s -static' \
		ICON=$(BUILD)/windows/flappy.ico LIBRARY_CFLAGS='$(PORT_HEADERS)' \
		LIBRARY_LIBS='$(PORT_CACHE)/windows/libraries.a $(WINDOWS_LIBS)' all
	@tools/ports/licences.sh $(PORT_CACHE) /usr/share/doc/mingw-w64-common/copyright \
		>$(BUILD)/windows/LICENCES.txt
	@rm -f $(WINDOWS_ZIP)
	zip -9qj $(WINDOWS_ZIP) $(addprefix $(BUILD)/windows/,flappy.exe LICENCES.txt) \
		packaging/windows/README.txt

$(BUILD)/windows/flappy.ico: $(BUILD)/flappy.svg | port-sources
	@tools/setup.sh --apt librsvg2-bin icoutils
	@mkdir -p $(@D)
	@for size in 16 32 48 256; do rsvg-convert -w $$size -o $(@D)/icon$$size.png $<; done
	@icotool -c -o $@ $(@D)/icon??.png -r $(@D)/icon256.png

web: port-sources $(BUILD)/flappy.svg ## Build the game as one HTML file
	@tools/setup.sh --apt emscripten esbuild
	@+$(call port_libraries,web) $(WEB_TOOLS)
	@+$(MAKE) --no-print-directory $(WEB_TOOLS) PKG_CONFIG=true PLATFORM='web posix_folders' EXE=.js \
		BUILD=$(BUILD)/web CFLAGS=-Os LDFLAGS=@packaging/web/link-options \
		STUDENT_CODE=$(LAB)/glue/student.c LIBRARY_CFLAGS='$(PORT_HEADERS)' \
		LIBRARY_LIBS=$(PORT_CACHE)/web/libraries.a all
	@tools/ports/licences.sh $(PORT_CACHE) packaging/web/emscripten.txt \
		/usr/share/emscripten/system/lib/libc/musl/COPYRIGHT >$(BUILD)/web/LICENCES.txt
	tools/ports/page.sh $(BUILD)/flappy.svg $(BUILD)/web/flappy.js $(BUILD)/web/LICENCES.txt \
		>$(WEB_PAGE)

# Windows and macOS are linked but never run here. So in place of SDL and the other libraries they
# get an empty function for each name that this machine's copies define.
EMPTY_LIBRARIES := $(BUILD)/empty_libraries.c

$(EMPTY_LIBRARIES): Makefile | libraries
	@mkdir -p $(@D)
	@for library in $(patsubst -l%,lib%.so,$(shell $(PKG_CONFIG) --libs-only-l $(LIBRARIES))); do \
		nm --dynamic --defined-only --without-symbol-versions "$$($(CC) -print-file-name=$$library)"; \
	done | awk '$$2 == "T" { print "void " $$3 "(void) {}" }' >$@

# This machine's SDL headers serve for Windows too, once their configuration is out of the way.
CHECK_FLAGS = $(WINDOWS_FLAGS) -Ipackaging/windows/check \
	-isystem $(shell $(PKG_CONFIG) --variable=includedir sdl2)/SDL2 $(ZIP_HEADERS)

check-windows: $(EMPTY_LIBRARIES) port-sources ## Compile, link and analyse the sources for Windows
	@tools/setup.sh --apt gcc-mingw-w64-x86-64-win32 clang-tidy
	@+$(WINDOWS_MAKE) BUILD=$(BUILD)/check-windows CFLAGS='-O0 -Werror' \
		LIBRARY_CFLAGS='$(CHECK_FLAGS)' LIBRARY_LIBS='$< $(WINDOWS_LIBS)' all
	@clang-tidy --quiet $(WINDOWS_ONLY) -- --target=$(MINGW) $(SOURCE_FLAGS) $(CHECK_FLAGS) \
		-fno-caret-diagnostics

# Zig brings the headers and the list of functions of macOS's C library.
ZIG := $(CACHE)/zig-0.15/bin/zig

check-macos: $(EMPTY_LIBRARIES) port-sources $(ZIG) ## Compile and link the sources for macOS
	@+$(MAKE) --no-print-directory CC='$(ZIG) cc -target aarch64-macos' AR='$(ZIG) ar' \
		PKG_CONFIG=true BUILD=$(BUILD)/check-macos CFLAGS='-O0 -Werror -Wno-enum-float-conversion' \
		CONFINING=unconfined LIBRARY_CFLAGS='$(PORT_HEADERS)' LIBRARY_LIBS=$< all

$(ZIG):
	@tools/setup.sh --conda $(@:/bin/zig=) zig=0.15

PORT_TESTS = mkdir -p $(BUILD)/screenshots && \
	FLAPPY=$(abspath $(BUILD))/flappy SCREENSHOTS=$(abspath $(BUILD))/screenshots

test-ports: ## Run test-windows and test-web
	@+$(MAKE) --no-print-directory test-windows
	@+$(MAKE) --no-print-directory test-web

test-windows: all windows ## Test flappy.exe under Wine
	@tools/setup.sh --apt wine wine64 unzip xvfb xdotool imagemagick
	@$(PORT_TESTS) ZIP=$(abspath $(WINDOWS_ZIP)) tests/run.sh tests/ports/windows.sh

# in_each_browser PAGE,TESTS
define in_each_browser
	@tools/setup.sh --apt $(BROWSERS)
	@for browser in $(BROWSERS); do \
		echo "In $$browser:"; \
		$(PORT_TESTS) BROWSER=$$browser PAGE=$(abspath $(1)) \
			tests/run.sh $(call picked,$(wildcard $(2))) || exit 1; \
	done
endef

test-web: all web $(NPM_PACKAGES) ## Test the page in each of BROWSERS; takes ONLY too
	$(call in_each_browser,$(WEB_PAGE),tests/ports/web-*.mjs)
