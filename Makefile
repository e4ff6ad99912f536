PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench samples commands translations

demo: .venv/installed
	$(BIN)/scatterkit score samples/round3.xlsx

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# PAIRS=FOLDER also measures matching and names; docs/figures.md describes its files.
bench: .venv/installed-dev
	$(BIN)/python -m compileall -q scatterkit
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/printing.py
	$(BIN)/python benchmarks/seating.py
	$(if $(PAIRS),$(BIN)/python benchmarks/matching.py "$(PAIRS)")
	$(if $(PAIRS),$(BIN)/python benchmarks/aliases.py "$(PAIRS)")
	$(if $(PAIRS),$(BIN)/python benchmarks/names.py "$(PAIRS)")

samples: .venv/installed
	$(BIN)/python scripts/make_samples.py

commands: .venv/installed
	$(BIN)/python scripts/command_reference.py > docs/commands.md

# NEW=CODE also starts a catalogue for that language.
translations: .venv/installed-dev
	$(BIN)/python scripts/translations.py $(NEW)

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
