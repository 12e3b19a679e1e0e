"""judge_many and Game beside their peers, in one run. Needs numba; open_spiel and omok if there."""

import importlib
import importlib.util
import statistics
import time
from collections.abc import Callable
from typing import Any

import numba
import numpy as np
import omok_referee
from numpy.typing import NDArray

Cells = NDArray[np.uint8]
STEPS = ((0, 1), (1, 0), (1, 1), (-1, 1))


def with_numpy(boards: Cells) -> Cells:
    winners = np.zeros(len(boards), np.uint8)
    # The boards go last, a cacheful at a time, so that every operation runs along them.
    for start in range(0, len(boards), 1024):
        part = np.pad(boards[start : start + 1024].transpose(1, 2, 0), ((5, 5), (5, 5), (0, 0)))
        for color in 1, 2:
            own = np.ascontiguousarray(part == color)
            for down, right in STEPS:
                at = [own[5 + down * n :, 5 + right * n :][:19, :19] for n in range(-1, 6)]
                fives = at[1] & at[2] & at[3] & at[4] & at[5] & ~(at[0] | at[6])
                winners[start : start + 1024] |= fives.any((0, 1)) * np.uint8(color)
    return winners


def scan(boards: Cells) -> Cells:
    winners = np.zeros(len(boards), np.uint8)
    for index in range(len(boards)):
        board = boards[index]
        for row in range(19):
            for col in range(19):
                color = board[row, col]
                if color == 0:
                    continue
                for down, right in STEPS:
                    r, c, length = row + down, col + right, 1
                    while 0 <= r < 19 and c < 19 and board[r, c] == color:
                        r, c, length = r + down, c + right, length + 1
                    r, c = row - down, col - right
                    if length == 5 and not (0 <= r < 19 and c >= 0 and board[r, c] == color):
                        winners[index] |= color
    return winners


def race(title: str, items: int, contestants: dict[str, Callable[[], Any]]) -> None:
    answers = [work() for work in contestants.values()]
    assert all(np.array_equal(answer, answers[0]) for answer in answers), "answers differ"
    times: dict[str, list[float]] = {name: [] for name in contestants}
    for _ in range(7):
        for name, work in contestants.items():
            started = time.perf_counter()
            work()
            times[name].append(time.perf_counter() - started)
    medians = [statistics.median(each) for each in times.values()]
    print(title)
    for name, median in zip(contestants, medians):
        print(f"  {name:16}{items / median:14,.0f} a second{median / medians[0]:9.1f}×")


def game_moves(rng: np.random.Generator) -> None:
    # Games that nobody wins, since the peers' rules differ.
    games: list[list[int]] = []
    while len(games) < 500:
        moves, game = rng.permutation(225)[:60].tolist(), omok_referee.Game(15, "freestyle")
        if not any(game.play(move) for move in moves):
            games.append(moves)

    def playing(start: Callable[[], Callable[[int], Any]]) -> Callable[[], int]:
        def work() -> int:
            for moves in games:
                play = start()
                for move in moves:
                    play(move)
            return len(games)

        return work

    contestants = {"omok_referee": playing(lambda: omok_referee.Game(15, "freestyle").play)}
    if importlib.util.find_spec("pyspiel"):
        spiel = importlib.import_module("pyspiel")
        if "gomoku" in spiel.registered_names():
            gomoku = spiel.load_game("gomoku")
            contestants["OpenSpiel"] = playing(lambda: gomoku.new_initial_state().apply_action)
    if importlib.util.find_spec("omok"):
        contestants["PyPI's omok"] = playing(lambda: importlib.import_module("omok").Omok().move)
    race("Moves on 15×15", 500 * 60, dict(contestants))


def main() -> None:
    rng = np.random.default_rng(1)
    boards = rng.choice(3, (100_000, 19, 19), p=[0.7, 0.15, 0.15]).astype(np.uint8)
    compiled: Any = numba.njit(scan)
    contestants: dict[str, Callable[[], Any]] = {
        "judge_many": lambda: omok_referee.judge_many(boards, threads=1),
        "NumPy": lambda: with_numpy(boards),
        "Numba": lambda: compiled(boards),
    }
    race("Boards of 19×19, 30% full, on one thread", len(boards), contestants)
    game_moves(rng)


if __name__ == "__main__":
    main()
