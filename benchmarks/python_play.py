"""Random games through Python: igrok against OpenSpiel, in turns in one run. It needs `pip install . open_spiel`."""

import random
import statistics
import time
from collections.abc import Callable

import igrok
import pyspiel

ROUNDS = 7
SECONDS = 0.5


def ours(name: str, rng: random.Random) -> int:
    board, plies = igrok.Board(name), 0
    while board.result is None:
        board.play(rng.choice(board.legal_moves()))
        plies += 1
    return plies


def theirs(game: pyspiel.Game, rng: random.Random) -> int:
    state, plies = game.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        plies += 1
    return plies


def speed(play: Callable[..., int], game: object) -> float:
    """Plies a second."""
    rng, plies, start = random.Random(1), 0, time.perf_counter()
    while (spent := time.perf_counter() - start) < SECONDS:
        plies += play(game, rng)
    return plies / spent


def main() -> None:
    for name, their_name in [("connect4", "connect_four"), ("chess", "chess")]:
        rounds = [(speed(ours, name), speed(theirs, pyspiel.load_game(their_name))) for _ in range(ROUNDS)]
        own, other = (statistics.median(speeds) for speeds in zip(*rounds, strict=True))
        ratio = statistics.median(own / other for own, other in rounds)
        print(f"{name}: {own:,.0f} plies a second against {other:,.0f}; the median ratio is {ratio:.2f}")


if __name__ == "__main__":
    main()
