# Each target makes the virtual environment that it needs.
PYTHON ?= python3
DEV := .venv/bin
LOWEST := $(shell sed -n 's/^ *\([][a-z0-9]*\)>=\([0-9.]*\)$$/\1==\2/p' setup.cfg)
LEANING_ON_LIBRARIES := -k "not whole_game and (not postgresql or release)" \
	tests/test_promises.py tests/cli/test_setup.py tests/people/test_standings.py \
	tests/mail/test_fetching.py tests/mail/test_lmtp.py tests/people/test_roster.py \
	tests/i18n/test_voice.py tests/people/test_zones.py tests/club/test_chat.py

.PHONY: demo test lowest lint faults fuzz bench bench-serve reference catalogues clean

demo: .venv-demo/ready
	@.venv-demo/bin/pbem demo

# Four even on two cores, since many tests wait for a server or a browser.
test: .venv/ready
	$(DEV)/pytest -q -n 4 --dist worksteal

# The oldest versions that setup.cfg allows, in front of the newest, whose plugins for pytest may not fit them.
lowest: .venv/lowest/ready
	PYTHONPATH="$(CURDIR)/.venv/lowest" $(DEV)/pytest -q --disable-plugin-autoload $(LEANING_ON_LIBRARIES)

lint: .venv/ready
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports

faults: .venv/ready
	KILLS=200 $(DEV)/pytest -q tests/store/test_faults.py tests/table/test_flaky_players.py tests/table/test_stateful.py

fuzz: .venv/ready
	$(DEV)/pip install -q atheris
	$(DEV)/python -m tests.fuzz build/corpus -max_total_time=600 -max_len=2048 -len_control=0 -timeout=5 -artifact_prefix=build/

bench: .venv/ready
	$(DEV)/pip install -q -e ".[bench]"
	$(DEV)/python -m benchmarks.speed
	$(DEV)/python -m benchmarks.release
	$(DEV)/python -m benchmarks.bots
	$(DEV)/python -m benchmarks.growth
	$(DEV)/python -m benchmarks.intake
	$(DEV)/python -m benchmarks.page
	$(DEV)/python -m benchmarks.replay
	$(DEV)/python -m benchmarks.seasons

bench-serve: .venv/ready
	$(DEV)/python -m benchmarks.serving

reference: .venv/ready
	$(DEV)/python -m tests.support.reference > docs/commands.md

catalogues: .venv/ready
	$(DEV)/python -m tests.support.catalogues

clean:
	rm -rf .venv .venv-* build dist *.egg-info

.venv/ready: EXTRAS := [dev]
.venv/ready .venv-demo/ready: setup.cfg pyproject.toml
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install -q --disable-pip-version-check -e ".$(EXTRAS)"
	@touch $@

.venv/lowest/ready: .venv/ready
	rm -rf $(@D)
	$(DEV)/pip install -q --disable-pip-version-check --target $(@D) $(sort $(LOWEST))
	@touch $@
