# The front door. premake5.lua describes the build; this installs what it needs, generates and runs.

CONFIG ?= release
PREFIX ?= /usr/local
SECONDS ?= 60
PORT ?= 8000

.PHONY: all run test unit-test coverage proofs bench fuzz lint format install uninstall package clean
.PHONY: web windows linux run-web ship-test
.NOTPARALLEL:

all:
	@Scripts/need_packages.sh build
	@Scripts/build.sh $(CONFIG)

run:
	@Scripts/need_packages.sh build
	@Scripts/build.sh release basketball
	@Build/bin/basketball --without-display Build/showcase.gif

test: unit-test
	@Tests/EndToEnd/run.sh
	@Tests/Proofs/run.sh

# ONLY=text runs the tests whose file or name contains it.
unit-test:
	@Scripts/need_packages.sh build editor test
	@Scripts/build.sh sanitize flipbook-tests
	@$(if $(ONLY),,Tests/Unit/run.sh) Build/default/Sanitize/flipbook-tests $(ONLY)

coverage:
	@Scripts/need_packages.sh build editor test coverage
	@Scripts/coverage.sh

proofs:
	@Scripts/need_packages.sh build editor test proofs
	@Tests/Proofs/run.sh long

bench:
	@Scripts/need_packages.sh build editor test
	@Scripts/need_entt.sh
	@Scripts/build.sh release flipbook-bench flipbook basketball
	@Build/bin/flipbook-bench $(ONLY)
	@$(if $(ONLY),,PYTHONPATH=Tests/EndToEnd Scripts/python.sh Tests/Bench/game_costs.py)
	@$(if $(ONLY),,Scripts/python.sh Tests/Bench/load_costs.py)

# Runs each target of Tests/Fuzz for SECONDS, or ONLY=name.
fuzz:
	@Scripts/need_packages.sh build editor fuzz
	@Scripts/fuzz.sh $(SECONDS) $(ONLY)

lint:
	@Scripts/need_packages.sh build editor lint
	@Scripts/lint.sh

format:
	@Scripts/need_packages.sh lint
	@Scripts/lint.sh reformat

install:
	@Scripts/need_packages.sh build
	@Scripts/build.sh release flipbook basketball
	@Scripts/install.sh install "$(PREFIX)" "$(DESTDIR)"

uninstall:
	@Scripts/install.sh uninstall "$(PREFIX)" "$(DESTDIR)"

package:
	@Scripts/need_packages.sh build editor package
	@Scripts/build.sh release flipbook basketball
	@Scripts/package.sh

# The basketball game for its players, as a zip in Build/Ship.
web windows linux:
	@Scripts/need_packages.sh build
	@Scripts/build.sh release flipbook
	@Shipping/ship.sh $@ basketball Build/Ship Assets Game/*.c

run-web: web
	@python3 Shipping/serve.py Build/Ship/basketball-web $(PORT)

# Builds and plays all three. ONLY=text runs the tests whose name contains it.
ship-test:
	@Scripts/need_packages.sh build editor test ship-test
	@Tests/Shipping/run.sh $(if $(ONLY),-k "$(ONLY)")

clean:
	rm -rf Build
