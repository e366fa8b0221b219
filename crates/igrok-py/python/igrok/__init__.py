"""Computer players for classic games that are strong, play at any level, and can say why.

>>> board = Board("chess", moves="f3 e5 g4")
>>> board.analyse(nodes=1000).reasons[0].text
'Qh4# gives mate.'
"""

import importlib
from typing import TYPE_CHECKING

from ._answers import Advice, Judgement, Line, Reason, Review
from ._board import Board, Record, read_games
from ._match import MatchResult, match
from ._mcts import CHANCE, Choice, Position, mcts
from ._native import VERSION, games
from ._rules import Fact, Question, Rules

if TYPE_CHECKING:
    from . import pettingzoo as pettingzoo
else:

    def __getattr__(name: str) -> object:
        # It brings in NumPy, which the command should not have to wait for.
        if name == "pettingzoo":
            return importlib.import_module(".pettingzoo", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__version__ = VERSION
__all__ = [
    "CHANCE",
    "Advice",
    "Board",
    "Choice",
    "Fact",
    "Judgement",
    "Line",
    "MatchResult",
    "Position",
    "Question",
    "Reason",
    "Record",
    "Review",
    "Rules",
    "games",
    "match",
    "mcts",
    "read_games",
]
