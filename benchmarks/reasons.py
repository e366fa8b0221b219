"""Measures igrok's reasons and verdicts on people's games and puzzles.

Puzzles and games with an odd number, counted from 0, are kept aside: nothing is fitted to them.
"""

import argparse
import csv
import json
import math
import random
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import chess
import chess.engine
import chess.pgn

Json = dict[str, Any]

THEMES = {
    "fork": "fork",
    "pin": "pin",
    "skewer": "skewer",
    "discoveredAttack": "discovered-attack",
    "hangingPiece": "hanging-piece",
    "backRankMate": "back-rank-mate",
}
# lichess's curve from centipawns to winning chances, and its least loss for each verdict.
SLOPE = 0.00368208
LOSSES = {"inaccuracy": 0.05, "mistake": 0.10, "blunder": 0.15}


def ask(igrok: str, *words: str, text: str | None = None) -> list[Json]:
    done = subprocess.run([igrok, *words, "--json"], input=text, capture_output=True, text=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def share(part: int, whole: int) -> str:
    return f"{100 * part / max(whole, 1):.0f}% ({part} of {whole})"


def puzzles(args: argparse.Namespace) -> None:
    """How often the reasons name a puzzle's theme, and how often a motif that they name is its theme."""
    tagged, named, both = Counter[str](), Counter[str](), Counter[str]()
    with args.file.open() as file:
        rows = list(csv.DictReader(file))[args.part :: 2]
    for row in rows:
        position = ["--position", row["FEN"], "--moves", row["Moves"].split()[0]]
        reasons = ask(args.igrok, "analyse", "chess", *position, "--nodes", str(args.nodes))[0]["reasons"]
        for theme, motif in THEMES.items():
            has_tag, has_motif = theme in row["Themes"].split(), any(own["motif"] == motif for own in reasons)
            tagged[theme] += has_tag
            named[theme] += has_motif
            both[theme] += has_tag and has_motif
            if args.misses and has_tag != has_motif:
                print("missed" if has_tag else "extra", theme, *row.values(), *(own["text"] for own in reasons))
    for theme in THEMES:
        print(f"{theme}: named {share(both[theme], tagged[theme])}, tagged {share(both[theme], named[theme])}")
    print(f"overall: named {share(both.total(), tagged.total())}")


def games(path: Path, part: int, moves: int) -> Iterator[chess.pgn.Game]:
    """Every second game of a file, until they have so many moves."""
    with path.open() as file:
        for game in list(iter(lambda: chess.pgn.read_game(file), None))[part::2]:
            if moves <= 0:
                return
            moves -= game.end().ply()
            yield game


def stockfish_losses(engine: chess.engine.SimpleEngine, game: chess.pgn.Game, nodes: int) -> list[float]:
    """The winning chances that each move gives away, by the scores before and after it."""
    chances, best = [], []
    for node in [game, *game.mainline()]:
        found = engine.analyse(node.board(), chess.engine.Limit(nodes=nodes))
        score = max(-1000, min(1000, found["score"].white().score(mate_score=100_000)))
        chances.append(1 / (1 + math.exp(-SLOPE * score)))
        best.append(found.get("pv", [None])[0])
    return [
        0.0 if move == best[ply] else (chances[ply] - chances[ply + 1]) * (-1) ** ply
        for ply, move in enumerate(game.mainline_moves())
    ]


def verdicts(args: argparse.Namespace) -> None:
    """The review's verdicts against Stockfish's. Those are kept in a file, since they take longest."""
    chosen = list(games(args.file, args.part, args.moves))
    if not args.cache.exists():
        with chess.engine.SimpleEngine.popen_uci(args.stockfish) as engine:
            args.cache.write_text(json.dumps([stockfish_losses(engine, game, args.their_nodes) for game in chosen]))
    losses = [loss for game in json.loads(args.cache.read_text()) for loss in game]
    reviews = ask(args.igrok, "review", "-", "--nodes", str(args.nodes), text="\n\n".join(map(str, chosen)))
    ours = [move["verdict"] for review in reviews for move in review["moves"]]
    print(f"{len(ours)} moves of {len(chosen)} games")
    for place, (name, least) in enumerate(LOSSES.items()):
        pairs = [(own in list(LOSSES)[place:], loss >= least) for own, loss in zip(ours, losses, strict=True)]
        both, said, true = (sum(map(test, pairs)) for test in (all, lambda pair: pair[0], lambda pair: pair[1]))
        print(f"{name} or worse: precision {share(both, said)}, recall {share(both, true)}")


def marked(args: argparse.Namespace) -> None:
    """How many marked moves have a motif with its places. It reads the output of `review --json`."""
    reviews = [json.loads(line) for line in args.file.read_text().splitlines()]
    faults = [move for review in reviews for move in review["moves"] if move["verdict"] != "good"]
    named = [move for move in faults if move["motif"] and move["reasons"][0]["marks"]["places"]]
    print(f"{len(reviews)} games: {share(len(named), len(faults))}")
    print(*(f"{motif} {count}" for motif, count in Counter(move["motif"] for move in faults).most_common()), sep=", ")


def sample(args: argparse.Namespace) -> None:
    """Prints the first reason of some moves, marked and good in turn. It reads the output of `review --json`."""
    reviews = [json.loads(line) for line in args.file.read_text().splitlines()]
    moves = [(review, move) for review in reviews for move in review["moves"] if move["reasons"]]
    rng = random.Random(args.seed)
    for is_good, count in ((False, (args.count + 1) // 2), (True, args.count // 2)):
        for review, move in rng.sample([pair for pair in moves if (pair[1]["verdict"] == "good") == is_good], count):
            before = " ".join(own["move"] for own in review["moves"][: move["ply"]])
            position = ask(args.igrok, "moves", review["game"], "--moves", before)[0]["position"]
            row = {"game": review["game"], "position": position, "move": move["name"], "verdict": move["verdict"]}
            print(json.dumps(row | {"reason": move["reasons"][0]["text"]}, ensure_ascii=False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("igrok")
    commands = parser.add_subparsers(required=True)
    own = {job: commands.add_parser(job.__name__, help=job.__doc__) for job in (puzzles, verdicts, marked, sample)}
    for job, command in own.items():
        command.set_defaults(job=job)
        command.add_argument("file", type=Path)
    for job in (puzzles, verdicts):
        own[job].add_argument("--part", type=int, choices=(0, 1), default=1, help="1 is the part kept aside")
        own[job].add_argument("--nodes", type=int, default=100_000)
    own[puzzles].add_argument("--misses", action="store_true", help="list the disagreements")
    own[verdicts].add_argument("stockfish")
    own[verdicts].add_argument("cache", type=Path)
    own[verdicts].add_argument("--moves", type=int, default=2_000)
    own[verdicts].add_argument("--their-nodes", type=int, default=150_000)
    own[sample].add_argument("--count", type=int, default=34)
    own[sample].add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    args.job(args)


if __name__ == "__main__":
    main()
