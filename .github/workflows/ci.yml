name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # The downloads are built on the oldest supported Python; this keeps the newest working too.
  newest-python:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.x"
          check-latest: true
          cache: pip
      - run: python run.py test

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip

      - name: Check and test
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python run.py test -n auto

      - name: Get micromamba, for a build that runs on an old glibc
        if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - name: Get NSIS
        if: runner.os == 'Windows'
        shell: bash
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Package, and play a game in the result
        run: python run.py package
      - uses: actions/upload-artifact@v4
        with:
          name: tienlen-${{ runner.os }}
          path: |
            dist/tienlen-*
            dist/SHA256SUMS
          if-no-files-found: error
