"""Plays Siege's players against each other, and measures each scenario's balance and the time of a classic turn.

Usage: python3 benchmarks/siege.py IGROK
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

SCENARIOS = [
    f"siege:scenario={scenario},defence={defence}"
    for scenario in ("basic", "advanced")
    for defence in ("mixed", "artillery", "hover", "free")
]
LEVELS = (3, 2, 1, -1, -2, -3)


def run(igrok: str, command: str, *more: str) -> list[dict]:
    output = subprocess.check_output([igrok, *command.split(), *more, "--json"], stderr=subprocess.DEVNULL)
    return [json.loads(line) for line in output.splitlines()]


def row(igrok: str, game: str) -> str:
    """The scores against `random` and `straight`, the share of each victory level, and a turn's milliseconds."""
    scores = [
        run(igrok, f"match {game} classic {other} --games 1000 --seed 1")[0]["score"]
        for other in ("random", "straight")
    ]
    with tempfile.TemporaryDirectory() as folder:
        records = Path(folder, "games.pgn")
        started = time.perf_counter()
        run(igrok, f"match {game} classic classic --games 1000 --seed 1 --out", str(records))
        seconds = time.perf_counter() - started
        # Both games of a pair are the same game.
        levels = Counter(map(int, re.findall(r'\[Payoff "(-?\d)"\]', records.read_text())[::2]))
        turns = sum(int(re.match(r"turn=(\d+)", one["position"])[1]) for one in run(igrok, "replay", str(records)))
    shares = [levels[level] / levels.total() for level in LEVELS]
    cells = [f"{share:.0%}" for share in scores + shares]
    return f"| {game} | {' | '.join(cells)} | {1000 * seconds / turns:.2f} |"


def main(igrok: str) -> None:
    headings = ["Game", "Against random", "Against straight", *(f"{level:+}" for level in LEVELS), "ms a turn"]
    print(f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for game in SCENARIOS:
        print(row(igrok, game), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
