"""Runs every benchmark beside its peer, and prints the ratios. Use a quiet machine.

    python3 benchmarks/all.py [--data FOLDER] [--matches] [NAME...]

A peer that is not on PATH is left out with a note. FOLDER has other people's test files, as the corpus tests use.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
IGROK = os.environ.get("IGROK", str(ROOT / "target/release/igrok"))
RUST = ["cargo", "run", "--quiet", "--release", "--manifest-path", str(ROOT / "benchmarks/Cargo.toml"), "--"]
ROUNDS = 3


def igrok(command: str, *more: str) -> dict:
    return json.loads(subprocess.check_output([IGROK, *command.split(), *more, "--json"]))


def peer(name: str) -> str | None:
    found = shutil.which(name) or shutil.which(name, path="/usr/games")
    if not found:
        print(f"  {name} is not installed")
    return found


def in_turns(*contestants: tuple[str, Callable[[], float]]) -> None:
    """Measures each in turn, several times, and prints the medians with the first one's ratio to each."""
    rounds = [[measure() for _, measure in contestants] for _ in range(ROUNDS)]
    for place, (name, _) in enumerate(contestants):
        speed = statistics.median(speeds[place] for speeds in rounds)
        ratio = statistics.median(speeds[0] / max(speeds[place], 1) for speeds in rounds)
        print(f"  {name:40} {speed / 1e6:6.2f} M nodes a second" + (f"  ratio {ratio:.2f}" if place and speed else ""))


def speed(_: argparse.Namespace) -> None:
    def bench(flags: str) -> tuple[str, Callable[[], float]]:
        return flags, lambda: igrok(f"bench {flags}")["nps"]

    in_turns(bench("togyz"), bench("togyz --player search:eval=terms"))
    engines = filter(None, map(peer, ("glaurung", "stockfish")))
    rivals = [bench(f"chess --movetime 200 --player uci:cmd={path}") for path in engines]
    in_turns(bench("chess --movetime 200"), *rivals)
    in_turns(bench("gomoku"))


def records(_: argparse.Namespace) -> None:
    """Ten times the games should take ten times the time, and no more memory."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.pgn")
        igrok("match chess random random --games 200 --out", str(path))
        games = path.read_bytes()
        for copies in (1, 10, 100):
            with path.open("wb") as file:
                file.writelines([games] * copies)
            started = time.perf_counter()
            replay = subprocess.Popen([IGROK, "replay", str(path)], stdout=subprocess.DEVNULL)
            megabytes = os.wait4(replay.pid, 0)[2].ru_maxrss / 1024
            print(f"  {200 * copies:6} games  {time.perf_counter() - started:6.2f} s  {megabytes:.0f} MB")


def solvers(options: argparse.Namespace) -> None:
    if not options.data:
        return print("  it needs --data")
    subprocess.run([*RUST, "solve", *sorted(options.data.glob("connect4/*L[23]_R[12]*"))], check=True)
    subprocess.run([*RUST, "endings", options.data / "togyz/playok.pgn"], check=True)


def generic(_: argparse.Namespace) -> None:
    for name in ("inference", "rollouts", "guess"):
        subprocess.run([*RUST, name], check=True)


def script(name: str, needs: str | None = None) -> Callable[[argparse.Namespace], None]:
    def run(_: argparse.Namespace) -> None:
        if needs is None or peer(needs):
            subprocess.run([sys.executable, ROOT / "benchmarks" / name, IGROK], check=True)

    return run


def domino(options: argparse.Namespace) -> None:
    if find_spec("dominoes") is None:
        return print("  the Python package dominoes is not installed")
    script("domino.py")(options)


def draws(options: argparse.Namespace) -> None:
    if not options.data or find_spec("chess") is None:
        return print("  it needs --data and the Python package chess")
    subprocess.run([sys.executable, ROOT / "benchmarks/draws.py", IGROK, options.data / "chess/syzygy"], check=True)


def gomoku(options: argparse.Namespace, *flags: str) -> None:
    if not options.data:
        return print("  five in a row needs --data")
    brains = filter(None, map(peer, ("pbrain-rapfi", "pbrain-figrid")))
    command = [sys.executable, ROOT / "benchmarks/gomoku.py", IGROK, options.data / "gomoku", *brains, *flags]
    subprocess.run(command, check=True)


def matches(options: argparse.Namespace) -> None:
    def play(command: str, openings: str = "") -> None:
        more = ["--openings", str(options.data / openings)] if options.data and openings else []
        result = igrok(f"match {command} --seed 1", *more)
        print(f"  {command}: {result['score']:.1%} of {result['games']} games, {result['forfeits']} forfeits")

    for engine in filter(None, map(peer, ("glaurung", "toga2", "ethereal-chess", "stockfish"))):
        play(f"chess search uci:cmd={engine} --games 200 --tc 2+0.02 --adjudicate", "chess/openings/openings.epd")
    gomoku(options, "--matches")
    for game in ("domino:rules=latin", "domino"):
        for players in ("classic doubles", "search classic", "search heaviest"):
            play(f"{game} {players} --games 4000 --movetime 50")
    for defence in ("mixed", "artillery", "hover"):
        play(f"siege:defence={defence} search classic --games 400 --movetime 50")
    subprocess.run([*RUST, "match", "100", "20"], check=True)


def ladder(_: argparse.Namespace) -> None:
    for game in ("togyz", "chess", "gomoku", "draughts", "checkers", "othello"):
        for level in range(1, 11):
            below, games = f"search:level={level - 1}" if level > 1 else "random", 100 if level < 9 else 40
            result = igrok(f"match {game} search:level={level} {below} --games {games} --hash 4 --seed 2")
            print(f"  {game} level {level}: {result['elo']:+.0f} Elo over {games} games", flush=True)


QUICK = {
    "speed": speed,
    "records": records,
    "solvers": solvers,
    "draws": draws,
    "gomoku": gomoku,
    "generic": generic,
    "rules": script("rules.py", "swipl"),
    "domino": domino,
    "siege": script("siege.py"),
    "web": script("web.py"),
}
LONG = {"matches": matches, "ladder": ladder}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(QUICK | LONG))
    parser.add_argument("--data", type=Path, default=os.environ.get("IGROK_CORPUS"))
    parser.add_argument("--matches", action="store_true", help="also play the matches, which takes hours")
    options = parser.parse_args()
    if unknown := set(options.names) - set(QUICK | LONG):
        parser.error(f"there is no benchmark {', '.join(sorted(unknown))}")
    if "IGROK" not in os.environ:
        subprocess.run(["cargo", "build", "--release", "--bin", "igrok"], cwd=ROOT, check=True)
    for name in options.names or (QUICK | LONG if options.matches else QUICK):
        print(name, flush=True)
        (QUICK | LONG)[name](options)


if __name__ == "__main__":
    main()
