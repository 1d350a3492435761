# The same flaps must give the same run everywhere, or replays would not verify. One program that
# needs no library is built in several ways, and each build must print the pinned hashes.

PINS := tests/determinism/pins.txt
PIN_SOURCES := tests/determinism/pins.c tests/support/sample.c $(COLLIDE_SOURCES) \
	$(filter-out %/survival.c,$(wildcard src/sim/*.c src/sim/*/*.c src/pilot/*.c)) \
	src/settings/settings.c src/settings/table.c \
	src/base/error.c src/base/random.c src/base/text.c
PIN_HEADERS := $(wildcard include/*/*.h src/*/*.h src/*/*/*.h) tests/support/sample.h

# Follows a compiler and its flags.
PIN_ARGUMENTS = $(SOURCE_FLAGS) -Itests $(EXACT_MATH) $(PIN_SOURCES) -lm

PIN_CC_gcc-O0 := gcc -O0
PIN_CC_gcc-O2 := gcc -O2
PIN_CC_clang-O2 := clang -O2
PIN_CC_gcc-fma := gcc -O3 -mfma
PIN_CC_clang-fma := clang -O3 -mfma
PIN_CC_arm := aarch64-linux-gnu-gcc -O2 -static
PIN_RUNNER_arm := qemu-aarch64

HAS_FMA := $(shell grep -qsw fma /proc/cpuinfo && echo yes)
PIN_BUILDS := gcc-O0 gcc-O2 clang-O2 $(if $(HAS_FMA),gcc-fma clang-fma) arm

.PHONY: test-determinism pins pin-tools
.PRECIOUS: $(BUILD)/pins/%

test-determinism: $(PIN_BUILDS:%=check-pins/%) ## Compare runs across compilers, flags and CPUs
	@$(if $(HAS_FMA),,echo "skipped the -mfma builds: this CPU cannot run them")

pins: $(BUILD)/pins/gcc-O2 ## Pin the hashes anew, after changing the physics or autopilot on purpose
	$< >$(PINS)

check-pins/%: $(BUILD)/pins/%
	@$(PIN_RUNNER_$*) $< >$<.txt
	@cmp $(PINS) $<.txt
	@echo "ok $*"

$(BUILD)/pins/%: $(PIN_SOURCES) $(PIN_HEADERS) | pin-tools
	@mkdir -p $(@D)
	@$(PIN_CC_$*) $(PIN_ARGUMENTS) -o $@

pin-tools:
	@tools/setup.sh --apt gcc clang gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
