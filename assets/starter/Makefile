# `make` builds ./flappy, and `make run` builds it and plays.
# It needs SDL2, SDL2_image and SDL2_ttf. On Debian or Ubuntu:
#     sudo apt-get install gcc make pkg-config libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev

CFLAGS ?= -O2 -g -Wall -Wextra
LIBRARIES = sdl2 SDL2_image SDL2_ttf

flappy: flappy.c Makefile
	@pkg-config --print-errors --exists $(LIBRARIES)
	$(CC) -std=c11 $(CFLAGS) flappy.c -o flappy $$(pkg-config --cflags --libs $(LIBRARIES)) -lm

run: flappy
	./flappy

clean:
	rm -f flappy

.PHONY: run clean
