"""Matches between two players."""

from __future__ import annotations

import json
import os
import subprocess
from dataclasses import dataclass

from . import _native
from ._answers import built
from ._program import PROGRAM
from ._thinker import check_count, player_of


@dataclass(frozen=True)
class MatchResult:
    """The first player's results. Those of a match's shards add up to the whole, with `+` or `sum`."""

    wins: int
    draws: int
    losses: int
    #: How many pairs of games gave 0, ½, 1, 1½ and 2 points.
    pairs: tuple[int, ...]
    #: The games that each player lost on time, by an illegal move, or by failing.
    forfeits: int
    opponent_forfeits: int

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        """The share of the points, from 0 to 1."""
        return (self.wins + self.draws / 2) / self.games

    @property
    def elo(self) -> float:
        return _native.elo(self.pairs)[0]

    @property
    def elo_interval(self) -> tuple[float, float]:
        """The bounds of 95% confidence."""
        return _native.elo(self.pairs)[1:]

    def __add__(self, other: MatchResult) -> MatchResult:
        if not isinstance(other, MatchResult):
            return NotImplemented
        return MatchResult(
            self.wins + other.wins,
            self.draws + other.draws,
            self.losses + other.losses,
            tuple(own + theirs for own, theirs in zip(self.pairs, other.pairs, strict=True)),
            self.forfeits + other.forfeits,
            self.opponent_forfeits + other.opponent_forfeits,
        )

    def __radd__(self, other: int) -> MatchResult:
        # `sum` starts from zero.
        return self if other == 0 else NotImplemented


def match(
    game: str,
    first: str | float,
    second: str | float,
    *,
    games: int = 100,
    nodes: int | None = None,
    depth: int | None = None,
    movetime: int | None = None,
    seed: int = 0,
    jobs: int = 1,
    shard: tuple[int, int] | None = None,
    out: str | os.PathLike[str] | None = None,
) -> MatchResult:
    """Plays pairs of games, as `igrok match` does, in a process of its own. An odd number is made even.

    A number as a player is that level. `shard=(k, n)` plays only part k of n, counted from 1. `out` is a file that
    gets the records, and from which an interrupted match goes on.
    """
    for name, count in [("games", games), ("nodes", nodes), ("depth", depth), ("movetime", movetime), ("jobs", jobs)]:
        check_count(name, count)
    check_count("seed", seed, least=0)
    if shard:
        check_count("shard", shard[0], most=shard[1])
    options = {
        "games": games + games % 2,
        "nodes": nodes,
        "depth": depth,
        "movetime": movetime,
        "seed": seed,
        "jobs": jobs,
    }
    flags = [f"--{name}={value}" for name, value in options.items() if value is not None]
    flags += [f"--shard={shard[0]}/{shard[1]}"] if shard else []
    flags += [f"--out={os.fspath(out)}"] if out is not None else []
    command = [*PROGRAM, "match", "--json", "--lang=en", *flags, "--", game, player_of(first), player_of(second)]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", check=False)
    if done.returncode != 0:
        said = done.stderr.strip().rpartition("error: ")[2].split("\n\n")[0]
        raise (
            ValueError(said)
            if done.returncode in (1, 2)
            else RuntimeError(f"the match ended with code {done.returncode}: {said}")
        )
    found = json.loads(done.stdout)
    return built(MatchResult, found, pairs=tuple(found["pairs"]))
