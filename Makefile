PYTHON ?= python3
BIN := .venv/bin

.PHONY: kit test lint

kit: .venv/.installed
	$(BIN)/ptwgen build $(MAP)

test: .venv/.installed-dev
	$(BIN)/pytest -n auto

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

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
