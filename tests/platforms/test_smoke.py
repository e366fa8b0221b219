"""What every build of the command must do. IGROK_RUNNER is the emulator that runs it, if any."""

import json
import os
import subprocess
import urllib.request

import chess.engine
import pytest


@pytest.fixture
def program(igrok, tmp_path, monkeypatch):
    folder = tmp_path / "Айда's games"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("IGROK_HOME", "қойма")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return [*os.environ.get("IGROK_RUNNER", "").split(), igrok]


def ask(program, *words):
    done = subprocess.run([*program, *words, "--json"], input=b"", capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_analyse_finds_a_fork_and_says_so_in_russian(program):
    position = "rnbqkb1r/pp2pp1p/3p2p1/2p5/4n3/2P2N1P/PP1PBPP1/RNBQK2R w KQkq"
    [advice] = ask(program, "analyse", "chess", "--position", position, "--nodes", "20000", "--lang", "ru")
    assert (advice["move"], advice["reasons"][0]["motif"]) == ("d1a4", "fork")
    assert "вилку" in advice["reasons"][0]["text"]


@pytest.mark.parametrize("game", ["togyz", "gomoku", "connect4"])
def test_two_threads_give_a_legal_move(program, game):
    [advice] = ask(program, "analyse", game, "--nodes", "5000", "--threads", "2")
    assert advice["move"] in ask(program, "moves", game)[0]["moves"]


def test_it_is_a_uci_engine(program):
    board = chess.Board("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    with chess.engine.SimpleEngine.popen_uci(program, timeout=120) as engine:
        assert engine.play(board, chess.engine.Limit(nodes=2000)).move.uci() == "a1a8"


def test_a_game_that_is_served_stays_in_the_store_and_in_its_backup(program, monkeypatch):
    with subprocess.Popen([*program, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            address, opener = (
                server.stdout.readline().strip(),
                urllib.request.build_opener(urllib.request.ProxyHandler({})),
            )

            def call(route, **fields):
                headers = {"content-type": "application/json"}
                return json.load(
                    opener.open(urllib.request.Request(f"{address}/api/{route}", json.dumps(fields).encode(), headers))
                )

            assert b"<html" in opener.open(address).read()
            number = call("play/start", game="togyz", opponent="search:level=2")["id"]
            call("play/move", id=number, move="7")
            assert call("play/reply", id=number)["ply"] == 2
            # This route starts the program again, which qemu cannot follow.
            if not program[0].startswith("qemu"):
                assert call("rules/run", text="wet\nif wet then slippery")["count"] == 2
        finally:
            server.kill()
    assert [game["plies"] for game in ask(program, "history")[0]["games"]] == [2]
    ask(program, "backup", "--out", "көшірме.json")
    monkeypatch.setenv("IGROK_HOME", "other")
    assert ask(program, "restore", "көшірме.json")[0]["games"] == 1
