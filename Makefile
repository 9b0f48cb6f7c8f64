PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --dist worksteal
OTHER_BOOKS := $(filter-out as-written,$(basename $(notdir $(wildcard spec/books/*.toml))))
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test sweeps test-all verify bench alone peers lint translations

run: .venv/installed
	$(BIN)/stud serve --port $(PORT)

test: .venv/installed-dev node_modules/.installed
	$(PYTEST) -m "not sweep"

sweeps: .venv/installed-dev node_modules/.installed
	$(PYTEST) -m sweep

# `test` and `sweeps` in one run, which builds each site once.
test-all: .venv/installed-dev node_modules/.installed
	$(PYTEST)

# `--only book` selects the checks that depend on the rule book. The others need to run only once.
verify: .venv/installed
	$(BIN)/stud verify --rules as-written
	for book in $(OTHER_BOOKS); do $(BIN)/stud verify --rules $$book --only book || exit; done

bench: .venv/installed-dev
	$(BIN)/python -m tests.bench $(JOBS)

# The figures of docs/conformance.md: each operation alone, and the other engines.
alone: .venv/installed-dev
	$(BIN)/python -m tests.conformance.alone

peers: .venv/installed-dev node_modules/.installed
	$(BIN)/python -m tests.conformance.peers

lint: .venv/installed-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

translations: .venv/installed
	$(BIN)/stud translate update --trim
	$(BIN)/stud translate check

# The JavaScript linters, a SCORM run-time and a hand evaluator. Without npm, `make lint` fails,
# and the tests that need the other two are skipped.
node_modules/.installed: package.json
	if command -v npm >/dev/null; then npm install --silent --ignore-scripts --no-audit --no-fund && touch $@; fi

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed; name it with PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(INSTALL) -e .
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) -e '.[dev]'
	touch $@
