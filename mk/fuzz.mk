# Each tests/fuzz/NAME.c hands libFuzzer's bytes to a parser. It starts from the files in
# tests/fuzz/NAME, or from the fixtures if there is no such folder.

FUZZERS = $(patsubst tests/fuzz/%.c,fuzz/%,$(call picked,$(wildcard tests/fuzz/*.c)))
FUZZ_SECONDS ?= 60
FUZZ_LIMIT = -max_total_time=$(FUZZ_SECONDS)

.PHONY: fuzz test-fuzz
.SECONDARY: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/fuzz/*.c))

fuzz: ## Fuzz every parser with libFuzzer, for FUZZ_SECONDS each; takes ONLY too
	@tools/setup.sh --apt clang libclang-rt-dev
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link $(SANITIZERS)' $(FUZZERS)

# Learning from comparisons is off, because some are of addresses, which differ from run to run.
test-fuzz: ## Fuzz them briefly, from a fixed seed
	@rm -rf $(BUILD)/fuzz/corpus
	@$(MAKE) --no-print-directory fuzz FUZZ_LIMIT='-seed=1 -runs=3000 -use_cmp=0 -reload=0'

# The screens parse nothing, and would double the time that the build takes.
UNFUZZED := $(addprefix src/,$(addsuffix /%,cli game ui pilot classroom/lessons classroom/worksheet))
$(BUILD)/libparsers.a: $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(UNFUZZED),$(GAME_SOURCES))) \
		$(addprefix $(BUILD)/,embedded.o src/cli/args.o src/ui/actions.o src/ui/rebinding.o)
	@rm -f $@
	@$(AR) rcs $@ $^

fuzz/%: $(BUILD)/tests/fuzz/%.o $(BUILD)/libparsers.a $(BUILD)/libcollide.a
	@$(LINK) -fsanitize=fuzzer -o $(BUILD)/$* $^ $(LIBRARY_LIBS)
	@mkdir -p $(BUILD)/corpus/$*
	@cd $(BUILD) && ./$* $(FUZZ_LIMIT) -max_len=4096 -timeout=60 corpus/$* \
		$(abspath $(or $(wildcard tests/fuzz/$*),tests/fixtures)) >$*.log 2>&1 || \
		{ tail -n 60 $*.log; exit 1; }
	@echo "ok    $@: $$(grep -a DONE $(BUILD)/$*.log)"
