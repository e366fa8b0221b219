# For OpenBench, which builds an engine with `make EXE=NAME`, and gives a network to build in as `EVALFILE=FILE`.
# Everyone else uses cargo.

EXE ?= igrok
CARGO ?= cargo
SUFFIX := $(if $(filter Windows_NT,$(OS)),.exe)
BUILD := target/openbench
# A network goes into a copy of the sources, so that the built-in one is not lost.
SOURCES := $(if $(EVALFILE),$(BUILD)/sources,.)
# What `bench` searches when it is given no game.
export IGROK_BENCH_GAME ?= chess

.PHONY: engine
engine:
ifdef EVALFILE
	rm -rf $(SOURCES)
	mkdir -p $(SOURCES)
	cp -R Cargo.toml Cargo.lock README.md crates examples $(SOURCES)
	cp "$(EVALFILE)" $(SOURCES)/crates/igrok-games/src/chess/chess.net
endif
	$(CARGO) build --release --locked --package igrok-cli --manifest-path $(SOURCES)/Cargo.toml --target-dir $(BUILD)
ifdef EVALFILE
	$(BUILD)/release/igrok$(SUFFIX) analyse chess --depth 1 --player "search:eval=net,model=$(EVALFILE)"
endif
	cp $(BUILD)/release/igrok$(SUFFIX) "$(EXE:.exe=)$(SUFFIX)"
