from collections.abc import Callable, Sequence
from typing import Any

from typing_extensions import Self

from ._thinker import Thinker

VERSION: str

class NativeBoard:
    def __new__(cls, game: str, position: str | None = None, moves: str | Sequence[str] | None = None) -> Self: ...
    def play(self, move: str) -> None:
        """Plays a move, written in any way that the game reads. A bad one raises `ValueError` with the cause."""
    def undo(self) -> None:
        """Takes a move back."""
    def legal_moves(self) -> list[str]:
        """The moves, or the outcomes of chance. A finished game has none."""
    def record(self) -> str:
        """The game as PGN."""
    def svg(self, seat: int = 0) -> str:
        """The position as a picture, from a seat's side."""
    def diagram(self, seat: int = 0) -> str:
        """What a seat sees, as text."""
    @property
    def game(self) -> str:
        """The game's name with its settings."""
    @property
    def position(self) -> str: ...
    @property
    def moves(self) -> list[str]:
        """The moves played so far."""
    @property
    def turn(self) -> int | None:
        """The seat to move, from 0. `None` if the game is over, or if chance is to act."""
    @property
    def teams(self) -> list[int]:
        """The team of each seat."""
    @property
    def result(self) -> str | None:
        """`1-0`, `0-1` or `1/2-1/2`, once the game is over."""
    @property
    def payoffs(self) -> list[int] | None:
        """What the finished game is worth to each seat: positive for a win, and in a game for points the margin."""
    def _start(self) -> str | None: ...
    def _copy_from(self, other: NativeBoard) -> None: ...
    def _roll(self, seed: int) -> None: ...
    def _sizes(self) -> tuple[int, int]: ...
    def _actions(self) -> list[tuple[int, str]]: ...
    def _observe(self, seat: int) -> tuple[list[int], bytearray]: ...
    def _analyse(self, thinker: Thinker, lines: int, language: str | None) -> str: ...
    def _judge(self, thinker: Thinker, text: str | None, language: str) -> str: ...

class NativeRules:
    def __new__(cls, bytes: bytes, name: str, language: str, include: Callable[[str], bytes | None]) -> Self: ...
    def set(self, fact: str) -> None: ...
    def answer(self, fact: str) -> None: ...
    def forget(self, pattern: str) -> int: ...
    def perform(self, task: str, text: str | None) -> str: ...

def games() -> list[str]:
    """The names of the games."""

def elo(pairs: Sequence[int]) -> tuple[float, float, float]: ...
def command(program: Sequence[str], arguments: Sequence[str]) -> int: ...
def read_games(bytes: bytes, game: str | None) -> list[tuple[NativeBoard, list[tuple[str, str]]]]: ...
def mcts(
    position: object, seats: int, nodes: int | None, movetime: int | None, seed: int
) -> tuple[Any, float, bool, int]: ...
