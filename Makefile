PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --dist worksteal
TOOLS := .venv/installed node_modules/.package-lock.json

.PHONY: test lint unit integration e2e test-browsers lint-workflows bench screenshot

test: lint chromium compilers
	$(PYTEST)

lint: $(TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tests.support.lint_messages
	npx eslint .
	npx tsc
	npx tsc --project compiler
	npx stylelint "static/css/*.css"

unit: $(TOOLS)
	$(PYTEST) -m "not slow" tests/unit

integration: compilers
	$(PYTEST) tests/integration

e2e: chromium
	$(PYTEST) tests/e2e

# Needs Firefox, WebKitGTK and their drivers: see docs/development.md.
test-browsers: $(TOOLS)
	xvfb-run --auto-servernum $(BIN)/pytest -m other_browsers tests/e2e

lint-workflows:
	actionlint

# `make bench ONLY=solver`, `ONLY=checking`, `ONLY=grading`, `ONLY=running` or `ONLY=page` runs one part.
bench: chromium .venv-peers/installed
	$(BIN)/python -m benchmarks $(ONLY)

screenshot: chromium
	$(BIN)/python -m tests.support.screenshot

.PHONY: chromium compilers
compilers: $(TOOLS)
	$(BIN)/python -m tests.support.compilers

chromium: $(TOOLS)
	$(BIN)/python -m tests.support.chromium

.venv/installed: requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement $<
	touch $@

# On their own, because hanoi-viz also imports as `hanoi`.
.venv-peers/installed: benchmarks/peers.txt
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/pip install --quiet --no-deps --requirement $<
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
