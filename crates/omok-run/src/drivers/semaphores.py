"""Takes the place of Python's `_multiprocessing` in a confined run.

The real one keeps its semaphores in /dev/shm, where the user's other programs keep their memory,
so a confined program may not go there. Here a semaphore is a pipe that holds as many bytes as its
value. Threads share it, and so do processes that are made by `fork`.
"""

from __future__ import annotations

import errno
import fcntl
import os
import select
import sys
import termios
import time
from _thread import get_ident
from typing import NoReturn

RECURSIVE_MUTEX = 0


class SemLock:
    """The semaphore on which `multiprocessing.synchronize` builds, with the names that it calls."""

    # A pipe holds at least one page.
    SEM_VALUE_MAX = 4096
    name = None

    def __init__(self, kind: int, value: int, maxvalue: int, *_name_and_unlink: object) -> None:
        self.kind, self.maxvalue, self.handle = kind, maxvalue, self
        self._reader, self._writer = os.pipe()
        os.set_blocking(self._reader, False)
        os.write(self._writer, bytes(min(value, self.SEM_VALUE_MAX)))
        self._holder, self._depth = 0, 0

    def __reduce__(self) -> NoReturn:
        """A process that is not made by `fork` would have to be sent the handle, and cannot be."""
        raise PermissionError(errno.EPERM, os.strerror(errno.EPERM), "/dev/shm")

    def acquire(self, block: bool = True, timeout: float | None = None) -> bool:
        if self.kind == RECURSIVE_MUTEX and self._is_mine():
            self._depth += 1
            return True
        deadline = None if timeout is None else time.monotonic() + timeout
        while not self._take():
            left = None if deadline is None else deadline - time.monotonic()
            if not block or left is not None and left <= 0:
                return False
            select.select([self._reader], [], [], left)
        self._holder = get_ident()
        self._depth += 1
        return True

    def release(self) -> None:
        self._depth -= 1
        if self.kind != RECURSIVE_MUTEX or self._depth == 0:
            os.write(self._writer, bytes(1))

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *_exception: object) -> None:
        self.release()

    def _take(self) -> bool:
        try:
            return bool(os.read(self._reader, 1))
        except BlockingIOError:
            return False

    def _get_value(self) -> int:
        return int.from_bytes(fcntl.ioctl(self._reader, termios.FIONREAD, bytes(4)), sys.byteorder)

    def _is_zero(self) -> bool:
        return self._get_value() == 0

    def _count(self) -> int:
        return self._depth

    def _is_mine(self) -> bool:
        return self._depth > 0 and self._holder == get_ident()

    def _after_fork(self) -> None:
        self._depth = 0


def sem_unlink(_name: str) -> None:
    """A pipe has no name to remove."""
