# The parts of the manual that are made from the program.

FILM := $(BUILD)/film

.PHONY: pictures settings-table key-table test-key-table

pictures: all $(BUILD)/tools/pictures ## Make the manual's pictures again, from the real game
	@tools/setup.sh --apt imagemagick gifsicle
	@rm -rf $(FILM) && mkdir -p $(FILM) docs/pictures
	cd $(FILM) && ../tools/pictures
	$(BUILD)/flappy lesson boxes --page 2 --screenshot $(FILM)/lesson.png
	for still in tuner inspector crash lesson; do \
		convert $(FILM)/$$still.png -strip docs/pictures/$$still.png; done
	convert $(FILM)/frame-020.png $(FILM)/frame-110.png $(FILM)/inspector.png -append \
		+dither -colors 255 -unique-colors $(FILM)/palette.png
	mogrify -format gif +dither -remap $(FILM)/palette.png $(FILM)/frame-*.png
	gifsicle -O3 --delay 5 --loopcount $(FILM)/frame-*.gif -o docs/pictures/play.gif

$(BUILD)/tools/pictures.o: SOURCE_FLAGS += -Itests
$(BUILD)/tools/pictures: $(BUILD)/tools/pictures.o $(RIG) $(ARCHIVES)
	@$(LINK) -o $@ $^ $(TEST_LIBS)

settings-table: all ## Bring the table in docs/tweaking.md up to date with the code
	tools/settings-table.sh $(BUILD)/flappy docs/tweaking.md >$(BUILD)/tweaking.md
	cp $(BUILD)/tweaking.md docs/tweaking.md

key-table: $(BUILD)/playing.md ## Bring the table of keys in docs/playing.md up to date with the code
	cp $< docs/playing.md

test: test-key-table
test-key-table: $(BUILD)/playing.md
	@diff docs/playing.md $< || { echo "The table of keys is out of date: run make key-table" >&2; exit 1; }

$(BUILD)/playing.md: $(BUILD)/tools/key_table docs/playing.md
	@awk '/^\| Action \| Keys/ { skips = 1; while (("$<" | getline row) > 0) print row } \
		!/^\|/ { skips = 0 } !skips' docs/playing.md >$@

$(BUILD)/tools/key_table: $(BUILD)/tools/key_table.o $(ARCHIVES)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)
