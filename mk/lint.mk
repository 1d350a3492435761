# Formatting, static analysis and strict warnings. FILES='a.c b.h' narrows format and tidy.

FILES ?= $(shell find $(wildcard src include tests bench tools assets docs) \
	-name '*.[ch]' -o -name '*.cpp')
SCRIPTS = .ci/run $(shell find $(wildcard tools tests bench) -name '*.sh')

# Code for another system needs that system's headers; mk/ports.mk analyses it with them.
TIDY_FILES = $(filter-out src/platform/windows/% src/platform/web/%,$(filter %.c %.cpp,$(FILES)))

.PHONY: format lint tidy warnings

format: ## Reformat the C code in place
	@clang-format -i $(FILES)

lint: tidy ## Run clang-format, clang-tidy and shellcheck
	@clang-format --dry-run --Werror $(FILES)
	@shellcheck -x $(SCRIPTS)
	@tools/type-names.sh

tidy: $(TIDY_FILES:%=tidy/%)

tidy/%.c:
	@echo "  TIDY $*.c"
	@clang-tidy --quiet $*.c -- $(SOURCE_FLAGS) -Itests -Iassets/exercises $(LIBRARY_CFLAGS) \
		-fno-caret-diagnostics

tidy/%.cpp:
	@echo "  TIDY $*.cpp"
	@clang-tidy --quiet $*.cpp -- -std=c++17 -Iinclude -Isrc -fno-caret-diagnostics

warnings: ## Build with gcc and with clang, every warning an error
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/gcc CC=gcc CFLAGS='-O2 -Werror' all
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/clang CC=clang CFLAGS='-O2 -Werror' all
