# The checker under other compilers, and its benchmarks.

# Debian has gcc 12 and clang 14. The newer two come from conda-forge, and are kept between builds.
NEW_COMPILERS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/flappy/gcc-15-clang-20
STUDENTS ?= 30 300
ANSWERS ?= tests/answers/slips.txt

.PHONY: test-compilers bench-class bench-hints

test-compilers: all $(NEW_COMPILERS)/bin/clang-20 ## Check that gcc 12 and 15 and clang 14 and 20 give the same marks
	@tools/setup.sh --apt gcc-12 clang-14
	@FLAPPY=$(abspath $(BUILD))/flappy \
		COMPILERS='gcc-12 clang-14 $(NEW_COMPILERS)/bin/gcc $(NEW_COMPILERS)/bin/clang-20' \
		tests/run.sh tests/compilers/same_marks.sh

$(NEW_COMPILERS)/bin/clang-20:
	@tools/setup.sh --conda $(NEW_COMPILERS) gcc=15 clang=20

bench-class: all ## Time the marking of classes of STUDENTS='30 300', with two mistakes each
	@tools/setup.sh --apt zip
	@bench/checker/class.sh $(abspath $(BUILD))/flappy $(STUDENTS)

bench-hints: all ## Count how many of the wrong answers in ANSWERS=file get a name or a line
	@bench/checker/hints.sh $(abspath $(BUILD))/flappy $(ANSWERS)
