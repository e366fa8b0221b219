"""python-chess and sgfmill read what igrok writes, variations included, and igrok reads what they write."""

import io
import json
import random
import subprocess

import chess
import chess.pgn
from sgfmill import sgf

ROSTER = ["Event", "Site", "Date", "Round", "White", "Black", "Result"]


def rewrite(igrok, folder, text, name, command=("replay",)):
    """What a command writes for some records, and the lines of JSON that it prints."""
    source, out = folder / "source", folder / name
    source.write_text(text, encoding="utf-8")
    done = subprocess.run([igrok, *command, source, "--out", out, "--json"], capture_output=True, text=True, check=True)
    assert done.stderr == ""
    return out.read_text(encoding="utf-8"), [json.loads(line) for line in done.stdout.splitlines()]


def read_pgn(text):
    game = chess.pgn.read_game(io.StringIO(text))
    assert not game.errors
    return game


def chess_tree(node):
    notes = (node.starting_comments, node.nags) if node.parent else ()
    comments = [comment.replace("\n", " ") for comment in node.comments]
    return (node.move, notes, comments, [chess_tree(own) for own in node.variations])


def grow_chess(node, board, rng, plies):
    moves = list(board.legal_moves)
    for place, move in enumerate(rng.sample(moves, min(len(moves), rng.choice([1, 1, 1, 2, 3]))) if plies else []):
        child = node.add_variation(move, nags=rng.choice([[], [], [1], [6, 14]]))
        child.comments = rng.choice([[], [], ["a (note)"], ["[%clk 0:01:00] ход"]])
        child.starting_comments = ["instead"] if place and rng.random() < 0.3 else []
        board.push(move)
        grow_chess(child, board, rng, min(plies - 1, 3) if place else plies - 1)
        board.pop()


def test_random_trees_of_chess_come_back_whole(igrok, tmp_path):
    for seed in range(6):
        board = chess.Board.from_chess960_pos(100 * seed) if seed % 2 else chess.Board()
        game = chess.pgn.Game.from_board(board)
        grow_chess(game, board, random.Random(seed), 40)
        text, _ = rewrite(igrok, tmp_path, str(game), "out.pgn")
        assert chess_tree(read_pgn(text)) == chess_tree(game)
        assert max(map(len, text.splitlines())) < 80


def test_a_russian_variation_is_written_in_the_export_format(igrok, tmp_path):
    typed = '[ECO "C50"]\n[Event "x"]\n\n1. e4 {c} e5 +- 2. Nf3 ± (2. Кf3 Кc6 3. Сc4 Сc5 4. 0-0) Nc6 = 3. Bb5 *'
    meant = "1. e4 {c} 1... e5 $18 2. Nf3 $16 (2. Nf3 Nc6 3. Bc4 Bc5 4. O-O) 2... Nc6 $10 3. Bb5 *"
    text, _ = rewrite(igrok, tmp_path, typed, "out.pgn")
    assert chess_tree(read_pgn(text)) == chess_tree(read_pgn(meant))
    assert [line[1:].split()[0] for line in text.splitlines()[:8]] == [*ROSTER, "ECO"]


def test_a_review_has_its_better_line(igrok, tmp_path):
    mated = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"
    text, [report] = rewrite(igrok, tmp_path, mated, "out.pgn", ("review", "--nodes", "2000", "--hash", "1"))
    blunder = list(read_pgn(text).mainline())[5]
    better = blunder.parent.variations[1]
    assert blunder.nags == {chess.pgn.NAG_BLUNDER}
    assert [move.uci() for move in [better.move, *better.mainline_moves()]] == report["moves"][5]["better"]["line"]


def five_tree(node):
    return (node.get_move(), node.get("C") if node.has_property("C") else None, [five_tree(own) for own in node])


def grow_five(node, free, rng, colour, plies):
    for point in rng.sample([*free, None], rng.choice([1, 1, 2]) if plies else 0):
        child = node.new_child()
        child.set_move(colour, point)
        if rng.random() < 0.3:
            child.set("C", "a] \\ (黒)")
        grow_five(child, [own for own in free if own != point], rng, "w" if colour == "b" else "b", plies - 1)


def test_random_trees_of_five_in_a_row_come_back_whole(igrok, tmp_path):
    for seed, size in enumerate([5, 9, 15, 19]):
        game = sgf.Sgf_game(size)
        game.get_root().set("GM", 4)
        points = [(row, column) for row in range(size) for column in range(size)]
        grow_five(game.get_root(), points, random.Random(seed), "b", 8)
        text, _ = rewrite(igrok, tmp_path, game.serialise().decode(), "out.sgf")
        assert five_tree(sgf.Sgf_game.from_string(text).get_root()) == five_tree(game.get_root())


def test_sgfmill_counts_rows_as_we_do(igrok, tmp_path):
    text, _ = rewrite(igrok, tmp_path, '[Date "2024.03.09"]\n1. h8 h9 (1... b1) 2. a15 1-0', "out.sgf")
    game = sgf.Sgf_game.from_string(text)
    root = game.get_root()
    # A point of sgfmill's is a row from the bottom and a column, both from 0.
    assert [node.get_move() for node in game.get_main_sequence()[1:]] == [("b", (7, 7)), ("w", (8, 7)), ("b", (14, 0))]
    assert root[0][1].get_move() == ("w", (0, 1))
    assert (root.get("AP")[0], root.get("DT"), game.get_winner()) == ("igrok", "2024-03-09", "b")
