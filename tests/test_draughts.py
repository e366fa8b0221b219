"""Draughts, against the moves that pydraughts finds."""

import json
import random
import subprocess

import pytest
from draughts import Board


def pieces(fen):
    side, *colours = fen.split(":")
    return side, [sorted(colour[1:].split(",")) for colour in colours]


@pytest.mark.parametrize("rules", ["russian", "english"])
def test_random_games_have_the_same_moves(igrok, rules):
    def ask(*options):
        command = [igrok, "moves", f"draughts:rules={rules}", "--json", *options]
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)

    rng = random.Random(1)
    for _ in range(2):
        board = Board(rules)
        while board.legal_moves() and len(board.move_stack) < 70:
            theirs = []
            for move in board.legal_moves():
                after = Board(rules, board.fen)
                after.push(next(own for own in after.legal_moves() if own.steps_move == move.steps_move))
                theirs.append(pieces(after.fen))
            ours = ask("--position", board.fen)["moves"]
            assert len(ours) == len({str(position) for position in theirs}), board.fen
            move = rng.choice(ours)
            fen = ask("--position", board.fen, "--moves", move)["position"]
            board.push(board.legal_moves()[theirs.index(pieces(fen))])
