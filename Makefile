.PHONY: setup

setup: .venv/.installed node_modules/.installed

.venv/.installed: pyproject.toml
	python3 -m venv .venv
	.venv/bin/pip install -q -e '.[dev]'
	touch $@

node_modules/.installed: package-lock.json
	npm ci
	touch $@
