"""What a board answers. The fields are those of the commands' JSON."""

from dataclasses import dataclass, fields
from typing import Any, TypeVar

Json = dict[str, Any]
T = TypeVar("T")


@dataclass(frozen=True)
class Reason:
    """One reason for a move, or against it."""

    text: str
    kind: str
    motif: str | None
    #: The moves that show it.
    line: list[str]
    #: What to light up on the board.
    places: list[str]
    arrows: list[tuple[str, str]]


@dataclass(frozen=True)
class Line:
    """A line of play, and its value to the side that starts it. A player that does not search gives no value."""

    move: str
    #: The same move, for people.
    name: str
    line: list[str]
    #: In the game's unit, such as pawns or stones.
    score: float | None
    #: The chances, from 0 to 1.
    win: float | None
    #: The plies to a forced end, negative for a loss.
    mate: int | None


@dataclass(frozen=True)
class Advice(Line):
    """A player's move, with its reasons, the point first."""

    reasons: list[Reason]
    lines: list[Line]
    depth: int
    nodes: int
    millis: int
    solved: bool


@dataclass(frozen=True)
class Judgement:
    """A move beside the best one."""

    #: How many plies come before it.
    ply: int
    seat: int
    move: str
    name: str
    #: `good`, `inaccuracy`, `mistake` or `blunder`.
    verdict: str
    #: The mover's chances after it.
    win: float | None
    #: That of its fault.
    motif: str | None
    reasons: list[Reason]
    better: Line


@dataclass(frozen=True)
class Review:
    """A whole game, judged."""

    moves: list[Judgement]
    #: For each seat, from 0 to 100.
    accuracy: list[float]
    story: str


def built(kind: type[T], found: Json, **own: object) -> T:
    """A dataclass from its JSON, which may have more fields."""
    values = found | own
    return kind(**{field.name: values[field.name] for field in fields(kind)})  # type: ignore[arg-type]


def _reasons(found: Json) -> list[Reason]:
    return [
        built(Reason, own, places=own["marks"]["places"], arrows=[tuple(arrow) for arrow in own["marks"]["arrows"]])
        for own in found["reasons"]
    ]


def advice(found: Json) -> Advice:
    return built(Advice, found, reasons=_reasons(found), lines=[built(Line, line) for line in found["lines"]])


def judgement(found: Json) -> Judgement:
    return built(Judgement, found, reasons=_reasons(found), better=built(Line, found["better"]))


def review(found: Json) -> Review:
    return built(Review, found, moves=[judgement(move) for move in found["moves"]])
