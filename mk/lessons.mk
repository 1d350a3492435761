# The lessons show real code, which is cut from these sources and embedded in the program.

TRANSLATIONS := $(addprefix src/classroom/lessons/listings/collide.,py mjs)
LISTED_SOURCES := $(sort $(wildcard src/collide/*.h)) $(PLAIN_SOURCES) \
	$(addprefix src/classroom/lessons/listings/loops.,h c) $(TRANSLATIONS)
LISTINGS := $(BUILD)/listings/functions.txt

$(LISTINGS): tools/listings.sh $(LISTED_SOURCES)
	@mkdir -p $(@D)
	@tools/listings.sh $(LISTED_SOURCES) >$@

$(BUILD)/embedded.c: $(LISTINGS)

.PHONY: test-listings

test-listings: $(LISTINGS) $(BUILD)/tests/listings/cases ## Run the lessons' Python and JavaScript against the library
	@tools/setup.sh --apt python3 flake8 mypy nodejs
	flake8 --max-line-length 100 $(filter %.py,$(TRANSLATIONS)) tests/listings/run.py
	mypy --strict --cache-dir $(BUILD)/mypy $(filter %.py,$(TRANSLATIONS))
	$(BUILD)/tests/listings/cases >$(BUILD)/listings/cases.jsonl
	python3 tests/listings/run.py $(LISTINGS) $(BUILD)/listings/cases.jsonl
	node tests/listings/run.mjs $(LISTINGS) $(BUILD)/listings/cases.jsonl

$(BUILD)/tests/listings/cases: $(BUILD)/tests/listings/cases.o $(BUILD)/tests/support/lattice.o $(ARCHIVES)
	@$(LINK) -o $@ $^ $(TEST_LIBS)
