# The web site, and all that a user downloads. See docs/install.md.

SITE = $(BUILD)/site
RELEASE = $(BUILD)/release

.PHONY: site release

site: lab ## Build the game, the labs and the manual as one folder for any static host
	@rm -rf $(SITE) && mkdir -p $(SITE)
	cp $(WEB_PAGE) $(SITE)
	node packaging/site/build.mjs $(SITE)
	node $(LAB)/build.mjs $(LAB_BUILD) c $(SITE)/flappy-lab.html parts
	node $(LAB)/build.mjs $(LAB_BUILD) python $(SITE)/flappy-lab-python.html parts
	node $(LAB)/build.mjs $(LAB_BUILD) javascript $(SITE)/flappy-lab-javascript.html parts

release: site windows dist ## Gather all that a user downloads, with its checksums
	@rm -rf $(RELEASE) && mkdir -p $(RELEASE)
	cd $(SITE) && zip -9qr $(abspath $(RELEASE))/flappy-$(VERSION)-site.zip .
	cp $(WEB_PAGE) $(LAB_PAGES) $(WINDOWS_ZIP) $(BUILD)/flappy_$(VERSION)_*.deb $(RELEASE)
	cd $(RELEASE) && sha256sum flappy* >SHA256SUMS
