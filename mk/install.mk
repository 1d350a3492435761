# Installing and packaging. PREFIX is where the files will be used from, and DESTDIR a folder to
# stage them in.

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)

# The manual is installed with every file or folder that it links to, source code too, and keeps
# the layout that it has here, so that its links all work.
LINKS := $(shell tools/links.sh *.md docs/*.md | sed 's/.* //; s/[\#].*//')
LINKED := $(wildcard $(patsubst /%,%,$(abspath $(LINKS:%=/%))))
MANUAL := $(sort $(shell find *.md LICENSE docs $(LINKED) -type f ! -name '.*'))

# Each is MODE:SOURCE:FOLDER, with the folder under PREFIX.
INSTALLED = 755:$(BUILD)/flappy:bin \
	644:$(BUILD)/libcollide.a:lib \
	644:$(BUILD)/collide.pc:lib/pkgconfig \
	644:include/collide/collide.h:include/collide \
	644:packaging/linux/flappy.desktop:share/applications \
	644:$(BUILD)/flappy.svg:share/icons/hicolor/scalable/apps \
	644:$(BUILD)/flappy.6:share/man/man6 \
	644:$(BUILD)/copyright:share/doc/flappy \
	$(foreach file,$(MANUAL),644:$(file):$(patsubst %/$(notdir $(file)),%,share/doc/flappy/$(file)))

part = $(word $(1),$(subst :, ,$(2)))
installed_folder = $(ROOT)/$(call part,3,$(1))
installed_path = $(call installed_folder,$(1))/$(notdir $(call part,2,$(1)))

define install_one
	@install -d "$(call installed_folder,$(1))"
	install -m $(call part,1,$(1)) $(call part,2,$(1)) "$(call installed_path,$(1))"

endef

.PHONY: install uninstall dist test-install test-bare

install: $(foreach file,$(INSTALLED),$(call part,2,$(file))) ## Install under PREFIX (/usr/local)
	$(foreach file,$(INSTALLED),$(call install_one,$(file)))

uninstall: ## Remove what install put there
	rm -f $(foreach file,$(INSTALLED),"$(call installed_path,$(file))")
	@find "$(ROOT)/include/collide" "$(ROOT)/share/doc/flappy" -type d -empty -delete \
		2>/dev/null || true

dist: all ## Make a tarball of the last commit, and a Debian package
	@tools/setup.sh --apt dpkg-dev
	git archive --prefix=flappy-$(VERSION)/ -o $(BUILD)/flappy-$(VERSION).tar.gz HEAD
	@+tools/deb.sh $(BUILD) $(VERSION)

test-install: all ## Install in every way, and use what was installed
	@tools/setup.sh --apt git dpkg-dev lintian desktop-file-utils man-db xvfb xauth
	@+tests/run.sh tests/install/install.sh

test-bare: ## Try the README's commands on a new Debian root with only git and make; needs root
	@tools/setup.sh --apt debootstrap
	@tests/install/bare.sh

# The bird, in the middle of a square.
$(BUILD)/flappy.svg: assets/sprites/bird-level.svg
	@mkdir -p $(@D)
	@sed '1s/width=.*>/width="256" height="256" viewBox="-1 -6 36 36">/' $< >$@

$(BUILD)/flappy.6: $(BUILD)/flappy tools/manual.sh packaging/linux/flappy.6.in
	@tools/manual.sh $(BUILD)/flappy >$@

$(BUILD)/copyright: LICENSE assets/fonts/OFL.txt
	@mkdir -p $(@D)
	@{ cat LICENSE; printf '\nThe fonts inside the program:\n\n'; cat assets/fonts/OFL.txt; } >$@

$(BUILD)/collide.pc: packaging/linux/collide.pc.in Makefile
	@mkdir -p $(@D)
	@sed 's/@VERSION@/$(VERSION)/' $< >$@
