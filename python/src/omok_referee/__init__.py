"""The referee for five-in-a-row (omok, gomoku, renju): who has won, where, and why.

Cells are 0 (empty), 1 (black) and 2 (white). Points are ``(row, column)``, counted from 0 at the
top left. The rules are standard, freestyle, renju, omok, caro and caro-exact.
"""

from . import _core
from ._arrays import judge_many, legal_masks
from ._core import (
    Board,
    Game,
    IllegalMoveError,
    Opening,
    fouls,
    judge,
    read_boards,
    read_games,
    write_games,
)
from ._results import Event, Line, Outcome, Problem, Replay, Verdict
from ._self_play import Games, Step, observe, symmetries

__version__ = _core.VERSION

__all__ = [
    "Board",
    "Event",
    "Game",
    "Games",
    "IllegalMoveError",
    "Line",
    "Opening",
    "Outcome",
    "Problem",
    "Replay",
    "Step",
    "Verdict",
    "fouls",
    "judge",
    "judge_many",
    "legal_masks",
    "observe",
    "read_boards",
    "read_games",
    "symmetries",
    "write_games",
]
