"""Checks igrok's Latin dominoes against the PyPI package `dominoes`, and times both solvers.

pip install dominoes==6.1.0
python benchmarks/domino.py target/release/igrok
"""

import argparse
import copy
import json
import random
import statistics
import subprocess
import time

import dominoes

HAND = "domino:rules=latin"
MATCH = "domino:rules=latin,play=match"


def run(igrok, *args, lines=None):
    done = subprocess.run([igrok, *args, "--json"], input=lines, capture_output=True, text=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def agree(ours, theirs, where):
    if ours != theirs:
        raise SystemExit(f"igrok has {ours} and dominoes {theirs}, in {where}")


class Hand:
    """A game of the package's that has not started, with igrok's text for it."""

    def __init__(self, game):
        self.game = game
        hands = (",".join(f"{d.first}{d.second}" for d in hand) for hand in game.hands)
        self.words = ["/".join(hands), str(game.turn)]

    def text(self, *score):
        return " ".join([*self.words[:2], *score, *self.words[2:]])

    def name(self, move):
        tile, left = move
        if not self.game.moves:
            return "{}-{}".format(*sorted([tile.first, tile.second]))
        end = self.game.board.left_end() if left else self.game.board.right_end()
        return f"{end}>{tile.first + tile.second - end}"

    def play_random(self):
        move, before = random.choice(self.game.valid_moves), len(self.game.moves)
        self.words.append(self.name(move))
        self.game.make_move(*move)
        self.words += ["pass"] * (len(self.game.moves) - before - 1)


def check_rules(igrok, hands):
    """Random hands: the moves and the turn throughout, then the score and the next lead."""
    positions = blocks = 0
    for _ in range(hands):
        series = dominoes.Series(target_score=1000)
        series.games = [dominoes.Game.new(starting_player=random.randrange(4))]
        hand = Hand(series.games[0])
        while hand.game.result is None:
            (ours,) = run(igrok, "moves", HAND, "--position", hand.text())
            theirs = sorted(map(hand.name, hand.game.valid_moves)), hand.game.turn
            agree((sorted(ours["moves"]), ours["turn"]), theirs, hand.text())
            hand.play_random()
            positions += 1
        blocks += not hand.game.result.won
        leader = series.next_game().starting_player
        score = "score={}:{}".format(*(points + 1 for points in series.scores))
        position = hand.text("score=1:1")
        (ours,) = run(igrok, "moves", MATCH, "--position", position, "--moves", "d00")
        agree(ours["position"], f"00/-/-/- {leader} dealing {score}", position)
    print(f"rules agree: {hands} hands, {blocks} of them blocked, {positions} positions")


def check_values(igrok, hands, laid):
    """Exact values, once so many tiles are down."""
    cases, seconds = [], []
    while len(cases) < hands:
        hand = Hand(dominoes.Game.new(starting_player=random.randrange(4)))
        for _ in range(laid):
            if hand.game.result is None:
                hand.play_random()
        if hand.game.result is None:
            game, started = copy.deepcopy(hand.game), time.process_time()
            game.skinny_board()
            _, value = dominoes.search.alphabeta(game)
            seconds.append(time.process_time() - started)
            cases.append((hand.text(), value * (-1) ** hand.game.turn))
    lines = "\n".join(text for text, _ in cases)
    solved = run(igrok, "solve", HAND, "--batch", "-", lines=lines)
    for (text, value), ours in zip(cases, solved, strict=True):
        agree(ours["margin"], value, text)
    median = statistics.median(seconds)
    print(f"values agree: {hands} hands, {laid} tiles down; dominoes: {median:.2f} s")


def time_solver(igrok, hands):
    lines = "\n".join(Hand(dominoes.Game.new()).text() for _ in range(hands))
    for flags in [["--margin-only"], ["--value-only"], []]:
        solved = run(igrok, "solve", HAND, "--batch", "-", *flags, lines=lines)
        median = statistics.median(one["millis"] for one in solved)
        print(f"igrok solve {' '.join(flags)}: median {median} ms, {hands} fresh deals")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("igrok", help="the program")
    parser.add_argument("--hands", type=int, default=200, help="hands for each check")
    parser.add_argument("--fresh", type=int, default=3, help="fresh deals for dominoes")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    random.seed(args.seed)
    check_rules(args.igrok, args.hands)
    check_values(args.igrok, args.hands, laid=8)
    time_solver(args.igrok, args.hands)
    if args.fresh:
        check_values(args.igrok, args.fresh, laid=0)


if __name__ == "__main__":
    main()
