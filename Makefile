# Each target finds or installs what it needs: see docs/install.md.
WITH := scripts/with-qgis.sh
export QT_QPA_PLATFORM := offscreen
export PROJ_NETWORK := OFF

.PHONY: help demo test lint bench package translations

help:
	@sed -n 's/^\([a-z]*\): ## /make \1\t/p' Makefile | expand -t 20

demo: ## Relocate a generated survey, and leave a QGIS project in build/demo
	@$(WITH) run python scripts/demo.py build/demo

test: ## Run the tests; ARGS goes to pytest
	@$(WITH) test python -m pytest $(ARGS)

lint: ## Check style and types
	@$(WITH) lint sh -c 'python -m ruff check . && python -m ruff format --check . && scripts/typecheck.sh'

bench: ## Run every benchmark, or those in BENCH
	@$(WITH) test sh -c 'for each; do python "$$each" || failed=1; done; exit $${failed:-0}' - \
		$(or $(BENCH),$(sort $(wildcard benchmarks/bench_*.py)))

package: ## Build the plugin's zip in dist
	@$(WITH) test python scripts/package.py dist

translations: ## Bring the files in i18n up to date with the source, and compile them
	@$(WITH) test python scripts/translations.py
