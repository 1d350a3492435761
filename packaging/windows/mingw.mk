# What the Makefile does differently with a MinGW-w64 compiler, in MSYS2 or across from Linux.

PLATFORM := windows desktop
EXE := .exe
WINDRES ?= windres

SOURCE_FLAGS += $(WINDOWS_FLAGS)
# mingw-w64's own isfinite sets off this warning.
WARNINGS += -Wno-float-conversion
# Windows gives a program 1 MiB of stack unless it asks. Linux gives 8.
LINK += -Wl,--stack,8388608

# SDL would supply its own main, for a program without a console.
LIBRARY_CFLAGS += -Umain
LIBRARY_LIBS = -lshell32 \
	$(filter-out -lmingw32 -lSDL2main -mwindows,$(shell $(PKG_CONFIG) --libs $(LIBRARIES)))

# The version, the manifest and, if ICON names one, an icon.
$(BUILD)/flappy.exe: $(BUILD)/resources.o
$(BUILD)/resources.o: packaging/windows/flappy.rc packaging/windows/flappy.manifest $(ICON) Makefile
	@mkdir -p $(@D)
	@$(WINDRES) -I $(<D) $(if $(ICON),-DHAS_ICON -I $(dir $(ICON))) -DVERSION=$(VERSION) \
		-DVERSION_NUMBERS=$(shell echo $(VERSION) | tr . ,) $< $@
