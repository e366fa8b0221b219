"""Who thinks, and for how long."""

import operator
from dataclasses import dataclass


def check_count(name: str, value: int | None, least: int = 1, most: int = 2**64 - 1) -> None:
    """Refuses all but `None` and a whole number within bounds."""
    if value is None:
        return
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name}: {value!r} is not a whole number")
    if not least <= operator.index(value) <= most:
        raise ValueError(f"{name}: {value} is not from {least} to {most}")


def player_of(player: str | float) -> str:
    """A player's name and settings. A number stands for that level."""
    is_name = isinstance(player, str) and not player.replace(".", "", 1).isdecimal()
    return str(player) if is_name else f"search:level={player}"


@dataclass(frozen=True)
class Thinker:
    player: str
    nodes: int | None
    depth: int | None
    movetime: int | None
    seed: int

    def __post_init__(self) -> None:
        check_count("nodes", self.nodes)
        check_count("depth", self.depth, most=1000)
        check_count("movetime", self.movetime)
        check_count("seed", self.seed, least=0)
