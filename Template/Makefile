# make        builds ./game, with hot reload, F1 and F9
# make run    builds it and plays
# make dist   builds Dist/, the folder for players, without those three

CFLAGS ?= -O2 -g -Wall -Wextra
SOURCES = $(wildcard *.c)

# `flipbook new` noted in .flipbook-path where its library is, for when pkg-config does not look there by itself.
PKG_CONFIG = PKG_CONFIG_PATH="$$PKG_CONFIG_PATH:$$(cat .flipbook-path 2>/dev/null)" pkg-config
flags = $(or $(shell $(PKG_CONFIG) --cflags --libs $(1)),$(error pkg-config cannot find $(1). \
	Install Flipbook, and if that is under a PREFIX of your own, put PREFIX/lib/pkgconfig in PKG_CONFIG_PATH))

.PHONY: run dist clean

game: $(SOURCES) $(wildcard *.h) Makefile
	$(CC) -std=c11 $(CFLAGS) $(SOURCES) -o $@ $(LDFLAGS) $(call flags,flipbook-editor)

run: game
	./game

dist:
	rm -rf Dist
	mkdir Dist
	$(CC) -std=c11 $(CFLAGS) -DFOR_PLAYERS $(SOURCES) -o Dist/game $(LDFLAGS) $(call flags,flipbook)
	strip Dist/game
	cp -RL Assets players.txt Dist

clean:
	rm -rf game Dist
