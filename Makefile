# Builds the game and the collision library. The files in mk/ add the other targets;
# `make help` lists them all. CC, CFLAGS, CPPFLAGS and LDFLAGS are yours to set.

VERSION := 1.2.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
LIBRARIES = sdl2 SDL2_image SDL2_ttf libzip $(if $(filter linux,$(PLATFORM)),libseccomp)

# The folders of src/platform that suit the target system, and what its programs' names end in.
CONFINING := $(if $(filter Linux,$(shell uname -s)),linux,unconfined)
PLATFORM ?= posix posix_folders desktop $(CONFINING)
EXE ?=

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wno-format-nonliteral -Wundef -Wvla -Wwrite-strings

# These come after CFLAGS, so they always win: with fused multiply-add or fast maths, two
# machines disagree about the same run and replays stop verifying.
EXACT_MATH := -fno-fast-math -ffp-contract=off

# Asked when a recipe runs, not when this file is read, so `make setup run` sees what setup installed.
LIBRARY_CFLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES)))
LIBRARY_LIBS = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lm

# Asked for POSIX alone, macOS hides mkdtemp.
SOURCE_FLAGS = -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -DFLAPPY_VERSION='"$(VERSION)"' \
	-Iinclude -Isrc
COMPILE = $(CC) $(SOURCE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(EXACT_MATH) -MMD -MP
LINK = $(CC) $(CFLAGS) $(EXACT_MATH) $(LDFLAGS)

.DEFAULT_GOAL := all

# One job to a core, unless -j says otherwise. Several goals are left to run in their order.
ifeq ($(MAKELEVEL)$(word 2,$(filter-out setup,$(MAKECMDGOALS))),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif

WINDOWS_FLAGS := -DSDL_MAIN_HANDLED -D_WIN32_WINNT=0x0601
ifneq ($(filter %-mingw32 %-windows-gnu,$(shell $(CC) -dumpmachine 2>/dev/null)),)
include packaging/windows/mingw.mk
endif

# How the game reaches a student's code: here through a compiler, and in a page through the lab.
STUDENT_CODE ?= src/classroom/checker/native/student.c

SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c src/*/*/*/*.c))
COLLIDE_SOURCES := $(filter src/collide/%,$(SOURCES))
# The plain tests have short names, which a program that links the library may want for its own.
PLAIN_SOURCES := $(sort $(wildcard src/collide/*.c))
GAME_SOURCES := $(filter-out src/collide/% src/platform/% src/classroom/lab/% %/native/student.c, \
	$(SOURCES)) $(PLAIN_SOURCES) $(STUDENT_CODE) \
	$(wildcard src/platform/*.c $(PLATFORM:%=src/platform/%/*.c))
ASSETS := $(sort $(wildcard assets/*/*))

# Everything but main(), so that tests and benchmarks can link it too.
ARCHIVES := $(BUILD)/libgame.a $(BUILD)/libcollide.a

# What a program needs to play the game with no display.
RIG := $(BUILD)/tests/support/rig.o $(BUILD)/tests/support/scratch.o
TEST_LIBS = $(LIBRARY_LIBS) $(shell $(PKG_CONFIG) --libs cmocka)

# For tools and libraries that outlast a build.
CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/flappy

NPM_PACKAGES := node_modules/.package-lock.json

.PHONY: all run setup libraries clean help
.DELETE_ON_ERROR:

all: $(BUILD)/flappy$(EXE) $(BUILD)/libcollide.a ## Build the game and the collision library

run: all ## Build, then play; ARGS='--preset moon' passes options on
	$(BUILD)/flappy $(ARGS)

setup: ## Install the packages that are missing, if any
	@CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' tools/setup.sh

clean: ## Remove everything that was built
	rm -rf $(BUILD)

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' Makefile mk/*.mk | \
		awk -F'|' '{ printf "  make %-17s %s\n", $$1, $$2 }'

# With -j too, nothing is compiled until setup has finished.
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))

libraries: $(AFTER_SETUP)
	@PKG_CONFIG='$(PKG_CONFIG)' tools/setup.sh --check $(LIBRARIES)

$(NPM_PACKAGES): package-lock.json
	@command -v npm >/dev/null || tools/setup.sh --apt npm
	npm ci

$(BUILD)/flappy$(EXE): $(BUILD)/src/main.o $(ARCHIVES)
	$(LINK) -o $@ $^ $(LIBRARY_LIBS)

$(BUILD)/libcollide.a: $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(PLAIN_SOURCES),$(COLLIDE_SOURCES)))
$(BUILD)/libgame.a: $(GAME_SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/embedded.o
$(ARCHIVES):
	@rm -f $@
	@$(AR) rcs $@ $^

# The collision library needs nothing but a C compiler. When the game is wanted too, it waits, so
# that a missing library is the first thing that make says.
WANTS_GAME := $(filter all run install,$(or $(MAKECMDGOALS),all))
$(BUILD)/src/collide/%.o: src/collide/%.c | $(AFTER_SETUP) $(if $(WANTS_GAME),libraries)
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(COMPILE) -c -o $@ $<

$(BUILD)/%.o: %.c | libraries
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(COMPILE) $(LIBRARY_CFLAGS) -c -o $@ $<

$(BUILD)/embedded.o: $(BUILD)/embedded.c | libraries
	@echo "  CC $<"
	@$(COMPILE) -c -o $@ $<

# A file in mk/ embeds a generated file by making it a prerequisite of this one.
$(BUILD)/embedded.c: tools/embed.sh $(ASSETS) $(wildcard assets/*/.)
	@mkdir -p $(@D)
	@tools/embed.sh $(filter-out tools/% %/.,$^) >$@

include $(sort $(wildcard mk/*.mk))
-include $(wildcard $(addprefix $(BUILD)/,*.d */*.d */*/*.d */*/*/*.d src/*/*/*/*.d))
