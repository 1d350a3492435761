# Benchmarks, and the fuzzers. None of them is part of `make test`.

FRAME_BENCH := $(BUILD)/bench/frame
PROBED := SDL_RenderPresent SDL_CreateTextureFromSurface SDL_Quit malloc calloc
FUZZ_SECONDS ?= 60

.PHONY: bench bench-frame fuzz

bench: ## Measure the game's frames and the broad phases, beside their peers
	@$(MAKE) --no-print-directory -j1 bench-frame bench-collide

bench-frame: $(FRAME_BENCH)/game $(FRAME_BENCH)/bare $(FRAME_BENCH)/hour ## Measure the game beside a bare SDL loop
	@bench/frame/run.sh $(FRAME_BENCH)

$(FRAME_BENCH)/game: $(BUILD)/src/main.o $(FRAME_BENCH)/probe.o $(ARCHIVES)
	@$(LINK) -o $@ $^ $(PROBED:%=-Wl,--wrap=%) $(LIBRARY_LIBS)

$(FRAME_BENCH)/bare: $(FRAME_BENCH)/bare.o $(FRAME_BENCH)/probe.o
	@$(LINK) -o $@ $^ $(PROBED:%=-Wl,--wrap=%) $(shell $(PKG_CONFIG) --libs sdl2)

$(FRAME_BENCH)/hour.o: SOURCE_FLAGS += -Itests
$(FRAME_BENCH)/hour: $(FRAME_BENCH)/hour.o $(RIG) $(ARCHIVES)
	@$(LINK) -o $@ $^ $(TEST_LIBS)

fuzz: ## Fuzz the replay, settings and shape parsers with libFuzzer, for FUZZ_SECONDS each
	@tools/setup.sh --apt clang libclang-rt-dev
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link $(SANITIZERS)' \
		$(patsubst tests/fuzz/%.c,fuzz/%,$(wildcard tests/fuzz/*.c))

fuzz/%: $(BUILD)/tests/fuzz/%.o $(ARCHIVES)
	@$(LINK) -fsanitize=fuzzer -o $(BUILD)/$* $^ $(LIBRARY_LIBS)
	@mkdir -p $(BUILD)/corpus/$*
	$(BUILD)/$* -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=20 -verbosity=0 \
		-print_final_stats=1 -artifact_prefix=$(BUILD)/ $(BUILD)/corpus/$* tests/fixtures/v1
