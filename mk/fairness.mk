# The large samples behind the figures in docs/fairness.md. The unit tests fly small ones.

.PHONY: bench-fairness

bench-fairness: $(BUILD)/bench/fairness ## Fly thousands of courses (minutes); ONLY=presets picks a part
	@$< $(ONLY)

$(BUILD)/bench/fairness.o: SOURCE_FLAGS += -Itests

$(BUILD)/bench/fairness: $(BUILD)/bench/fairness.o $(BUILD)/tests/support/sample.o \
		$(BUILD)/tests/support/witness.o $(ARCHIVES)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)
