PYTHON ?= python3
BIN := .venv/bin
PIP ?= $(BIN)/python -m pip
APP_ENV ?= build/app-env
MODEL = .venv/lib/python*/site-packages/rapidocr/models/PP-OCRv6_rec_small.onnx

.PHONY: demo desk photos test lint bench samples commands translations app

demo: .venv/installed
	$(BIN)/scatterkit score samples/round3.xlsx

# These two work on copies, so the samples stay as they are.
desk: .venv/installed
	test -d build/library-cup || (mkdir -p build && cp -R samples/library-cup build/)
	$(BIN)/scatterkit desk build/library-cup

photos: .venv/installed-dev
	rm -rf build/photo-night && mkdir -p build && cp -R samples/photo-night build/
	$(BIN)/scatterkit scan build/photo-night/photos --model $(MODEL)
	$(BIN)/scatterkit score build/photo-night

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

# PAIRS, FIT and HANDWRITING each name a folder of data; docs/figures.md has their files.
bench: .venv/installed-dev
	$(BIN)/python -m compileall -q scatterkit
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/speed.py --scale
	$(BIN)/python benchmarks/seating.py
	$(BIN)/python benchmarks/slips.py
	$(BIN)/python benchmarks/desk_load.py
	$(BIN)/python benchmarks/rescoring.py
	$(if $(HANDWRITING),$(BIN)/python benchmarks/handwriting.py "$(HANDWRITING)")
	$(if $(HANDWRITING),$(BIN)/python benchmarks/read_out.py "$(HANDWRITING)")
	$(if $(FIT),$(BIN)/python benchmarks/fit.py "$(FIT)" held-out)
	$(if $(and $(PAIRS),$(FIT)),$(BIN)/python benchmarks/mash.py "$(PAIRS)" "$(FIT)")
	$(if $(PAIRS),$(BIN)/python benchmarks/languages.py "$(PAIRS)")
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

# The download, in dist/scatterkit. Its own environment keeps the development tools out of it.
app:
	$(PYTHON) -m venv --clear $(APP_ENV)
	$(APP_ENV)/bin/python -m pip install --quiet --only-binary :all: ".[scan,fit]"
	$(APP_ENV)/bin/python -m pip install --quiet --only-binary :all: -r app/requirements.txt
	$(APP_ENV)/bin/pyinstaller --noconfirm --clean --log-level WARN app/scatterkit.spec

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(PIP) install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(PIP) install --quiet --editable ".[dev]"
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
