# Benchmarks. None of them is part of `make test`.

FRAME_BENCH := $(BUILD)/bench/frame
PROBED := SDL_RenderPresent SDL_CreateTextureFromSurface SDL_Quit malloc calloc

.PHONY: bench bench-frame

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
