# The lessons show real code, which is cut from these sources and embedded in the program.

LISTED_SOURCES := $(sort $(wildcard src/collide/*.h)) $(PLAIN_SOURCES) \
	$(addprefix src/lessons/topics/,traffic.c objects.c timestep.c)

$(BUILD)/listings/functions.txt: tools/listings.sh $(LISTED_SOURCES)
	@mkdir -p $(@D)
	@tools/listings.sh $(LISTED_SOURCES) >$@

$(BUILD)/embedded.c: $(BUILD)/listings/functions.txt
