# Formatting, static analysis and strict warnings. FILES='a.c b.h' narrows them for C.

FILES ?= $(shell find $(wildcard src include tests bench tools assets docs) \
	-name '*.[ch]' -o -name '*.cpp')
SCRIPTS = .ci/run $(shell find $(wildcard tools tests bench) -name '*.sh')
JAVASCRIPT := eslint.config.mjs src/classroom packaging assets/exercises tests bench
PRETTIER = npx prettier --log-level warn '{$(LAB),packaging/site,tests/lab,bench/lab}/**/*.{ts,mjs,js,css}'
PYTHON = $(wildcard $(LAB)/languages/python/*.py) assets/exercises/shapes.py assets/exercises/answers.py
ACTIONLINT := $(CACHE)/actionlint/bin/actionlint

# Code for another system is analysed with that system's headers.
WINDOWS_ONLY := $(wildcard src/platform/windows/*.c) tests/ports/relay.c
WEB_ONLY := $(shell find src/platform/web src/classroom/lab -name '*.c')
TIDY_FILES = $(filter-out $(WINDOWS_ONLY) $(WEB_ONLY),$(filter %.c %.cpp,$(FILES)))

.PHONY: format format-pages lint lint-pages tidy warnings clang-warnings

format: ## Reformat the C code in place
	@clang-format -i $(FILES)

format-pages: $(NPM_PACKAGES) ## Reformat the pages' TypeScript and CSS in place
	@$(PRETTIER) --write

$(ACTIONLINT):
	@tools/setup.sh --conda $(@:/bin/actionlint=) actionlint

lint: tidy ## Run clang-format, clang-tidy and shellcheck
	@clang-format --dry-run --Werror $(FILES)
	@shellcheck -x $(SCRIPTS)
	@tools/type-names.sh
	@tools/layers.sh

lint-pages: $(NPM_PACKAGES) port-sources $(ACTIONLINT) ## Run the linters and type checker on the web pages' code
	@tools/setup.sh --apt emscripten clang-tidy flake8 mypy
	@npx eslint $(JAVASCRIPT)
	@$(PRETTIER) --check
	@npx tsc --project $(LAB)
	@npx tsc --project packaging/web
	@flake8 --max-line-length 100 --extend-ignore E203 $(PYTHON)
	@flake8 --builtins TODO --extend-ignore F401 assets/exercises/ex*.py
	@mypy --strict --no-error-summary --cache-dir $(BUILD)/mypy-lab $(PYTHON)
	@$(ACTIONLINT) .github/workflows/*
	@clang-tidy --quiet $(WEB_ONLY) -- --target=wasm32-unknown-emscripten \
		--sysroot=/usr/share/emscripten/cache/sysroot $(SOURCE_FLAGS) $(LAB_WARNINGS) -Werror \
		$(PORT_HEADERS) -fno-caret-diagnostics

tidy: $(TIDY_FILES:%=tidy/%)

tidy/%.c:
	@echo "  TIDY $*.c"
	@clang-tidy --quiet $*.c -- $(SOURCE_FLAGS) -Itests -Iassets/exercises $(LIBRARY_CFLAGS) \
		-fno-caret-diagnostics

tidy/%.cpp:
	@echo "  TIDY $*.cpp"
	@clang-tidy --quiet $*.cpp -- -std=c++17 -Iinclude -Isrc -fno-caret-diagnostics

# Some of gcc's warnings come from its optimiser, so it must build. clang's come from reading alone.
warnings: clang-warnings ## Compile with gcc and with clang, every warning an error
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/gcc CC=gcc CFLAGS='-O2 -Werror' all

clang-warnings:
	@clang -fsyntax-only -Werror $(SOURCE_FLAGS) $(WARNINGS) $(LIBRARY_CFLAGS) src/main.c \
		$(sort $(GAME_SOURCES) $(COLLIDE_SOURCES))
