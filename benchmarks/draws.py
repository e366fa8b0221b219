"""How well igrok judges chess endings of three and four men with no tables, against Syzygy's verdicts.

python3 benchmarks/draws.py IGROK SYZYGY_FOLDER [POSITIONS [SEED]]

It needs python-chess. Each position has a random ending of the folder, and its men on random squares.
"""

import json
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.syzygy

NODES = 100_000
# The expected points above which a position counts as called won.
WON = 0.85


def positions(folder: Path, count: int, seed: int) -> Iterator[tuple[chess.Board, int]]:
    """Unfinished positions, each with the sign of its result for the mover."""
    rng = random.Random(seed)
    endings = sorted(path.stem for path in folder.glob("*.rtbw") if len(path.stem) <= len("KRvKR"))
    with chess.syzygy.open_tablebase(str(folder)) as tables:
        while count:
            white, black = rng.sample(rng.choice(endings).split("v"), 2)
            men = [chess.Piece.from_symbol(letter) for letter in white + black.lower()]
            board = chess.Board(None)
            board.set_piece_map(dict(zip(rng.sample(chess.SQUARES, len(men)), men, strict=True)))
            board.turn = rng.choice(chess.COLORS)
            if board.is_valid() and not board.is_game_over():
                count -= 1
                yield board, int(tables.probe_wdl(board) / 2)


def main(igrok: str, folder: str, count: str = "300", seed: str = "0") -> None:
    drawn, called_won, three_men, wrong = 0, 0, 0, 0
    for board, result in positions(Path(folder), int(count), int(seed)):
        command = [igrok, "analyse", "chess", "--position", board.fen(), "--nodes", str(NODES), "--json"]
        win = json.loads(subprocess.check_output(command))["win"]
        verdict = (win > WON) - (win < 1 - WON)
        drawn += result == 0
        called_won += result == 0 and verdict != 0
        if len(board.piece_map()) == 3:
            three_men += 1
            wrong += verdict != result
    print(f"  {called_won} of {drawn} drawn positions are called won; {wrong} of {three_men} with three men are wrong")


if __name__ == "__main__":
    main(*sys.argv[1:])
