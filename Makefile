PYTHON ?= python3
BIN := .venv/bin

.PHONY: kit test test-platforms lint

kit: .venv/.installed
	$(BIN)/ptwgen build $(MAP)

# Each of the tests' many processes would otherwise compile whatever has changed.
unexport PYTHONDONTWRITEBYTECODE

# Browser tests run afterwards, so that the rest do not starve a page of the cores.
test: .venv/.installed-dev
	$(BIN)/pytest -n auto --dist worksteal -m "not browser" --ignore tests/platforms
	$(BIN)/pytest -n auto --dist loadgroup -m browser tests/web

test-platforms: .venv/.installed-dev
	$(BIN)/pytest -n auto --dist loadscope tests/platforms

lint: .venv/.installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

node_modules/.package-lock.json: package-lock.json
	npm ci --silent

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q ptwgen
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	$(BIN)/python -m compileall -q ptwgen
	touch $@
