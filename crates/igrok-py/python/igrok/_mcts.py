"""An opponent for a game that is written in Python."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, Generic, Protocol, TypeVar

from . import _native
from ._thinker import check_count

Move = TypeVar("Move")

#: What `turn` returns where dice or a deal come next. Each of the legal moves is then equally likely.
CHANCE: Final = -1


class Position(Protocol[Move]):
    """What `mcts` asks of a game's position. Every seat sees all of it."""

    def turn(self) -> int | None:
        """The seat to move, from 0; `CHANCE`; or `None` if the game is over."""

    def legal_moves(self) -> Iterable[Move]:
        """At least one, and always in the same order. It is not asked of a finished game."""

    def after(self, move: Move, /) -> Position[Move]:
        """A new position, with the move played. This one must stay as it is, and nothing may be left to luck here."""

    def payoff(self, seat: int, /) -> float:
        """For a finished game: positive if the seat has won. Only the sign counts, and with no winner it is a draw."""


@dataclass(frozen=True)
class Choice(Generic[Move]):
    move: Move
    #: The mover's share of the points in the random games, from 0 to 1.
    win: float
    #: Whether a forced win or loss was found.
    proved: bool
    #: How many random games were played.
    nodes: int


def mcts(
    position: Position[Move], *, seats: int = 2, nodes: int | None = None, movetime: int | None = None, seed: int = 0
) -> Choice[Move]:
    """Chooses a move by Monte Carlo tree search. With no limit it thinks for a second."""
    check_count("seats", seats, most=255)
    check_count("nodes", nodes)
    check_count("movetime", movetime)
    check_count("seed", seed, least=0)
    return Choice(*_native.mcts(position, seats, nodes, 1000 if nodes is None and movetime is None else movetime, seed))
