# The starter's pictures: the game's own, at twice their size, so that a plain IMG_LoadTexture
# gives a picture that stays sharp in a larger window.

STARTER_PICTURES := day pipe bird-up bird-level bird-down

$(BUILD)/embedded.c: $(STARTER_PICTURES:%=$(BUILD)/starter/%.svg)

# Split at its quotes, the first line has the width as its 4th part and the height as its 6th.
$(BUILD)/starter/%.svg: assets/sprites/%.svg
	@mkdir -p $(@D)
	@awk -F'"' -v OFS='"' 'NR == 1 { $$4 *= 2; $$6 *= 2 } { print }' $< >$@
