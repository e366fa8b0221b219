"""igrok against an independent client and referee, python-chess. IGROK names the binary."""

import os
from pathlib import Path

import chess.engine
import pytest


@pytest.fixture
def igrok():
    return str(Path(os.environ["IGROK"]).resolve())


@pytest.fixture
def corpus():
    return Path(os.environ["IGROK_CORPUS"]).resolve()


@pytest.fixture
def engine(igrok):
    with chess.engine.SimpleEngine.popen_uci(igrok, timeout=60) as engine:
        engine.configure({"Hash": 4})
        yield engine
