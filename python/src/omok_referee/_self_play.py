"""Many games stepped or observed in one call, and the symmetries of what they show."""

from __future__ import annotations

import functools
import operator
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import as_array
from ._core import Game, Tables, observe_into, symmetry_sources

_PLANES = 4
_PICKLE_VERSION = 1


@dataclass(frozen=True, eq=False)
class Step:
    """What ``N`` games look like after a step. No later step changes these arrays.

    ``planes``, ``(N, 4, size, size)``: the mover's stones, the other's, the last move, and ones if
    Black moves.
    ``mask``, ``(N, size * size + 1)``: the legal actions. The pass is set only where no point is.
    ``done`` and ``winner`` (0, 1 or 2), ``(N,)``: whether the move just played ended its game.
    In ``Games`` such a game has started again, and ``planes`` and ``mask`` show the new one.
    """

    planes: NDArray[np.uint8]
    mask: NDArray[np.bool_]
    done: NDArray[np.bool_]
    winner: NDArray[np.uint8]


def _blank(count: int, size: int) -> tuple[Step, tuple[NDArray[Any], ...]]:
    """A step to be filled, and its arrays as the native half takes them."""
    planes = np.empty((count, _PLANES, size, size), np.uint8)
    mask = np.empty((count, size * size + 1), np.bool_)
    done, winner = np.zeros(count, np.bool_), np.zeros(count, np.uint8)
    flat = (planes.ravel(), mask.view(np.uint8).ravel(), done, winner)
    return Step(planes, mask, done, winner), flat


def observe(games: Iterable[Game]) -> Step:
    """Show games of one size as ``Games`` shows its own, as a tree search needs its leaves.

    A game that is over has ``done``, its ``winner`` and an empty mask.
    """
    games = list(games)
    if not games:
        raise ValueError("expected one or more games")
    step, flat = _blank(len(games), games[0].size)
    observe_into(games, *flat)
    return step


class Games:
    """``count`` games under one rule, for self-play. ``games[i]`` is a copy of one, as a ``Game``.

    A step releases the GIL, and many games use all cores unless ``threads`` says how many.
    """

    def __init__(
        self, count: int, size: int = 15, rule: str = "standard", *, threads: int | None = None
    ) -> None:
        self._start([Game(size, rule)] * count, threads)

    def _start(self, games: list[Game], threads: int | None) -> None:
        self._tables = Tables(games, threads)
        self._size, self._rule, self._threads = games[0].size, games[0].rule, threads

    @property
    def size(self) -> int:
        """The number of rows, and of columns."""
        return self._size

    @property
    def rule(self) -> str:
        """The rule's name."""
        return self._rule

    def reset(self) -> Step:
        """Start every game again, and show them."""
        self._tables.reset()
        return self._show(None)

    def observe(self) -> Step:
        """Show the games as they stand, as after loading them. ``done`` is all False."""
        return self._show(None)

    def step(self, actions: ArrayLike) -> Step:
        """Play one action in each game: ``row * size + column``, or ``size * size`` to pass.

        An action that the mask lacks raises ``IllegalMoveError`` with the game's index, and then no
        game has changed.
        """
        array = as_array(actions)
        if array.shape != (len(self),):
            raise ValueError(f"expected {len(self)} actions, one a game, not shape {array.shape}")
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {array.dtype}")
        return self._show(np.array(array, np.int64))

    def _show(self, actions: NDArray[np.int64] | None) -> Step:
        step, flat = _blank(len(self), self._size)
        self._tables.show(actions, *flat)
        return step

    def finished(self) -> list[Game]:
        """The games that the last step ended, whole, in the order of its ``done``."""
        return self._tables.finished

    def copy(self) -> Games:
        """Games that can go their own way."""
        other = object.__new__(type(self))
        other.__setstate__(self.__getstate__())
        return other

    def __len__(self) -> int:
        return len(self._tables)

    def __getitem__(self, index: int) -> Game:
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"there is no game {index} among {len(self)}")
        return self._tables.game(operator.index(index) % len(self))

    def __repr__(self) -> str:
        return f"<{len(self)} Games of {self._rule} on {self._size}×{self._size}>"

    def __getstate__(self) -> dict[str, Any]:
        games = [self[index] for index in range(len(self))]
        state = {"games": games, "finished": self.finished(), "threads": self._threads}
        return {"version": _PICKLE_VERSION, **state}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] != _PICKLE_VERSION:
            raise ValueError(f"unknown format version {state['version']} of Games")
        self._start(state["games"], state["threads"])
        self._tables.finished = state.get("finished", [])


@functools.cache
def _sources(size: int) -> NDArray[np.intp]:
    return np.array(symmetry_sources(size), np.intp)


def _images(points: NDArray[Any], size: int) -> NDArray[Any]:
    """The eight images of boards that lie flat along the last axis."""
    return np.stack([np.take(points, sources, axis=-1) for sources in _sources(size)])


def symmetries(planes: ArrayLike, policies: ArrayLike) -> tuple[NDArray[Any], NDArray[Any]]:
    """The eight rotations and reflections of planes, and of their policies or masks.

    ``planes`` is ``(..., size, size)``. ``policies`` is ``(..., size * size)``, or has one more for
    the pass, which stays in place. Each result has a new first axis of 8, in the order of
    ``Board.symmetries``, so the first is what was given.
    """
    squares, flat = as_array(planes), as_array(policies)
    if squares.ndim < 2 or squares.shape[-1] != squares.shape[-2]:
        raise ValueError(f"expected planes of shape (..., size, size), not {squares.shape}")
    size = squares.shape[-1]
    area = size * size
    if flat.ndim < 1 or flat.shape[-1] not in (area, area + 1):
        raise ValueError(f"expected policies of {area} or {area + 1} each, not shape {flat.shape}")
    if flat.shape[:-1] != squares.shape[:-2][: flat.ndim - 1]:
        raise ValueError(f"planes of shape {squares.shape} do not go with policies of {flat.shape}")
    moved = np.empty((8, *flat.shape), flat.dtype)
    moved[..., :area] = _images(flat[..., :area], size)
    moved[..., area:] = flat[..., area:]
    images = _images(squares.reshape(*squares.shape[:-2], area), size)
    return images.reshape(8, *squares.shape), moved
