"""The plain values that the referee returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from ._core import Game

Color = Literal["black", "white"]


@dataclass(frozen=True)
class Line:
    """A run of stones, from its leftmost (topmost if vertical) to its other end."""

    color: Color
    start: tuple[int, int]
    end: tuple[int, int]


@dataclass(frozen=True)
class Verdict:
    """Who has won, every winning run in order, and the runs of five or more that do not win."""

    winner: Literal["black", "white", "both"] | None
    fives: list[Line]
    misses: list[Line]


@dataclass(frozen=True)
class Outcome:
    """How a game ended. There is no winner on a full board, or by agreement."""

    winner: Color | None
    how: Literal["five", "foul", "full-board", "resignation", "time", "forfeit", "agreement"]
    five: Line | None


@dataclass(frozen=True)
class Event:
    """One thing that happens in a game.

    The kinds are set-up, clear and turn; opening, choose, name and offer; play and pass; and the
    ends five, foul, full-board, resignation, time, forfeit and agreement. The colour of an end is
    the side that brings it about. Only a name has a `number`.
    """

    kind: str
    color: Color | None
    point: tuple[int, int] | None
    number: int | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Problem:
    """Something wrong with a record, at a move counted from 1, and perhaps at a point."""

    kind: str
    move: int
    point: tuple[int, int] | None


@dataclass(frozen=True)
class Replay:
    """A recorded game, played up to its end or its first illegal move.

    `moves` and `history` have all that is recorded, and `game` what could be played.
    """

    number: int
    black: str | None
    white: str | None
    recorded: Literal["black", "white", "draw"] | None
    winner: Color | None
    deciding_move: int | None
    problems: list[Problem]
    game: Game
    moves: list[tuple[int, int] | None]
    history: list[Event]
    file: str
