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
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
          check-latest: true
          cache: pip
      - run: python run.py test

  build:
    strategy:
      fail-fast: false
      matrix:
        # macos-latest is Apple silicon.
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip

      - name: Check and test
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python run.py test

      - name: Get micromamba, for a build that runs on an old glibc
        if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
      - name: Get NSIS
        if: runner.os == 'Windows'
        shell: bash
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Package, and play a game in the result
        run: python run.py package
      - uses: actions/upload-artifact@v7
        with:
          name: tienlen-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/tienlen-*
            dist/SHA256SUMS
          if-no-files-found: error
