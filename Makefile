PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: sim test lint soak bench screens hardware

sim: $(VENV)/.box
	$(BIN)/tablebox sim $(ARGS)

test: lint
	$(BIN)/pytest --numprocesses auto $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

soak: $(VENV)/.dev
	$(BIN)/python -m tests.flows.soak 100000

bench: $(VENV)/.dev
	$(BIN)/python -m tests.bench $(ONLY)

screens: $(VENV)/.dev
	$(BIN)/python -m tests.contact_sheet docs/images/screens.png

hardware: $(VENV)/.dev
	$(BIN)/python -m tools.hardware

# Debian ships Python without ensurepip; there the system's pip fills the new environment.
$(BIN)/pip:
	$(PYTHON) -m venv $(VENV) || $(PYTHON) -m pip --python $(BIN)/python install pip

$(VENV)/.box: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[plot,print]'
	touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[dev]'
	touch $@ $(VENV)/.box
