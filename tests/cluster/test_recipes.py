"""The recipes for many machines, on this one alone."""

import json
import os
import shlex
import subprocess
import time
from pathlib import Path

import pytest

RECIPES = Path(__file__).resolve().parents[2] / "cluster"
SELFPLAY = shlex.split("learn selfplay bestemshe --games 30 --nodes 200 --json")
MATCH = shlex.split("match bestemshe search mcts --games 30 --nodes 200 --hash 1 --json")


@pytest.fixture(autouse=True)
def igrok_on_the_path(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", f"{Path(os.environ['IGROK']).resolve().parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("PARALLEL_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def run(*command, **variables):
    done = subprocess.run(command, env=os.environ | variables, check=True, stdout=subprocess.PIPE)
    return json.loads(done.stdout)


def games(name):
    """The whole games of a data file, in order."""
    lines = Path(name).read_text().splitlines()
    return sorted(line for line in lines if not line.startswith("igrok"))


def test_gnu_parallel_makes_the_games_of_a_single_run():
    run("igrok", *SELFPLAY, "--out", "whole")
    assert run(RECIPES / "parallel.sh", ":", "4", "my data", *SELFPLAY)["played"] == 0
    assert games("my data") == games("whole")


def test_gnu_parallel_gives_the_result_of_a_single_match():
    whole = run("igrok", *MATCH)
    for _ in range(2):
        assert run(RECIPES / "parallel.sh", ":", "4", "games.pgn", *MATCH) == whole | {"resumed": 30}
        assert Path("games.pgn").read_text().count("[Round") == 30


def test_the_tasks_of_an_array_make_the_games_of_a_single_run():
    run("igrok", *SELFPLAY, "--out", "whole")
    for task in "123":
        run(RECIPES / "slurm.sh", "part", *SELFPLAY, SLURM_ARRAY_TASK_ID=task, SLURM_ARRAY_TASK_MAX="3")
    assert sorted(game for task in "123" for game in games(f"part.{task}")) == games("whole")


def test_a_killed_job_loses_and_repeats_nothing():
    command = shlex.split("igrok learn selfplay bestemshe --nodes 200 --jobs 2 --json --games")
    job = subprocess.Popen([*command, "1000000", "--out", "killed"])
    while job.poll() is None and not (Path("killed").exists() and len(games("killed")) > 10):
        time.sleep(0.01)
    job.kill()
    job.wait()
    total = len(games("killed")) + 20
    assert 20 <= run(*command, str(total), "--out", "killed")["played"] <= 21
    run(*command, str(total), "--out", "whole")
    assert set(games("whole")) <= set(games("killed")) and len(games("killed")) <= total + 1
