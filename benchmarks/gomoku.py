"""Measures five in a row: its speed beside other Gomocup brains, its start, its memory and its proofs; or plays them."""

import argparse
import json
import os
import re
import subprocess
import time
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

GAMES = {"freestyle": 300, "standard": 200, "renju": 200}
MEGABYTES = (24, 70, 350)


def run(igrok: str, command: str, *more: str | Path) -> dict:
    return json.loads(subprocess.check_output([igrok, *command.split(), *more, "--json"]))


def rows(path: Path) -> Iterator[list[str]]:
    return (line.split("\t") for line in path.read_text().splitlines() if not line.startswith("#"))


def ask(brain: str, info: str, opening: str) -> tuple[str, float, float]:
    """What a new brain says before its move, the seconds until that move, and the most megabytes that it takes."""
    points = re.findall(r"(-?\d+),(-?\d+)", opening)
    board = "".join(f"{7 + int(x)},{7 + int(y)},{1 + (len(points) - ply) % 2}\n" for ply, (x, y) in enumerate(points))
    started = time.perf_counter()
    with subprocess.Popen(brain, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        process.stdin.write(f"START 15\n{info}\nBOARD\n{board}DONE\n")
        process.stdin.flush()
        said = "".join(takewhile(lambda line: not line[0].isdigit(), process.stdout))
        seconds = time.perf_counter() - started
        process.kill()
        return said, seconds, os.wait4(process.pid, 0)[2].ru_maxrss / 1024


def speeds(brains: list[str], openings: list[str]) -> None:
    """The brains take turns, with a second for each opening."""
    nodes, millis = [0.0] * len(brains), [0] * len(brains)
    for opening in openings:
        for place, brain in enumerate(brains):
            said = ask(brain, "INFO timeout_turn 1000", opening)[0]
            # igrok writes "nodes 38000 time 350", and the others "Node 38K | Time 350ms".
            number, unit, taken = re.findall(r"nodes? (\d+)([km]?)\W+time (\d+)", said.lower())[-1]
            nodes[place] += int(number) * {"": 1, "k": 1e3, "m": 1e6}[unit]
            millis[place] += int(taken)
    each = [own / taken for own, taken in zip(nodes, millis, strict=True)]
    for brain, speed in zip(brains, each, strict=True):
        print(f"  {Path(brain).name:16} {speed / 1e3:.2f} M nodes a second, igrok's ratio {each[0] / speed:.2f}")


def limits(igrok: str, opening: str) -> None:
    slowest = max(ask(igrok, f"INFO rule {rule}\nINFO timeout_turn 0", opening)[1] for rule in (0, 1, 4))
    print(f"  from its start to a move with no time: {1000 * slowest:.0f} ms")
    for most in MEGABYTES:
        peak = ask(igrok, f"INFO max_memory {most << 20}\nINFO timeout_turn 3000", opening)[2]
        print(f"  with max_memory of {most} MB: {peak:.0f} MB")


def proofs(igrok: str, data: Path) -> None:
    puzzles = [("gomoku", row[0]) for row in rows(data / "vcf_freestyle15.tsv")]
    puzzles += [("renju", f"{row[2]}/{row[3]} {row[1]}") for row in rows(data / "puzzles_renju.tsv")]
    proved, slowest = 0, 0.0
    for game, position in puzzles:
        started = time.perf_counter()
        solution = run(igrok, f"solve {game} --result-only --movetime 10000 --position", position)
        slowest = max(slowest, time.perf_counter() - started)
        proved += solution["value"] == "win" and solution["complete"]
    print(f"  {proved} of {len(puzzles)} puzzles proved, the slowest in {slowest:.2f} s")


def match(igrok: str, brain: str, rule: str, openings: Path, games: int) -> None:
    """A game that either side forfeits is not counted, and another is played in its place."""
    wins = draws = losses = forfeits = 0
    while left := games - wins - draws - losses:
        command = f"match gomoku:rule={rule} --movetime 200 --games {left} --seed {1 + forfeits} search"
        result = run(igrok, command, f"gomocup:cmd={brain}", "--openings", openings)
        wins += result["wins"] - result["opponent_forfeits"]
        draws += result["draws"]
        losses += result["losses"] - result["forfeits"]
        forfeits += result["forfeits"] + result["opponent_forfeits"]
        if forfeits > games:
            raise SystemExit(f"{brain}: {forfeits} games of {rule} were forfeited")
    score = (wins + draws / 2) / games
    print(f"  {Path(brain).name}, {rule}: {wins}, {draws}, {losses}: {score:.1%}; {forfeits} replayed", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("igrok")
    parser.add_argument("data", type=Path, help="the folder with the puzzles and the openings")
    parser.add_argument("brains", nargs="*", help="the paths of other brains")
    parser.add_argument("--matches", action="store_true", help="play the brains, for an hour and a half each")
    parser.add_argument("--games", type=int, help="the games under each rule")
    options = parser.parse_args()
    openings = {rule: options.data / f"openings/{rule}15_generated.txt" for rule in GAMES}
    if options.matches:
        for brain in options.brains:
            for rule, games in GAMES.items():
                match(options.igrok, brain, rule, openings[rule], options.games or games)
    else:
        starts = [row[0] for row in rows(openings["freestyle"])][:12]
        speeds([options.igrok, *options.brains], starts)
        limits(options.igrok, starts[0])
        proofs(options.igrok, options.data)


if __name__ == "__main__":
    main()
