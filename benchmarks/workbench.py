"""Measures the levels against people, the mined puzzles against Stockfish, and the archive at 100,000 games.

Games with an odd number, counted from 0, are kept aside: nothing is fitted to them.
"""

import argparse
import http.client
import json
import math
import os
import random
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import chess
import chess.engine
import chess.pgn
from reasons import SLOPE, ask, games, share

ALL = 10**9


def chances(score: chess.engine.PovScore) -> float:
    return 1 / (1 + math.exp(-SLOPE * max(-1000, min(1000, score.relative.score(mate_score=100_000)))))


def at_rating(engine: chess.engine.SimpleEngine, board: chess.Board, rating: int) -> chess.Move:
    engine.configure({"UCI_LimitStrength": True, "UCI_Elo": max(600, min(2400, rating))})
    move = engine.play(board, chess.engine.Limit(nodes=ALL), game=object()).move
    assert move is not None
    return move


def loss(judge: chess.engine.SimpleEngine, board: chess.Board, moves: list[chess.Move], nodes: int) -> list[float]:
    """The winning chances that each of some moves gives away."""
    limit = chess.engine.Limit(nodes=nodes)
    best = judge.analyse(board, limit)
    own = {move: judge.analyse(board, limit, root_moves=[move]) for move in set(moves) - {best["pv"][0]}}
    return [max(0.0, chances(best["score"]) - chances(own.get(move, best)["score"])) for move in moves]


def levels(args: argparse.Namespace) -> None:
    """How often the level of a player's rating picks their move, and what each loses a move."""
    sums: dict[int, Counter[str]] = defaultdict(Counter)
    with (
        chess.engine.SimpleEngine.popen_uci([args.igrok, "uci", "--seed", "1"]) as ours,
        chess.engine.SimpleEngine.popen_uci(args.stockfish) as judge,
    ):
        ours.configure({"Hash": 1})
        for game in games(args.file, args.part, ALL):
            board = game.board()
            for move in game.mainline_moves():
                rating = int(game.headers["WhiteElo" if board.turn else "BlackElo"])
                band = 0 if rating < 1600 else 1600 if rating < 2000 else 2000
                if board.legal_moves.count() > 1 and (band == 0 or args.strong):
                    chosen = at_rating(ours, board, rating)
                    theirs, own = loss(judge, board, [move, chosen], args.nodes)
                    sums[band].update({"moves": 1, "same": chosen == move, "theirs": theirs, "own": own})
                board.push(move)
    for band, own in sorted(sums.items()):
        losses = f"{100 * own['own'] / own['moves']:.2f} a move against {100 * own['theirs'] / own['moves']:.2f}"
        print(f"from {band}: the same move in {share(own['same'], own['moves'])}; it loses {losses}")


def habits(args: argparse.Namespace) -> None:
    """The first moves of some ratings, and how often they castle, in games against themselves."""
    for rating in (800, 1200, 1600, 2000, 2400):
        firsts, castled, sides = Counter[str](), 0, 0
        for seed in range(args.games):
            with chess.engine.SimpleEngine.popen_uci([args.igrok, "uci", "--seed", str(seed)]) as ours:
                ours.configure({"Hash": 1})
                board, castles = chess.Board(), 0
                while board.ply() < 40 and not board.is_game_over():
                    move = at_rating(ours, board, rating)
                    firsts.update([board.san(move)] if board.ply() == 0 else [])
                    castles += board.is_castling(move)
                    board.push(move)
            if board.ply() == 40:
                castled, sides = castled + castles, sides + 2
        usual = sum(firsts[move] for move in ("e4", "d4", "Nf3", "c4"))
        print(f"elo={rating}: usual first moves {share(usual, args.games)}, castles {share(castled, sides)}")


