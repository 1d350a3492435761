# The lab: one HTML file with an editor, clang, the checker and the game. See docs/lab.md.
# Its checker and its game are linked from what `make web` compiles.

LAB := packaging/lab
LAB_BUILD = $(BUILD)/lab
LAB_PAGE = $(BUILD)/flappy-lab.html
LAB_PACKAGES := $(LAB)/node_modules/.package-lock.json
LAB_TOOLS := $(LAB)/node_modules/.bin
LAB_ARCHIVES = $(BUILD)/web/libgame.a $(BUILD)/web/libcollide.a
# What is exported to the page has no header.
LAB_WARNINGS := $(WARNINGS) -Wno-missing-prototypes
LAB_EMCC = NODE_PATH=/usr/share/nodejs emcc $(SOURCE_FLAGS) $(LAB_WARNINGS) $(EXACT_MATH)

LAB_GAME_GLUE := $(wildcard $(LAB)/glue/game/*.c)
LAB_CHECKER_GLUE := $(wildcard $(LAB)/glue/checker/*)
LAB_SOURCES := $(wildcard $(addprefix $(LAB)/,page.html build.mjs glue/*.c licences/* styles/* \
	src/*.ts src/*/*.ts src/*/*/*.ts))

.PHONY: lab test-lab lint-lab format-lab bench-lab

lab: ## Build the lab, where students write C in a browser, as one HTML file
	@+$(MAKE) --no-print-directory web
	@+$(MAKE) --no-print-directory $(LAB_PAGE)

$(LAB_PACKAGES): $(LAB)/package-lock.json
	@command -v npm >/dev/null || tools/setup.sh --apt npm
	cd $(LAB) && npm ci

$(LAB_BUILD)/compiler/llvm.core.wasm.gz: $(LAB)/pack-compiler.mjs $(LAB_PACKAGES)
	node $< $(@D)

$(LAB_BUILD)/checker.wasm: $(LAB_CHECKER_GLUE) $(LAB_ARCHIVES)
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LAB_EMCC) -O2 --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB \
		-sEXPORTED_FUNCTIONS=_malloc,_free --js-library $(filter %.js,$^) \
		-o $@ $(filter %.c %.a,$^) $(PORT_CACHE)/web/libraries.a

$(LAB_BUILD)/game.js: $(LAB_GAME_GLUE) $(BUILD)/web/src/main.o $(LAB_ARCHIVES) packaging/web/link-options
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LAB_EMCC) -Os @packaging/web/link-options $(PORT_HEADERS) -Wl,--wrap=game_open \
		-o $@ $(filter %.c %.o %.a,$^) $(PORT_CACHE)/web/libraries.a

# Its licences are in the lab's own list.
$(LAB_BUILD)/game.html: $(LAB_BUILD)/game.js $(LAB)/glue/game/frame.js $(BUILD)/flappy.svg \
		$(wildcard packaging/web/*)
	cat $(wordlist 1,2,$^) >$(@D)/framed.js
	tools/ports/page.sh $(BUILD)/flappy.svg $(@D)/framed.js /dev/null >$@

$(LAB_PAGE): $(LAB_SOURCES) $(ASSETS) $(addprefix $(LAB_BUILD)/,checker.wasm game.html \
		compiler/llvm.core.wasm.gz)
	@cp $(BUILD)/web/LICENCES.txt $(LAB_BUILD)
	node $(LAB)/build.mjs $(LAB_BUILD) $@

LAB_SCRIPTS := $(LAB) tests/lab bench/lab
LAB_C := $(wildcard $(LAB)/glue/*.c $(LAB)/glue/*/*.[ch])
LAB_PRETTIER = $(LAB_TOOLS)/prettier --config $(LAB)/.prettierrc --log-level warn \
	$(LAB_SCRIPTS:%='%/**/*.{ts,mjs,js,css}')
IN_BROWSER = $(PORT_TESTS) PAGE=$(abspath $(LAB_PAGE)) NODE_PATH=$(NODE_MODULES)

format-lab: $(LAB_PACKAGES) ## Reformat the lab's code in place
	@$(LAB_PRETTIER) --write
	@clang-format -i $(LAB_C)

lint-lab: $(LAB_PACKAGES) port-sources ## Check the lab's types and format, and run its linters
	@tools/setup.sh --apt emscripten clang-format clang-tidy
	@$(LAB_TOOLS)/tsc --project $(LAB)
	@$(LAB_TOOLS)/eslint --config $(LAB)/eslint.config.mjs $(LAB_SCRIPTS)
	@$(LAB_PRETTIER) --check
	@clang-format --dry-run --Werror $(LAB_C)
	@clang-tidy --quiet $(filter %.c,$(LAB_C)) -- --target=wasm32-unknown-emscripten \
		--sysroot=/usr/share/emscripten/cache/sysroot $(SOURCE_FLAGS) $(LAB_WARNINGS) -Werror \
		$(PORT_HEADERS) -fno-caret-diagnostics

test-lab: all lab $(NODE_MODULES) ## Lint the lab, and test it in each of BROWSERS; takes ONLY too
	@+$(MAKE) --no-print-directory lint-lab
	@tools/setup.sh --apt $(BROWSERS) zip unzip
	@for browser in $(BROWSERS); do \
		echo "In $$browser:"; \
		$(IN_BROWSER) BROWSER=$$browser \
			tests/run.sh $(call picked,$(wildcard tests/lab/test-*.mjs)) || exit 1; \
	done

bench-lab: lab $(NODE_MODULES) ## Measure the lab's size, waits and memory; CHECKS=20 is quicker
	@tools/setup.sh --apt $(firstword $(BROWSERS))
	@$(IN_BROWSER) BROWSER=$(firstword $(BROWSERS)) node bench/lab/cost.mjs
