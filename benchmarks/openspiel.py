"""igrok's MCTS against OpenSpiel's at equal time, both from the rules alone. It needs `pip install open_spiel`.

Usage: openspiel.py IGROK [GAMES [MILLISECONDS]]. igrok referees, and starts this file again as the outside engine.
"""

import subprocess
import sys

import pyspiel

# igrok's name for each game, and OpenSpiel's.
GAMES = {"connect4": "connect_four", "othello": "othello"}
# That of OpenSpiel's own example.
EXPLORATION = 2.0


def text(state: pyspiel.State, action: int) -> str:
    """A move as igrok writes it."""
    return (
        str(action + 1) if state.get_game().get_type().short_name == "connect_four" else state.action_to_string(action)
    )


def engine(name: str) -> None:
    """Speaks as much UCI as a match from the start needs."""
    game, evaluator = pyspiel.load_game(name), pyspiel.RandomRolloutEvaluator(1, 1)
    state = game.new_initial_state()
    for seed, line in enumerate(sys.stdin):
        match line.split():
            case ["uci"]:
                print("option name Game type string default <empty>\nuciok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["position", *words]:
                state = game.new_initial_state()
                for move in words[words.index("moves") + 1 :] if "moves" in words else []:
                    state.apply_action(next(own for own in state.legal_actions() if text(state, own) == move))
            case ["go", "movetime", millis]:
                limits = {"max_simulations": 10**9, "max_memory_mb": 1000, "max_wall_clock_time": int(millis) / 1000}
                bot = pyspiel.MCTSBot(game, evaluator, EXPLORATION, solve=True, seed=seed, verbose=False, **limits)
                print("bestmove", text(state, bot.step(state)), flush=True)
            case ["quit"]:
                return


def main(igrok: str, games: str = "100", millis: str = "20") -> None:
    for ours, theirs in GAMES.items():
        peer = f"""uci:cmd="{sys.executable}",args="'{__file__}' --engine {theirs}\""""
        subprocess.run(
            [igrok, "match", ours, "mcts", peer, "--games", games, "--movetime", millis, "--jobs", "2"], check=True
        )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--engine"]:
        engine(sys.argv[2])
    else:
        main(*sys.argv[1:])
