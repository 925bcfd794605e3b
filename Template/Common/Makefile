# make           builds ./game, with hot reload, F1 and F9
# make run       builds it and plays
#
# For players, without those three. See SHIPPING.md.
# make web, make windows, make linux    each write a zip into Ship/
# make run-web   builds for the web, and serves that to this machine
# make dist      builds Dist/, on this system's own libraries

CFLAGS ?= -O2 -g -Wall -Wextra
SOURCES = $(wildcard *.c)
PORT ?= 8000

# Of the zips, and of the program in them. By default this folder's, in the letters that every system takes.
NAME = $(or $(shell basename "$$PWD" | LC_ALL=C sed 's/[^A-Za-z0-9_]\{1,\}/-/g; s/^-//; s/-$$//'),game)

# `flipbook new` noted in .flipbook-path where its library is, for when pkg-config does not look there by itself.
PKG_CONFIG = PKG_CONFIG_PATH="$$PKG_CONFIG_PATH:$$(cat .flipbook-path 2>/dev/null)" pkg-config
flags = $(or $(shell $(PKG_CONFIG) --cflags --libs $(1)),$(error pkg-config cannot find $(1). \
	Install Flipbook, and if that is under a PREFIX of your own, put PREFIX/lib/pkgconfig in PKG_CONFIG_PATH))
SHIPPING = "$$($(PKG_CONFIG) --variable=shipping flipbook | xargs)"

.PHONY: run web windows linux run-web dist clean found

game: $(SOURCES) $(wildcard *.h) Makefile | found
ifeq ($(shell $(PKG_CONFIG) --exists flipbook-editor && echo yes),yes)
	$(CC) -std=c11 $(CFLAGS) $(SOURCES) -o $@ $(LDFLAGS) $(call flags,flipbook-editor)
else
	$(CC) -std=c11 $(CFLAGS) -DNO_EDITOR $(SOURCES) -o $@ $(LDFLAGS) $(call flags,flipbook)
	@echo "This Flipbook has no editor, so F9 does nothing. For one, install Dear ImGui, then Flipbook again."
	@touch -t 200001010000 $@ # out of date, so that the next make looks for the editor again
endif

run: game
	./game

web windows linux: export CFLAGS := $(CFLAGS)
web windows linux: export LDFLAGS := $(LDFLAGS)
web windows linux: found
	@: $(call flags,flipbook)
	@$(PKG_CONFIG) --atleast-version=0.2 flipbook || { echo "The Flipbook in" \
		"$$($(PKG_CONFIG) --variable=prefix flipbook) is too old to ship a game. Install a newer one there," \
		"or put a newer one's lib/pkgconfig in PKG_CONFIG_PATH." >&2; exit 1; }
	@$(SHIPPING)/ship.sh $@ "$(NAME)" Ship Assets $(SOURCES)

run-web: web
	@python3 $(SHIPPING)/serve.py "Ship/$(NAME)-web" $(PORT)

dist: found
	rm -rf Dist
	mkdir Dist
	$(CC) -std=c11 $(CFLAGS) -DFOR_PLAYERS $(SOURCES) -o Dist/game $(LDFLAGS) $(call flags,flipbook)
	strip Dist/game
	cp -RL Assets players.txt Dist

clean:
	rm -rf game Dist Ship

found:
	@home=$$($(PKG_CONFIG) --variable=prefix flipbook 2>/dev/null | xargs); [ -z "$$home" ] || \
	[ -f "$$($(PKG_CONFIG) --variable=libdir flipbook | xargs)/libflipbook.a" ] || { \
		echo "pkg-config says that Flipbook is in $$home, but it has gone. If it was moved, install it again," \
			"or correct the prefix= line of the files in its lib/pkgconfig." >&2; exit 1; }
