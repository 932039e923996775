# make            the glucose example: results/report.html
# make test       linters, type checker and tests
# make test-all   the same, and the tests that need a whole run or a compilation of their own
# make wheels     wheels for Linux and Windows with the Stan programs compiled, into dist/; SYSTEMS="macos" for others
# make test-wheel, make test-windows    try the Linux wheel in a fresh environment, and the Windows one under Wine
# make test-oldest   the unit tests and the example, with the oldest packages that pyproject.toml allows
# make docs       the JSON Schema, and the manual's pages on the config and the tables, from their declarations
# make calibrate  simulations behind docs/calibration.md
# make benchmark  ratios behind docs/performance.md

PYTHON ?= python3
SYSTEMS ?= linux windows
BIN = .venv/bin
# The requirements name every package, so pip has nothing to resolve. Python compiles what it imports, which must
# be kept: without bytecode, every job takes several times as long to start.
unexport PYTHONDONTWRITEBYTECODE
INSTALL = $(BIN)/python -m pip install --quiet --no-deps --no-compile

.PHONY: report test test-all lint browser wheels test-wheel test-windows test-oldest docs calibrate benchmark

report: .venv/installed
	$(BIN)/binormal run

# The Stan programs are compiled beside the rest of the set-up, so that no test waits for one.
# In reverse order the slowest, the regressions and rank, start first.
# Each worker keeps to one core, and glibc keeps freed memory in place of handing it back and forth with the kernel.
test test-all: export OPENBLAS_NUM_THREADS = 1
test test-all: export GLIBC_TUNABLES = glibc.malloc.trim_threshold=1000000000:glibc.malloc.mmap_threshold=33554432
test: SELECTED = -m "not thorough"
test test-all: .venv/installed
	$(MAKE) --no-print-directory -j3 lint browser $(patsubst stan/%.stan,compile-%,$(shell ls -r stan/*.stan))
	$(BIN)/python -m pytest -n 2 --dist loadgroup $(SELECTED)

compile-%: .venv/installed
	$(BIN)/python -m binormal.toolchain $*

lint: .venv/installed-test
	$(BIN)/python -m pip check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# The tests open the report in Chromium: the machine's own, else Debian's, else Playwright's.
browser: .venv/installed-test
	@command -v chromium || command -v chromium-browser || command -v google-chrome \
	|| { test "$$(id -u)" = 0 && apt-get -qq update && apt-get -qq install --no-install-recommends chromium > /dev/null; } \
	|| $(BIN)/playwright install chromium

wheels: .venv/installed-wheels
	$(BIN)/python -m distribution.wheels $(SYSTEMS)

test-wheel: .venv/installed-wheels .venv/installed-test
	$(BIN)/python -m distribution.wheels linux
	$(BIN)/python -m pytest tests/wheels/test_linux.py

test-windows: .venv/installed-wheels .venv/installed-test
	@command -v wine || { test "$$(id -u)" = 0 && apt-get -qq update && apt-get -qq install --no-install-recommends wine wine64 > /dev/null; }
	$(BIN)/python -m distribution.wheels windows
	$(BIN)/python -m pytest tests/wheels/test_windows.py

# Installs the oldest release of each package that pyproject.toml allows, and runs the tests that are quickest.
test-oldest: .venv/installed-wheels
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python build/oldest
	$(BIN)/uv pip install --quiet --python build/oldest --resolution lowest-direct --only-binary :all: --no-binary connection-pool --editable .
	$(BIN)/uv pip install --quiet --python build/oldest --requirements pyproject.toml --extra test
	build/oldest/bin/python -m pytest -n 2 --dist loadgroup -m "not thorough" tests/unit tests/system/test_example.py

docs: .venv/installed
	$(BIN)/python -m binormal.config.reference
	$(BIN)/python -m binormal.results.reference

calibrate: .venv/installed
	$(BIN)/python -m calibration --cores $$(getconf _NPROCESSORS_ONLN)

benchmark: .venv/installed
	$(BIN)/python -m benchmarks

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	@echo "Installing Python packages into .venv"
	$(INSTALL) -r requirements.txt
	$(INSTALL) --no-build-isolation --editable .
	touch $@

.venv/installed-test: requirements-test.txt .venv/installed
	$(INSTALL) -r requirements-test.txt
	touch $@

.venv/installed-wheels: distribution/requirements.txt .venv/installed
	$(INSTALL) -r distribution/requirements.txt
	touch $@
