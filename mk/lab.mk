# The lab: one HTML file with an editor, clang, the checker and the game. See docs/lab.md.
# Its game is the one that `make web` builds, and its checker is linked from the same objects.

LAB := src/classroom/lab
LAB_BUILD = $(BUILD)/lab
LAB_PAGE = $(BUILD)/flappy-lab.html
# What is exported to the page has no header.
LAB_WARNINGS := $(WARNINGS) -Wno-missing-prototypes
LAB_SOURCES := $(shell find $(LAB) -type f)

.PHONY: lab test-lab bench-lab

lab: web ## Build the lab, where students write C in a browser, as one HTML file
	@+$(MAKE) --no-print-directory $(LAB_PAGE)

$(LAB_BUILD)/compiler/llvm.core.wasm.gz: $(LAB)/pack-compiler.mjs $(NPM_PACKAGES)
	node $< $(@D)

$(LAB_BUILD)/checker.wasm: $(wildcard $(LAB)/glue/checker/*) $(BUILD)/web/libgame.a \
		$(BUILD)/web/libcollide.a
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@emcc $(SOURCE_FLAGS) $(LAB_WARNINGS) $(EXACT_MATH) -O2 --no-entry \
		-sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB \
		-sEXPORTED_FUNCTIONS=_malloc,_free --js-library $(filter %.js,$^) \
		-o $@ $(filter %.c %.a,$^) $(PORT_CACHE)/web/libraries.a

# Its licences are in the lab's own list.
$(LAB_BUILD)/game.html: $(BUILD)/web/flappy.js $(LAB)/glue/frame.js $(BUILD)/flappy.svg \
		$(wildcard packaging/web/*)
	@mkdir -p $(@D)
	cat $(wordlist 1,2,$^) >$(@D)/framed.js
	tools/ports/page.sh $(BUILD)/flappy.svg $(@D)/framed.js /dev/null >$@

$(LAB_PAGE): $(LAB_SOURCES) $(ASSETS) $(addprefix $(LAB_BUILD)/,checker.wasm game.html \
		compiler/llvm.core.wasm.gz)
	@cp $(BUILD)/web/LICENCES.txt $(LAB_BUILD)
	node $(LAB)/build.mjs $(LAB_BUILD) $@

test-lab: all lab ## Test the lab in each of BROWSERS; takes ONLY too
	@tools/setup.sh --apt zip unzip
	$(call in_each_browser,$(LAB_PAGE),tests/lab/test-*.mjs)

bench-lab: lab ## Measure the lab's size, waits and memory; CHECKS=20 is quicker
	@tools/setup.sh --apt $(firstword $(BROWSERS))
	@$(PORT_TESTS) PAGE=$(abspath $(LAB_PAGE)) BROWSER=$(firstword $(BROWSERS)) \
		node bench/lab/cost.mjs
