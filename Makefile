PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test sweeps verify bench lint translations

run: .venv/installed
	$(BIN)/stud serve --port $(PORT)

test: .venv/installed-dev node_modules/.installed
	$(BIN)/pytest -n auto --dist worksteal -m "not sweep"

sweeps: .venv/installed-dev node_modules/.installed
	$(BIN)/pytest -n auto --dist worksteal -m sweep

verify: .venv/installed
	for book in spec/books/*.toml; do $(BIN)/stud verify --rules $$(basename $$book .toml) || exit; done

bench: .venv/installed-dev
	$(BIN)/python -m tests.bench $(JOBS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

translations: .venv/installed
	$(BIN)/stud translate update --trim
	$(BIN)/stud translate check

# A SCORM run-time and a hand evaluator. Without npm, their tests are skipped.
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
