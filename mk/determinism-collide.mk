# The collision library must give the same answers from each compiler and processor. The builds are
# those of mk/determinism.mk.

ANSWERS := $(BUILD)/collide-answers
ANSWER_SOURCES := tests/determinism/collide.c src/base/random.c $(wildcard src/collide/*/*.c)

.PHONY: test-collide-answers

test-determinism: test-collide-answers

test-collide-answers: $(addprefix $(ANSWERS)/,gcc-O2.txt clang-O2.txt arm.txt)
	@for answers in $^; do cmp $< $$answers || exit 1; done
	@echo "ok the collision library's answers"

$(ANSWERS)/%.txt: $(ANSWER_SOURCES) $(wildcard include/*/*.h src/collide/*/*.h) | pin-tools
	@mkdir -p $(@D)
	@$(PIN_CC_$*) $(SOURCE_FLAGS) $(EXACT_MATH) $(ANSWER_SOURCES) -lm -o $(basename $@)
	@$(PIN_RUNNER_$*) $(basename $@) >$@
