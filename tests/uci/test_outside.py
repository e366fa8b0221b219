"""Matches against an outside engine that goes wrong."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


def play(igrok, folder, fault):
    shutil.copy(Path(__file__).with_name("faulty_engine.py"), folder)
    player = f"uci:cmd={sys.executable},args=faulty_engine.py {fault} marker,timeout=3000"
    command = [igrok, "match", "chess", player, "search", "--games", "2", "--nodes", "500", "--json"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    "fault, cause",
    [("dies", "ended (exit"), ("hangs", "no answer"), ("floods", "no answer"), ("cheats", "illegal move `a1h8`")],
)
def test_a_fault_forfeits_one_game_and_the_engine_is_restarted(igrok, tmp_path, fault, cause):
    run = play(igrok, tmp_path, fault)
    found = json.loads(run.stdout)
    assert (run.returncode, found["games"], found["forfeits"], found["opponent_forfeits"]) == (0, 2, 1, 0)
    assert "game 1" in run.stderr and cause in run.stderr


def test_a_failed_first_handshake_is_an_error(igrok, tmp_path):
    run = play(igrok, tmp_path, "mute")
    assert (run.returncode, run.stdout) == (1, "")
    assert "handshake" in run.stderr


def test_the_last_words_of_an_engine_that_dies_are_shown(igrok, tmp_path):
    said = play(igrok, tmp_path, "dies").stderr
    assert ": 3; stderr: loading | " in said and "the network is missing)" in said and len(said) < 1_000


@pytest.mark.parametrize("habit", ["suggests", "deaf", "mute", "grumpy"])
def test_the_habits_of_a_brain_cost_it_no_game(igrok, habit):
    player = f"gomocup:cmd={sys.executable},args='{Path(__file__).with_name('faulty_brain.py')}' {habit},timeout=5000"
    command = [igrok, "match", "gomoku:size=9", player, "random", "--games", "2", "--nodes", "1", "--max-plies", "12"]
    found = json.loads(subprocess.check_output([*command, "--json"]))
    assert (found["games"], found["forfeits"]) == (2, 0)


@pytest.fixture
def home(igrok, tmp_path):
    """A working folder, with a copy of igrok as an engine in `my engines`, and a book that only that folder has."""
    (tmp_path / "my engines").mkdir()
    (tmp_path / "elsewhere").mkdir()
    shutil.copy(igrok, tmp_path / "my engines" / f"engine{Path(igrok).suffix}")
    (tmp_path / "a3.pgn").write_text("1. a3 1-0\n\n" * 3)
    (tmp_path / "h3.pgn").write_text("1. h3 1-0\n\n" * 3)
    for games, book in [("a3.pgn", "my engines/book.bin"), ("h3.pgn", "elsewhere/book.bin"), ("h3.pgn", "here.bin")]:
        subprocess.run([igrok, "learn", "book", "chess", games, "--out", book], cwd=tmp_path, check=True)
    return tmp_path


def analyse(igrok, folder, player):
    command = [igrok, "analyse", "chess", "--nodes", "100", "--hash", "1", "--json", "--player", player]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_an_engine_starts_in_its_own_folder_or_in_the_one_given(igrok, home):
    for settings, move in [
        ("cmd=my engines/engine,option.BookFile=book.bin", "a2a3"),
        ("cmd=engine,dir=my engines,option.BookFile=book.bin", "a2a3"),
        ("cmd=my engines/engine,dir=elsewhere,option.BookFile=book.bin", "h2h3"),
        ("cmd=my engines/engine,option.BookFile=here.bin", "h2h3"),
    ]:
        run = analyse(igrok, home, f"uci:option.OwnBook=true,{settings}")
        assert json.loads(run.stdout)["move"] == move, settings
    assert "`dir=nowhere`: there is no such folder" in analyse(igrok, home, "uci:cmd=engine,dir=nowhere").stderr


@pytest.mark.parametrize("args", ["\"-u 'my engines/a b.py'\"", '-u "my engines/a b.py"', '"my engines/a b.py"'])
def test_the_arguments_may_hold_a_path_with_spaces(igrok, tmp_path, args):
    (tmp_path / "my engines").mkdir()
    (tmp_path / "my engines/a b.py").write_text("import os, sys\nsys.exit('started in ' + os.getcwd())")
    said = analyse(igrok, tmp_path, f"uci:cmd={sys.executable},args={args}").stderr
    assert f"stderr: started in {os.path.realpath(tmp_path)})" in said
