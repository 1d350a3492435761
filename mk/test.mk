# Tests. Each tests/unit/test_*.c is a cmocka program, linked with the helpers in tests/support.
# Each tests/cli/*.sh drives the built program, and each tests/window/*.sh its real window.

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/test_*.c))
TEST_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

# The tests that have ONLY in their name. tests/run.sh fails if that leaves none.
picked = $(if $(ONLY),$(foreach test,$(1),$(if $(findstring $(ONLY),$(notdir $(test))),$(test))),$(1))

.PHONY: test test-all test-unit test-cli test-window test-sanitized test-libraries
.SECONDARY: $(UNIT_TESTS:=.o) $(TEST_SUPPORT)

test: all $(UNIT_TESTS) ## Run the unit, command and real-window tests
	@$(MAKE) --no-print-directory -j1 test-unit test-cli test-window

ALL_TESTS := sanitized listings determinism compilers install fuzz web lab

test-all: ## Run every other test: sanitizers, other compilers, packages, fuzzers and the pages
	@tools/setup.sh --conda
	@for part in $(ALL_TESTS); do \
		start=$$(date +%s); \
		$(MAKE) --no-print-directory test-$$part || exit 1; \
		echo "== test-$$part: $$(($$(date +%s) - start)) s"; \
	done

test-unit: $(call picked,$(UNIT_TESTS)) ## Run the cmocka tests; ONLY=world picks those with that in their name
	@tests/run.sh $^

test-cli: all ## Run the tests of the commands; takes ONLY too
	@FLAPPY=$(abspath $(BUILD))/flappy tests/run.sh $(call picked,$(wildcard tests/cli/*.sh))

# One at a time, because a stalled frame pauses the game.
test-window: all ## Play the real window under Xvfb; takes ONLY too
	@JOBS=1 FLAPPY=$(abspath $(BUILD))/flappy tests/run.sh \
		$(call picked,$(wildcard tests/window/*.sh))

test-sanitized: ## Run the unit and command tests under AddressSanitizer and UBSan
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZERS)' \
		test-unit test-cli

test-libraries: $(AFTER_SETUP)
	@PKG_CONFIG='$(PKG_CONFIG)' tools/setup.sh --check cmocka

$(UNIT_TESTS:=.o) $(TEST_SUPPORT): | test-libraries
$(BUILD)/tests/%.o: SOURCE_FLAGS += -Itests $(shell $(PKG_CONFIG) --cflags cmocka)
$(BUILD)/tests/%.o: WARNINGS := -Wall -Wextra -Wno-unused-parameter

$(UNIT_TESTS): %: %.o $(TEST_SUPPORT) $(ARCHIVES)
	@$(LINK) -o $@ $^ $(TEST_LIBS)
