.PHONY: play site messages test test-all test-exhaustive lint lint-python lint-scripts format test-scripts test-unit test-page test-package test-browsers bench screenshots setup chromium prerequisites

PYTHON ?= python3
BIN := .venv/bin
NPM_BIN := node_modules/.bin
INSTALLED := .venv/.installed node_modules/.installed
STAMPS := game/atlas/stamps.json
FONTS := game/atlas/fonts/fraunces-600.woff2
CATALOGUES := $(patsubst %.po,%.mo,$(wildcard game/language/*/messages.po))
EVERYDAY := not exhaustive and not package and not other_browsers
# Makes two targets at a time. From GNU Make 4, each one's output is printed whole when it ends.
SIDE_BY_SIDE := GNUMAKEFLAGS=--output-sync $(MAKE) --no-print-directory -j 2

# Without cached bytecode, every Python that is started here would compile all that it imports again.
unexport PYTHONDONTWRITEBYTECODE

play: site
	$(BIN)/regnal serve $(if $(PORT),--port $(PORT))

# QUICK=1 leaves out the snapshot, which only speeds up later starts.
site: setup
	$(BIN)/python -m tools.site $(if $(QUICK),--quick)

test:
	+@$(SIDE_BY_SIDE) lint site test-scripts
	@$(MAKE) --no-print-directory test-unit test-page

test-all: test
	@$(MAKE) --no-print-directory test-exhaustive

lint: lint-python lint-scripts

lint-python: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/vulture
	$(BIN)/python -m tools.messages check

lint-scripts: setup
	$(NPM_BIN)/biome check .
	$(NPM_BIN)/tsc
	$(NPM_BIN)/knip --no-progress
	node tools/safari/check.js

format: setup
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	$(NPM_BIN)/biome check --write .

# Brings every catalogue up to date with the source. NEW=fr begins one.
messages: $(INSTALLED)
	$(BIN)/python -m tools.messages update $(NEW)

test-scripts: setup
	node --test --test-reporter=dot tests/scripts/*.test.js

test-unit: setup
	$(BIN)/pytest -q -n 2 --dist worksteal -m '$(EVERYDAY)' --ignore tests/browser

test-page: chromium
	$(BIN)/pytest -q -n 3 --dist worksteal -m '$(EVERYDAY)' tests/browser

test-exhaustive: chromium
	$(BIN)/pytest -q -n 3 --dist worksteal -m exhaustive

test-package: chromium
	$(BIN)/pytest -q -m package tests/browser

# Needs WebKitWebDriver, Firefox and geckodriver: see docs/publishing.md.
test-browsers: setup
	$(BIN)/pytest -q -m other_browsers tests/browser

# For example: make bench BENCH="--rows start tap --runs 3"
bench: site chromium
	$(BIN)/python -m tools.bench $(BENCH)

screenshots: site chromium
	$(BIN)/python -m tools.screenshots

chromium: setup
	@$(BIN)/python -m tools.chromium

setup: $(INSTALLED) $(STAMPS) $(FONTS) $(CATALOGUES)

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Regnal needs Python 3.11 or later as $(PYTHON)." >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null \
		|| { echo "Regnal needs Python's venv module (on Debian and Ubuntu, python3-venv)." >&2; exit 1; }
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null && command -v npm >/dev/null \
		|| { echo "Regnal needs Node 20 or later, with npm." >&2; exit 1; }

.venv/.installed: pyproject.toml | prerequisites
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --no-compile --disable-pip-version-check -e '.[dev]'
	touch $@

node_modules/.installed: package-lock.json | prerequisites
	npm ci --no-audit --no-fund --ignore-scripts
	touch $@

game/atlas/stamps.json: tools/stamps.py game/atlas/stamping/catalogue.py node_modules/.installed | .venv/.installed
	$(BIN)/python -m tools.stamps

$(FONTS): tools/site/fonts.py $(wildcard game/atlas/rendering/papers/*.py) node_modules/.installed | .venv/.installed
	$(BIN)/python -m tools.site.fonts

game/language/%/messages.mo: game/language/%/messages.po | .venv/.installed
	$(BIN)/python -m tools.messages compile $*
