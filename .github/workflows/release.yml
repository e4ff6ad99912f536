name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, name: windows, format: zip }
          - { os: macos-15, name: mac, format: gztar }
          # A build runs only on systems as new as the one that made it.
          - { os: ubuntu-22.04, name: linux, format: gztar }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      PYTHONUTF8: "1"
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Build, as make app does
        run: |
          python -m pip install --only-binary :all: ".[scan,fit]"
          python -m pip install --only-binary :all: -r app/requirements.txt
          pyinstaller --noconfirm app/scatterkit.spec
      - name: Run an evening through it
        run: python app/try_evening.py dist/scatterkit
      # A tar file keeps the links and the permission to run, which a zip file loses.
      - name: Pack it
        shell: python
        run: |
          import shutil
          shutil.make_archive("packed/scatterkit-${{ matrix.name }}", "${{ matrix.format }}", "dist", "scatterkit")
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: packed/

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packed
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packed/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
