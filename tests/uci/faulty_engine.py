"""A UCI engine that goes wrong, in the named way, the first time that it runs: faulty_engine.py FAULT MARKER"""

import sys
from pathlib import Path

import chess

fault, marker = sys.argv[1], Path(sys.argv[2])
if marker.exists():
    fault = "none"
marker.touch()
board = chess.Board()

for line in sys.stdin:
    match line.split():
        case ["uci"] if fault != "mute":
            print("uciok", flush=True)
        case ["isready"]:
            print("readyok", flush=True)
        case ["position", "startpos", "moves", *moves]:
            board.reset()
            for move in moves:
                board.push_uci(move)
        case ["go", *_] if fault == "dies":
            print("loading\n" * 20_000 + "the network is missing", file=sys.stderr)
            sys.exit(3)
        case ["go", *_] if fault == "floods":
            while True:
                print("info string still thinking")
        case ["go", *_] if fault != "hangs":
            print("bestmove", "a1h8" if fault == "cheats" else next(iter(board.legal_moves)), flush=True)
        case ["quit"]:
            break
