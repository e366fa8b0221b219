"""Matches against an outside engine that goes wrong."""

import json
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
    [("dies", "ended"), ("hangs", "no answer"), ("floods", "no answer"), ("cheats", "illegal move `a1h8`")],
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
