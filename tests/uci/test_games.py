"""Whole games, driven as a GUI or a bot drives them."""

import json
import logging
import random
import shutil
import subprocess

import chess
import chess.engine
import chess.pgn
import chess.polyglot
import chess.syzygy
import pytest
from chess.engine import Limit


@pytest.mark.parametrize("board", [chess.Board(), chess.Board.from_chess960_pos(333)], ids=["standard", "960"])
def test_two_engines_play_a_whole_game_while_pondering(igrok, engine, board, caplog):
    caplog.set_level(logging.DEBUG, logger="chess.engine")
    with chess.engine.SimpleEngine.popen_uci(igrok, timeout=60) as other:
        other.configure({"Hash": 4, "Threads": 2})
        while not board.is_game_over(claim_draw=True):
            mover, nodes = (engine, 20_000) if board.turn else (other, 3_000)
            played = mover.play(board, Limit(nodes=nodes), ponder=True, game="one", info=chess.engine.INFO_ALL)
            assert played.move in board.legal_moves
            board.push(played.move)
    assert "<< ponderhit" in caplog.text and "<< stop" in caplog.text
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


def test_several_lines_come_best_first(engine):
    lines = engine.analyse(chess.Board(), Limit(depth=6), multipv=4)
    scores = [line["score"].relative.score() for line in lines]
    assert scores == sorted(scores, reverse=True)
    assert len({line["pv"][0] for line in lines}) == 4


def test_rules_and_notation_agree_with_python_chess(igrok):
    rng = random.Random(1)
    for number in range(150):
        board = chess.Board.from_chess960_pos(rng.randrange(960)) if number % 2 else chess.Board()
        start = board.fen()
        for _ in range(rng.randrange(160)):
            if board.is_game_over():
                break
            board.push(rng.choice(list(board.legal_moves)))
        game = "chess:rules=960" if board.chess960 else "chess"
        moves = " ".join(move.uci() for move in board.move_stack)
        command = [igrok, "moves", game, "--position", start, "--moves", moves, "--json"]
        found = json.loads(subprocess.check_output(command))
        assert found["position"] == board.fen()
        assert dict(zip(found["moves"], found["names"])) == {move.uci(): board.san(move) for move in board.legal_moves}


def test_python_chess_reads_our_records_and_books(igrok, engine, tmp_path):
    records, book = tmp_path / "games.pgn", tmp_path / "book.bin"
    match = ["match", "chess", "search", "classic", "--games", "6", "--nodes", "500", "--out", records]
    subprocess.run([igrok, *match], check=True)
    subprocess.run([igrok, "learn", "book", "chess", records, "--plies", "60", "--out", book], check=True)
    engine.configure({"BookFile": str(book)})
    with records.open() as file, chess.polyglot.open_reader(book) as reader:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
        assert len(games) == 6
        for game in games:
            outcome = game.end().board().outcome(claim_draw=True)
            assert not game.errors and outcome.result() == game.headers["Result"]
            for node in list(game.mainline())[:60]:
                board = node.parent.board()
                if outcome.winner in (None, board.turn):
                    moves = [entry.move for entry in reader.find_all(board)]
                    assert node.move in moves
                    assert engine.play(board, Limit(depth=1)).move in moves


def best_defence(tables, board):
    """The move that keeps the best result for longest."""

    def badness(move):
        after = board.copy(stack=False)
        after.push(move)
        return tables.probe_wdl(after), after.halfmove_clock == 0, -tables.probe_dtz(after)

    return min(board.legal_moves, key=badness)


def won_position(tables, men, rng):
    """The longest of a few random wins for White with these men."""
    wins = []
    while len(wins) < 8:
        board = chess.Board.empty()
        board.set_piece_map(dict(zip(rng.sample(chess.SQUARES, len(men)), map(chess.Piece.from_symbol, men))))
        if board.is_valid() and tables.probe_wdl(board) == 2:
            wins.append(board)
    return max(wins, key=tables.probe_dtz)


ENDINGS = ["KQk", "KRk", "KPk", "KBNk", "KBBk", "KQkr", "KRkb", "KRkn", "KRkp", "KQkp", "KPkp"]


@pytest.mark.parametrize("men, has_dtz", [(men, True) for men in ENDINGS] + [("KQk", False), ("KPk", False)])
def test_won_endings_are_won_with_tables(engine, corpus, tmp_path, men, has_dtz):
    folder, rng = str(corpus / "chess/syzygy"), random.Random(men)
    if not has_dtz:
        shutil.copytree(folder, tmp_path / "wdl", ignore=shutil.ignore_patterns("*.rtbz"))
    engine.configure({"SyzygyPath": folder if has_dtz else str(tmp_path / "wdl")})
    with chess.syzygy.open_tablebase(folder) as tables:
        for number in range(6):
            board = won_position(tables, men, rng)
            board = board.mirror() if number % 2 else board
            start, winner = board.fen(), board.turn
            while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
                is_ours = board.turn == winner
                board.push(engine.play(board, Limit(nodes=2_000)).move if is_ours else best_defence(tables, board))
            assert board.is_checkmate() and board.turn != winner, start


def test_tables_are_used_inside_the_search(engine, corpus):
    # Five men, so the root is not in the tables; taking the knight reaches a won ending that is.
    board = chess.Board("8/8/8/3k4/8/2n5/1B6/K5N1 w - - 0 1")
    assert engine.analyse(board, Limit(depth=2))["score"].relative.score() < 2_000
    engine.configure({"SyzygyPath": str(corpus / "chess/syzygy")})
    assert engine.analyse(board, Limit(depth=2))["score"].relative.score() > 20_000
