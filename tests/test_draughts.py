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
        while (moves := board.legal_moves()) and len(board.move_stack) < 70:
            before, theirs = board.fen, []
            for move in moves:
                board.push(move)
                theirs.append(pieces(board.fen))
                board.pop()
            ours = ask("--position", before)["moves"]
            assert len(ours) == len({str(position) for position in theirs}), before
            after = ask("--position", before, "--moves", rng.choice(ours))["position"]
            board.push(moves[theirs.index(pieces(after))])
