"""Boards, and the records that they are read from."""

from __future__ import annotations

import json
import os
import secrets
from dataclasses import dataclass
from pathlib import Path

from . import _answers, _native
from ._answers import Advice, Judgement, Review
from ._thinker import Thinker, check_count, player_of

#: The nodes a move of a judgement, unless it is given a limit.
_JUDGING_NODES = 100_000


def _judge(nodes: int | None, depth: int | None, movetime: int | None) -> Thinker:
    is_limited = (nodes, depth, movetime) != (None, None, None)
    return Thinker("search", nodes if is_limited else _JUDGING_NODES, depth, movetime, 0)


class Board(_native.NativeBoard):
    """A game in progress: `Board("chess")`, `Board("gomoku:rule=renju", moves="h8 h9")`, `Board("chess", position=FEN)`.

    Whatever thinks lets other threads run meanwhile, and stops at Ctrl+C. `movetime` is in milliseconds.
    """

    __slots__ = ()

    def analyse(
        self,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        movetime: int | None = None,
        lines: int = 1,
        player: str | float = "search",
        seed: int = 0,
        language: str = "en",
    ) -> Advice:
        """The best move, and why. With no limit it thinks for a second. A number as `player` is that level."""
        check_count("lines", lines, most=256)
        thinker = Thinker(player_of(player), nodes, depth, movetime, seed)
        return _answers.advice(json.loads(self._analyse(thinker, lines, language)))

    def choose(
        self,
        player: str | float = "search",
        *,
        nodes: int | None = None,
        depth: int | None = None,
        movetime: int | None = None,
        seed: int | None = None,
    ) -> str:
        """A player's move, without reasons. A number is that level, from 1 to 10. With no seed, its choice varies."""
        thinker = Thinker(player_of(player), nodes, depth, movetime, secrets.randbits(64) if seed is None else seed)
        return str(json.loads(self._analyse(thinker, 1, None))["move"])

    def judge(
        self,
        move: str,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        movetime: int | None = None,
        language: str = "en",
    ) -> Judgement:
        """Why not this move? It is not played."""
        return _answers.judgement(json.loads(self._judge(_judge(nodes, depth, movetime), move, language)))

    def review(
        self,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        movetime: int | None = None,
        language: str = "en",
    ) -> Review:
        """Judges each move so far. The limits are for a move, which by default gets 100,000 nodes."""
        return _answers.review(json.loads(self._judge(_judge(nodes, depth, movetime), None, language)))

    def roll(self, seed: int | None = None) -> None:
        """Deals, or throws the dice, until a seat is to move."""
        check_count("seed", seed, least=0)
        self._roll(secrets.randbits(64) if seed is None else seed)

    def copy(self) -> Board:
        """Another board, with the same past."""
        return _adopted(self)

    def __copy__(self) -> Board:
        return self.copy()

    def __reduce__(self) -> tuple[type[Board], tuple[str, str | None, list[str]]]:
        return Board, (self.game, self._start(), self.moves)

    def __str__(self) -> str:
        return self.diagram((self.turn or 0) if len(self.teams) > 2 else 0)

    def __repr__(self) -> str:
        return f"Board({self.game!r}, position={self.position!r})"

    def _repr_svg_(self) -> str:
        return self.svg()


def _adopted(native: _native.NativeBoard) -> Board:
    board = Board(native.game)
    board._copy_from(native)
    return board


@dataclass(frozen=True)
class Record:
    """A game from a file: the board after its last move, and its tags, such as `White` and `Result`."""

    board: Board
    tags: dict[str, str]


def read_games(path: str | os.PathLike[str], game: str | None = None) -> list[Record]:
    """The games of a file, in any format and encoding that `igrok replay` reads. `game` is for those that name none."""
    try:
        found = _native.read_games(Path(path).read_bytes(), game)
    except ValueError as error:
        raise ValueError(f"{os.fspath(path)}: {error}") from None
    return [Record(_adopted(board), dict(tags)) for board, tags in found]
