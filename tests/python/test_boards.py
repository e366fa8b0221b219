"""The Python package's boards, as the installed wheel has them."""

import copy
import doctest
import os
import pickle
import random
import re
import signal
import threading
from pathlib import Path

import chess
import igrok
import pytest

FORK = "rnbqkb1r/pp2pp1p/3p2p1/2p5/4n3/2P2N1P/PP1PBPP1/RNBQK2R w KQkq"


def test_the_manual_and_the_docstring_run(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    Path("games.pgn").write_text('[White "Aida"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n')
    examples, names = re.findall(r"```python\n(.*?)```", manual, re.DOTALL), {}
    assert len(examples) > 4
    for example in examples:
        exec(example, names)  # noqa: S102
    assert doctest.testmod(igrok) == (0, 2)


def test_random_chess_agrees_with_python_chess():
    rng = random.Random(1)
    for _ in range(10):
        board, referee = igrok.Board("chess"), chess.Board()
        while board.result is None:
            assert sorted(board.legal_moves()) == sorted(move.uci() for move in referee.legal_moves)
            board.play(move := rng.choice(board.legal_moves()))
            referee.push_uci(move)
        assert board.result == referee.result(claim_draw=True)
        assert (board.legal_moves(), board.turn, sum(board.payoffs)) == ([], None, 0)


@pytest.mark.parametrize("game", igrok.games())
def test_a_board_is_copied_and_pickled_with_its_past(game):
    board = igrok.Board(game)
    for _ in range(2):
        board.roll(1)
        board.play(board.choose(2, nodes=200, seed=1))
    for twin in [board.copy(), copy.copy(board), copy.deepcopy(board), pickle.loads(pickle.dumps(board))]:
        assert (type(twin), twin.position, twin.moves) == (igrok.Board, board.position, board.moves)
        twin.undo()
        assert twin.position != board.position


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda: igrok.Board("go"), "togyz"),
        (lambda: igrok.Board("chess", position="8/8"), "position"),
        (lambda: igrok.Board("chess", moves=["e4", "e4"]), "move 2"),
        (lambda: igrok.Board("chess").play("Ke2"), "Ke2"),
        (lambda: igrok.Board("chess").analyse(nodes=-1), "nodes"),
        (lambda: igrok.Board("chess").analyse(nodes=9, language="fr"), "en, ru and kk"),
        (lambda: igrok.Board("chess").choose(11), "level"),
        (lambda: igrok.Board("chess").svg(2), "seats are 0 to 1"),
        (lambda: igrok.Board("chess", moves="f3 e5 g4 Qh4").analyse(nodes=9), "0-1"),
        (lambda: igrok.match("nim", "random", "nobody", games=2), "nobody"),
        (lambda: igrok.Rules("a if"), "the rules, line 1"),
    ],
)
def test_bad_input_is_refused_with_its_cause(fault, cause):
    with pytest.raises(ValueError, match=cause):
        fault()


def test_a_number_is_no_move_but_a_level_may_be_text():
    board = igrok.Board("connect4")
    for fault in [lambda: board.play(3), lambda: igrok.Board("connect4", moves=["4", 3])]:
        with pytest.raises(TypeError, match="^3 is not text"):
            fault()
    assert board.choose("3", seed=1) == board.choose(3, seed=1)


def test_advice_and_a_review_have_their_reasons():
    advice = igrok.Board("chess", FORK).analyse(nodes=10_000, lines=2, language="kk")
    assert (advice.move, advice.name, advice.reasons[0].motif, len(advice.lines)) == ("d1a4", "Qa4+", "fork", 2)
    assert ("a4", "e4") in advice.reasons[0].arrows and "айыр" in advice.reasons[0].text
    review = igrok.Board("chess", moves="1. f3 e5 2. g4 Qh4#").review(nodes=2000)
    assert (review.moves[2].verdict, review.moves[2].motif) == ("blunder", "mate")
    assert review.accuracy[0] < review.accuracy[1]


def test_a_file_is_read_as_people_save_it(tmp_path):
    text = '[White "Аида Жұмабек"]\r\n\r\n1. e4 e5 *\r\n'
    (tmp_path / "a.pgn").write_bytes(text.encode("utf-16"))
    [record] = igrok.read_games(tmp_path / "a.pgn")
    assert (record.tags["White"], record.board.moves) == ("Аида Жұмабек", ["e2e4", "e7e5"])
    (tmp_path / "b.pgn").write_text("1. e4 e5 *\n\n1. e4 Ke3 *\n")
    with pytest.raises(ValueError, match=r"b\.pgn: game 2.*Ke3"):
        igrok.read_games(tmp_path / "b.pgn", "chess")


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_other_threads_run_while_it_thinks_and_ctrl_c_stops_it():
    # The search has no end but the interrupt, which only another thread can send.
    timer = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
    old = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        igrok.Board("chess").analyse(nodes=10**12)
    signal.signal(signal.SIGINT, old)
