"""Checks the shape and type of arrays before the native code reads them."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._results import Color


def _has_mask(value: object) -> bool:
    if isinstance(value, (list, tuple)):
        rows = value if value and not np.isscalar(value[0]) else ()
        return any(_has_mask(row) for row in rows)
    return isinstance(value, np.ma.MaskedArray) and bool(np.ma.getmask(value).any())


def as_array(value: ArrayLike) -> NDArray[Any]:
    """As ``np.asarray``, which would drop a mask and show what lies under it."""
    if _has_mask(value):
        raise ValueError("the array has masked values; say what they are, as with a.filled(0)")
    return np.asarray(value)


def _readable(array: NDArray[Any]) -> NDArray[Any]:
    if array.dtype.kind not in "biuf":
        raise TypeError(f"cells must be integers or floats, not {array.dtype}")
    if array.dtype.kind in "bi" and array.itemsize == 1:
        return array.view(np.uint8)
    if array.dtype.isnative and array.flags.aligned and array.dtype.char not in "eg":
        return array
    # The native half cannot read this type, so it is converted. A value that is no cell becomes 3,
    # which the native half then refuses.
    cells = np.full(array.shape, 3, np.uint8)
    for cell in range(3):
        cells[array == cell] = cell
    return cells


def _refuse(array: NDArray[Any], index: tuple[int, ...]) -> ValueError:
    message = f"the cell at index {index} is {array[index]}, expected 0, 1 or 2"
    if array[index] == -1:
        message += (
            "; convert with np.where(a == -1, 2, a) if -1 is white,"
            " or with a + 1 if -1 is empty, 0 black and 1 white"
        )
    return ValueError(message)


def _batch(boards: ArrayLike) -> NDArray[Any]:
    array = as_array(boards)
    if array.ndim != 3 or array.shape[1] != array.shape[2]:
        raise ValueError(f"expected boards of shape (N, size, size), not {array.shape}")
    return array


def _color_numbers(color: ArrayLike | None, count: int) -> NDArray[np.uint8]:
    """1 or 2 for each board, or 0 where its stones are to tell."""
    numbers = np.zeros(count, np.uint8)
    if color is None:
        return numbers
    given = as_array(color)
    if given.shape not in ((), (count,)):
        raise ValueError(f"expected one colour, or {count} of them, not shape {given.shape}")
    known = np.zeros(given.shape, np.uint8)
    if given.dtype.kind in "UOTiuf":
        black, white = (1, 2) if given.dtype.kind in "iuf" else ("black", "white")
        known[given == black], known[given == white] = 1, 2
    if not known.all():
        index = int(known.argmin())
        where = f" for board {index}" if given.ndim else ""
        found = given.reshape(-1).tolist()[index]
        raise ValueError(f'expected "black" or "white" (or 1 or 2){where}, not {found!r}')
    numbers[:] = known
    return numbers


def to_board(cells: ArrayLike) -> _core.Board:
    array = as_array(cells)
    if array.ndim != 2 or array.shape[0] != array.shape[1]:
        raise ValueError(f"expected a board of shape (size, size), not {array.shape}")
    board = _core.first_board(_readable(array)[np.newaxis])
    if isinstance(board, tuple):
        raise _refuse(array, board[1:])
    return board


def judge_many(
    boards: ArrayLike, rule: str = "standard", *, threads: int | None = None
) -> NDArray[np.uint8]:
    """Judge an array of shape ``(N, size, size)``: 0 nobody, 1 black, 2 white, 3 both.

    The GIL is released, and a large batch uses all cores unless ``threads`` says how many.
    A cell that is not 0, 1 or 2 raises ``ValueError``.
    """
    array = _batch(boards)
    winners = np.zeros(len(array), np.uint8)
    if bad := _core.judge_into(_readable(array), winners, rule, threads):
        raise _refuse(array, bad)
    return winners


def legal_masks(
    boards: ArrayLike,
    rule: str = "standard",
    color: Color | ArrayLike | None = None,
    *,
    threads: int | None = None,
) -> NDArray[np.bool_]:
    """For each of ``(N, size, size)`` boards, the empty points that ``color`` may play.

    ``color`` is one colour or one for each board, as "black" and "white" or as 1 and 2. Without it,
    White moves where Black has more stones, and Black elsewhere. A board that is already won has
    no legal point. Threads and errors are as for ``judge_many``.
    """
    array = _batch(boards)
    masks, colors = np.empty(array.size, np.uint8), _color_numbers(color, len(array))
    if bad := _core.masks_into(_readable(array), masks, rule, colors, threads):
        raise _refuse(array, bad)
    return masks.view(np.bool_).reshape(array.shape)
