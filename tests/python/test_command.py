"""The command that the wheel carries, and the matches that it plays."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
from pathlib import Path

import igrok

ROOT = Path(__file__).parents[2]
COMMAND = shutil.which("igrok", path=sysconfig.get_path("scripts"))


def test_the_package_under_test_is_the_installed_one():
    assert Path(igrok.__file__).is_relative_to(sysconfig.get_path("platlib"))
    assert {"py.typed", "_native.pyi"} <= {file.name for file in Path(igrok.__file__).parent.iterdir()}


def test_the_command_has_its_exit_codes():
    runs = [
        subprocess.run([COMMAND, *words], capture_output=True, check=False)
        for words in (["games"], ["moves", "go"], ["fly"])
    ]
    assert [run.returncode for run in runs] == [0, 1, 2]


def test_it_serves_the_app_from_any_folder(tmp_path):
    (tmp_path / "igrok.py").write_text("raise SystemExit(9)")
    settings = {"cwd": tmp_path, "env": {**os.environ, "IGROK_HOME": "home"}, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([COMMAND, "serve", "--port", "0"], **settings) as server:
        try:
            address, opener = (
                server.stdout.readline().strip(),
                urllib.request.build_opener(urllib.request.ProxyHandler({})),
            )
            assert b"app.js" in opener.open(address).read()
            request = urllib.request.Request(
                f"{address}/api/rules/run",
                b'{"text": "wet\\nif wet then slippery"}',
                {"content-type": "application/json"},
            )
            assert json.load(opener.open(request))["count"] == 2
        finally:
            server.kill()


def test_the_shards_of_a_match_add_up_to_it():
    terms = {"games": 12, "nodes": 200, "seed": 3}
    whole = igrok.match("connect4", 4, 2, **terms)
    assert sum(igrok.match("connect4", 4, 2, shard=(k, 3), **terms) for k in (1, 2, 3)) == whole
    words = ["match", "connect4", "search:level=4", "search:level=2", "--games=12", "--nodes=200", "--seed=3", "--json"]
    printed = json.loads(subprocess.run([COMMAND, *words], capture_output=True, check=True).stdout)
    assert [round(elo, 2) for elo in (whole.elo, *whole.elo_interval)] == [
        printed[key] for key in ("elo", "elo_low", "elo_high")
    ]


def test_ray_spreads_a_match_over_workers():
    words = ["connect4", "search:level=4", "random", "--games=8", "--nodes=200", "--shards=2"]
    example = [sys.executable, ROOT / "crates/igrok-py/examples/ray_match.py", *words]
    settings = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
    done = subprocess.run(example, env=os.environ | settings, capture_output=True, text=True, check=False)
    whole = igrok.match("connect4", 4, "random", games=8, nodes=200)
    assert f"+{whole.wins} ={whole.draws} -{whole.losses}," in done.stdout, done.stderr