def puzzles(args: argparse.Namespace) -> None:
    """Stockfish confirms a puzzle if it has the same first move, and its second is 15 points behind or more."""
    text = "\n\n".join(str(game) for game in games(args.file, args.part, args.moves))
    mined = ask(args.igrok, "puzzles", "-", text=text)[:100]
    confirmed = 0
    with chess.engine.SimpleEngine.popen_uci(args.stockfish) as judge:
        for puzzle in mined:
            best, second = judge.analyse(
                chess.Board(puzzle["position"]), chess.engine.Limit(nodes=args.nodes), multipv=2
            )
            lead = chances(best["score"]) - chances(second["score"])
            if best["pv"][0].uci() == puzzle["solution"][0] and lead >= 0.15:
                confirmed += 1
            else:
                print("not confirmed:", puzzle["position"], puzzle["solution"][0], best["pv"][0], f"{lead:.2f}")
    print(f"confirmed {share(confirmed, len(mined))}")


def archive(args: argparse.Namespace) -> None:
    """Imports the file's games over and over under new names, and then asks the server's explorer."""
    with args.file.open() as file:
        lines = [list(game.mainline_moves()) for game in iter(lambda: chess.pgn.read_game(file), None)]
    lines = [line for line in lines if line]
    texts, rng = [chess.Board().variation_san(line) for line in lines], random.Random(1)
    with tempfile.TemporaryDirectory() as home:
        os.environ["IGROK_HOME"] = home
        for part in range(4):
            records = (
                f'[White "w{rng.randrange(1000)}"]\n[Black "b{rng.randrange(1000)}"]\n[Round "{part}.{number}"]\n\n'
                f"{rng.choice(texts)} {rng.choice(['1-0', '0-1', '1/2-1/2'])}\n\n"
                for number in range(args.games // 4)
            )
            text, started, before = "".join(records), time.perf_counter(), os.times()
            imported = ask(args.igrok, "history", "import", "-", text=text)[0]["imported"]
            busy = sum(os.times()[2:4]) - sum(before[2:4])
            print(
                f"{imported} more games in {time.perf_counter() - started:.1f} s, {busy:.1f} s of it busy", flush=True
            )
        print(f"the store has {sum(file.stat().st_size for file in Path(home).iterdir()) >> 20} MB")
        with subprocess.Popen([args.igrok, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout is not None
            try:
                explore(server.stdout.readline().strip().removeprefix("http://"), lines, rng)
            finally:
                server.kill()


def explore(host: str, lines: list[list[chess.Move]], rng: random.Random) -> None:
    connection, millis = http.client.HTTPConnection(host.rstrip("/")), []
    for number in range(1001):
        moves = [move.uci() for move in rng.choice(lines)[: rng.randrange(20)]]
        body = {"game": "chess", "moves": moves, "person": f"w{number}" if number % 4 == 0 else None}
        started = time.perf_counter()
        connection.request("POST", "/api/explore", json.dumps(body).encode(), {"Content-Type": "application/json"})
        answer = json.loads(connection.getresponse().read())
        millis.append(1000 * (time.perf_counter() - started))
        assert "moves" in answer, answer
    first, rest = millis[0], sorted(millis[1:])
    print(
        f"explorer: the first answer {first:.0f} ms, then median {rest[499]:.1f} ms, 99th percentile {rest[989]:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("igrok")
    parser.add_argument("--part", type=int, default=1, help="0 for the games that were fitted to")
    parser.add_argument("--stockfish", default="stockfish")
    commands = parser.add_subparsers(required=True)
    own = {run: commands.add_parser(run.__name__, help=run.__doc__) for run in (levels, habits, puzzles, archive)}
    for run, command in own.items():
        command.set_defaults(run=run)
        if run is not habits:
            command.add_argument("file", type=Path, help="rated games of chess")
    own[levels].add_argument("--nodes", type=int, default=20_000)
    own[levels].add_argument("--strong", action="store_true", help="also the players from 1600 up")
    own[habits].add_argument("--games", type=int, default=40)
    own[puzzles].add_argument("--nodes", type=int, default=1_000_000)
    own[puzzles].add_argument("--moves", type=int, default=7_700)
    own[archive].add_argument("--games", type=int, default=100_000)
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
