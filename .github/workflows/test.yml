name: Build and test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checkout:
    name: make test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run

  build:
    name: Wheel for ${{ matrix.system }}
    runs-on: ubuntu-24.04 # Zig compiles for every system from here
    strategy:
      matrix:
        system: [linux, windows, macos]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make wheels SYSTEMS=${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.system }}
          path: dist/*.whl

  installed:
    name: Tests of the wheel on ${{ matrix.system }}
    needs: build
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: linux, runner: ubuntu-24.04}
          - {system: windows, runner: windows-2025}
          - {system: macos, runner: macos-15}
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1" # the tests' own files hold Vietnamese
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: wheel-${{ matrix.system }}
          path: dist
      - run: python -m pip install "$(ls dist/*.whl)[test]"
      # The rest of the tests compile Stan programs of their own, read the checkout, or signal processes as POSIX does.
      - run: python -m pytest -n auto -m "not thorough and not browser" tests/unit/{stats,analysis,expressions,report} tests/kinds --ignore tests/kinds/test_stan_functions.py
      - name: The example, from its data to a verified supplement
        run: |
          binormal init "$RUNNER_TEMP/đường huyết"
          binormal run "$RUNNER_TEMP/đường huyết/config.yaml"
          binormal verify --rerun "$RUNNER_TEMP/đường huyết/results/supplement.zip"
