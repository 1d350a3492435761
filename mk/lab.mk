# The lab: for each language, one HTML file with an editor, an engine, the checker and the game.
# See docs/lab.md.
# Its game is the one that `make web` builds, and its checker is linked from the same objects.

LAB := src/classroom/lab
LAB_BUILD = $(BUILD)/lab
LAB_PAGE = $(BUILD)/flappy-lab.html
LAB_PAGES = $(LAB_PAGE) $(BUILD)/flappy-lab-python.html $(BUILD)/flappy-lab-javascript.html
# What is exported to the page has no header.
LAB_WARNINGS := $(WARNINGS) -Wno-missing-prototypes
LAB_SOURCES := $(shell find $(LAB) -type f)

.PHONY: lab test-lab bench-lab

lab: web ## Build the lab, where students write C, Python or JavaScript: one HTML file for each
	@+$(MAKE) --no-print-directory $(LAB_PAGES)

$(LAB_BUILD)/c/llvm.core.wasm.gz: $(LAB)/languages/c/pack-compiler.mjs $(NPM_PACKAGES)
	node $< $(@D)

.SECONDEXPANSION:
.PRECIOUS: $(LAB_BUILD)/%/engine.wasm.gz
$(LAB_BUILD)/%/engine.wasm.gz: $$(wildcard $(LAB)/languages/$$*/*) $(LAB)/engine/freeze.mjs \
		$(LAB)/engine/mailbox.json $(wildcard assets/exercises/shapes.*) $(NPM_PACKAGES)
	node $(LAB)/languages/$*/freeze.mjs $(@D)

# Asyncify is for checker/pauses.ts.
$(LAB_BUILD)/checker.wasm: $(wildcard $(LAB)/glue/checker/*) $(BUILD)/web/libgame.a \
		$(BUILD)/web/libcollide.a
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@emcc $(SOURCE_FLAGS) $(LAB_WARNINGS) $(EXACT_MATH) -O2 --no-entry \
		-sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB \
		-sEXPORTED_FUNCTIONS=_malloc,_free --js-library $(filter %.js,$^) \
		-o $@ $(filter %.c %.a,$^) $(PORT_CACHE)/web/libraries.a
	@wasm-opt $@ -O --asyncify --pass-arg=asyncify-imports@lab.page_compile,lab.page_call -o $@

# Its licences are in the lab's own list.
$(LAB_BUILD)/game.html: $(BUILD)/web/flappy.js $(LAB)/glue/frame.js $(BUILD)/flappy.svg \
		$(wildcard packaging/web/*)
	@mkdir -p $(@D)
	cat $(wordlist 1,2,$^) >$(@D)/framed.js
	tools/ports/page.sh $(BUILD)/flappy.svg $(@D)/framed.js /dev/null >$@

$(LAB_BUILD)/LICENCES.txt: $(BUILD)/web/LICENCES.txt
	@mkdir -p $(@D)
	@cp $< $@

LAB_PARTS = $(LAB_SOURCES) $(ASSETS) $(addprefix $(LAB_BUILD)/,checker.wasm game.html LICENCES.txt)

$(LAB_PAGE): $(LAB_PARTS) $(LAB_BUILD)/c/llvm.core.wasm.gz
	node $(LAB)/build.mjs $(LAB_BUILD) c $@

$(BUILD)/flappy-lab-%.html: $(LAB_PARTS) $(LAB_BUILD)/%/engine.wasm.gz
	node $(LAB)/build.mjs $(LAB_BUILD) $* $@

test-lab: all site ## Test the lab in each of BROWSERS; takes ONLY too
	@tools/setup.sh --apt zip unzip
	$(call in_each_browser,$(LAB_PAGE),tests/lab/test-*.mjs)

bench-lab: lab ## Measure each lab's size, waits and memory; CHECKS=20 and LANGUAGES=c are quicker
	@tools/setup.sh --apt $(firstword $(BROWSERS))
	@$(PORT_TESTS) PAGE=$(abspath $(LAB_PAGE)) BROWSER=$(firstword $(BROWSERS)) \
		node bench/lab/cost.mjs
