# The large samples behind the figures in docs/fairness.md. The unit tests fly small ones.

.PHONY: bench-fairness bench-rescue

bench-fairness: $(BUILD)/bench/fairness ## Fly thousands of courses (minutes); ONLY=presets picks a part
	@$< $(ONLY)

bench-rescue: $(BUILD)/bench/rescue ## Check the rescues of 2,000 runs by brute force, and time them
	@$<

$(BUILD)/bench/fairness.o $(BUILD)/bench/rescue.o: SOURCE_FLAGS += -Itests

$(BUILD)/bench/fairness $(BUILD)/bench/rescue: %: %.o \
		$(addprefix $(BUILD)/tests/support/,sample.o witness.o second_opinion.o) $(ARCHIVES)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)
