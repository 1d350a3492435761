# The broad-phase benchmark. Nothing else needs Box2D, Chipmunk or a C++ compiler.

BROAD_PHASE := $(BUILD)/bench/broad_phase
BROAD_PHASE_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard bench/broad_phase/*.c)) \
	$(BROAD_PHASE)/box2d.o

.PHONY: bench-collide bench-collide-peers

bench-collide: $(BROAD_PHASE)/broad_phase ## Race the broad phases with Box2D's and Chipmunk's; RACE='even 10000' picks one
	@$< $(RACE)

bench-collide-peers: $(AFTER_SETUP)
	@if command -v apt-get >/dev/null; then tools/setup.sh --apt g++ libbox2d-dev libchipmunk-dev; fi

$(BROAD_PHASE_OBJECTS): | bench-collide-peers

$(BROAD_PHASE)/box2d.o: bench/broad_phase/box2d.cpp
	@mkdir -p $(@D)
	@echo "  CXX $<"
	@$(CXX) -std=c++17 -Wall -Wextra -Wpedantic -Iinclude -DNDEBUG $(CPPFLAGS) $(CFLAGS) \
		-MMD -MP -c -o $@ $<

$(BROAD_PHASE)/broad_phase: $(BROAD_PHASE_OBJECTS) $(BUILD)/src/base/random.o $(BUILD)/libcollide.a
	@$(CXX) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lbox2d -lchipmunk -lm

# Analysing the benchmark takes the peers' headers too.
$(addprefix tidy/,$(wildcard bench/broad_phase/*.c bench/broad_phase/*.cpp)): | bench-collide-peers
