"""What lichess-bot and OpenBench ask of an engine."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import chess
import chess.engine
import pytest

ROOT = Path(__file__).parents[2]


def test_the_default_options_of_lichess_bot_are_taken(engine):
    engine.configure({"Move Overhead": 100, "Threads": 4, "Hash": 512, "SyzygyPath": "./syzygy/", "UCI_ShowWDL": True})
    board = chess.Board()
    played = engine.play(board, chess.engine.Limit(nodes=2_000), info=chess.engine.INFO_ALL)
    assert played.move in board.legal_moves
    assert (played.info["wdl"].relative.total(), played.info["tbhits"]) == (1000, 0)


def test_the_ratings_are_those_of_the_manual(engine, igrok):
    manual = (ROOT / "docs/levels.md").read_text(encoding="utf-8")
    row = re.search(r"^\| Chess, as lichess blitz \|(.*)\|", manual, re.MULTILINE)
    ratings, option = [int(rating) for rating in row[1].split("|")], engine.options["UCI_Elo"]
    assert (len(ratings), option.min, option.max) == (10, ratings[0], ratings[-1])

    def nodes(*settings):
        lines = "".join(f"setoption name {setting}\n" for setting in settings) + "position startpos\ngo nodes 999999\n"
        done = subprocess.run([igrok, "uci", "--seed", "1"], input=lines, capture_output=True, text=True, check=True)
        return re.findall(r" nodes (\d+)", done.stdout)[-1]

    for level, rating in enumerate(ratings, 1):
        assert nodes("UCI_LimitStrength value true", f"UCI_Elo value {rating}") == nodes(f"Level value {level}")


# In place of the release build, it says which network it was given and brings the igrok under test.
CARGO = """
import os, pathlib, shutil, sys
assert os.environ["IGROK_BENCH_GAME"] == "chess"
value = lambda flag: pathlib.Path(sys.argv[sys.argv.index(flag) + 1])
sources, release = value("--manifest-path").parent, value("--target-dir") / "release"
shutil.copy(sources / "crates/igrok-games/src/chess/chess.net", "built.net")
release.mkdir(parents=True, exist_ok=True)
shutil.copy(sys.argv[1], release)
"""


@pytest.mark.skipif(not shutil.which("make"), reason="OpenBench builds with make")
def test_make_builds_the_named_program_with_the_given_network(igrok, tmp_path):
    net = "crates/igrok-games/src/chess/chess.net"
    (tmp_path / net).parent.mkdir(parents=True)
    (tmp_path / net).write_bytes(b"built in")
    (tmp_path / "examples").mkdir()
    (tmp_path / "cargo.py").write_text(CARGO)
    for name in ["Makefile", "Cargo.toml", "Cargo.lock", "README.md"]:
        shutil.copy(ROOT / name, tmp_path)

    def make(*variables):
        command = ["make", "-j", f"CARGO={sys.executable} cargo.py {igrok}", *variables]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=False).returncode

    assert make("EXE=igrok-1A2B") == 0 and (tmp_path / "built.net").read_bytes() == b"built in"
    bench = subprocess.check_output([tmp_path / "igrok-1A2B", "bench", "chess", "--depth", "1"], text=True)
    assert re.fullmatch(r"\d+ nodes \d+ nps", bench.splitlines()[-1])
    assert make("EXE=other", f"EVALFILE={ROOT / net}") == 0
    assert (tmp_path / "built.net").read_bytes() == (ROOT / net).read_bytes()
    assert (tmp_path / net).read_bytes() == b"built in"
    assert make("EXE=bad", f"EVALFILE={ROOT / 'README.md'}") != 0 and not list(tmp_path.glob("bad*"))
