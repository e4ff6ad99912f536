name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: make lint
      - run: bash .ci/try-wheel

  wheels:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install uv
      - run: python scripts/wheels.py

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"] # onnxruntime has no build for 3.15
        versions: [newest]
        include:
          - { os: ubuntu-latest, python: "3.11", versions: lowest }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install the lowest declared versions
        if: matrix.versions == 'lowest'
        run: |
          python -m pip install uv
          uv pip install --system --resolution lowest-direct --editable ".[scan]"
          uv pip freeze --system --exclude-editable > "$RUNNER_TEMP/lowest.txt"
          echo "PIP_CONSTRAINT=$RUNNER_TEMP/lowest.txt" >> "$GITHUB_ENV"
      - run: python -m pip install --editable ".[dev]"
      - run: scatterkit get-models fit
      # The page tests look for their browsers on PATH.
      - if: runner.os == 'Windows'
        run: printf '%s\n' 'C:\Program Files\Google\Chrome\Application' 'C:\Program Files\Mozilla Firefox' >> "$GITHUB_PATH"
      - if: runner.os == 'macOS'
        run: printf '%s\n' /Applications/{'Google Chrome',Firefox}.app/Contents/MacOS >> "$GITHUB_PATH"
      - run: python -m pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal
