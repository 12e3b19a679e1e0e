"""The package beside its limits and peers, in one run. Needs numba; open_spiel, omok if there."""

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
Contestants = dict[str, Callable[[], Any]]
MOVES = 60
STEPS = ((0, 1), (1, 0), (1, 1), (-1, 1))


def with_numpy(boards: Cells) -> Cells:
    winners = np.zeros(len(boards), np.uint8)
    # The boards' axis is moved last, a block at a time, so that every operation runs along it.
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


def report(title: str, items: int, times: dict[str, list[float]]) -> None:
    medians = [statistics.median(each) for each in times.values()]
    print(title)
    for name, median in zip(times, medians):
        print(f"  {name:22}{items / median:14,.0f} a second{median / medians[0]:9.2f}×")


def timed(work: Callable[..., Any], times: list[float], *arguments: Any) -> Any:
    started = time.perf_counter()
    result = work(*arguments)
    times.append(time.perf_counter() - started)
    return result


def race(title: str, items: int, contestants: Contestants, agree: bool = True) -> None:
    answers = [work() for work in contestants.values()]
    assert not agree or all(np.array_equal(it, answers[0]) for it in answers), "answers differ"
    times: dict[str, list[float]] = {name: [] for name in contestants}
    for _ in range(7 if agree else 31):
        for name, work in contestants.items():
            timed(work, times[name])
    report(title, items, times)


def random_actions(rng: np.random.Generator, mask: NDArray[np.bool_]) -> Any:
    return (rng.random(mask.shape, np.float32) + mask).argmax(axis=1)


def steps(rng: np.random.Generator, rule: str) -> None:
    """The actions are drawn beforehand. The first 200 steps spread the games over all stages."""
    games = omok_referee.Games(4096, 15, rule, threads=1)
    now, script = games.reset(), []
    for _ in range(400):
        script.append(random_actions(rng, now.mask))
        now = games.step(script[-1])
    games.reset()
    times: dict[str, list[float]] = {"copying its arrays": [], "Games.step": []}
    for actions in script:
        now = timed(games.step, times["Games.step"], actions)
        timed(lambda it: [*map(np.copy, vars(it).values())], times["copying its arrays"], now)
    report(f"Steps of 4,096 games, {rule}", 4096, {k: each[200:] for k, each in times.items()})


def observing(rng: np.random.Generator, rule: str) -> None:
    """`observe` of 256 separate games, beside the step that led to the same positions."""
    games = omok_referee.Games(256, 15, rule, threads=1)
    now = games.reset()
    times: dict[str, list[float]] = {"Games.step": [], "observe": []}
    for _ in range(400):
        now = timed(games.step, times["Games.step"], random_actions(rng, now.mask))
        leaves = [games[index] for index in range(len(games))]
        seen = timed(omok_referee.observe, times["observe"], leaves)
        assert np.array_equal(seen.planes, now.planes) and np.array_equal(seen.mask, now.mask)
    report(f"Observing 256 games, {rule}", 256, times)


def observed_steps(rng: np.random.Generator) -> None:
    """A step with what an agent needs for the next: the position and the legal actions."""
    script = unwon_games(rng, 256)

    def ours() -> None:
        games = omok_referee.Games(len(script), 15, "freestyle", threads=1)
        for actions in np.array(script).T:
            games.step(actions)

    def one_by_one(start: Callable[[], Any], step: Callable[[Any, int], Any]) -> None:
        for moves in script:
            state = start()
            for move in moves:
                step(state, move)

    contestants: Contestants = {"Games.step": ours}
    if gomoku := open_spiel_gomoku():
        contestants["OpenSpiel"] = lambda: one_by_one(
            gomoku.new_initial_state,
            lambda it, move: (it.apply_action(move), it.observation_tensor(), it.legal_actions()),
        )
    if importlib.util.find_spec("omok"):
        contestants["PyPI's omok"] = lambda: one_by_one(
            importlib.import_module("omok").Omok,
            lambda it, move: (it.move(move), it.get_state() == 0),
        )
    race("Steps with observations, on 15×15", len(script) * MOVES, contestants)


def unwon_games(rng: np.random.Generator, count: int) -> list[list[int]]:
    """Games that nobody wins, since the peers' rules differ."""
    games: list[list[int]] = []
    while len(games) < count:
        moves, game = rng.permutation(225)[:MOVES].tolist(), omok_referee.Game(15, "freestyle")
        if not any(game.play(move) for move in moves):
            games.append(moves)
    return games


def open_spiel_gomoku() -> Any:
    spiel = importlib.util.find_spec("pyspiel") and importlib.import_module("pyspiel")
    return spiel and "gomoku" in spiel.registered_names() and spiel.load_game("gomoku")


def game_moves(rng: np.random.Generator) -> None:
    games = unwon_games(rng, 500)

    def playing(start: Callable[[], Callable[[int], Any]]) -> Callable[[], int]:
        def work() -> int:
            for moves in games:
                play = start()
                for move in moves:
                    play(move)
            return len(games)

        return work

    contestants = {"omok_referee": playing(lambda: omok_referee.Game(15, "freestyle").play)}
    if gomoku := open_spiel_gomoku():
        contestants["OpenSpiel"] = playing(lambda: gomoku.new_initial_state().apply_action)
    if importlib.util.find_spec("omok"):
        contestants["PyPI's omok"] = playing(lambda: importlib.import_module("omok").Omok().move)
    race("Moves on 15×15", len(games) * MOVES, dict(contestants))


def main() -> None:
    rng = np.random.default_rng(1)
    boards = rng.choice(3, (100_000, 19, 19), p=[0.7, 0.15, 0.15]).astype(np.uint8)
    compiled: Any = numba.njit(scan)
    contestants: Contestants = {
        "judge_many": lambda: omok_referee.judge_many(boards, threads=1),
        "NumPy": lambda: with_numpy(boards),
        "Numba": lambda: compiled(boards),
    }
    race("Boards of 19×19, 30% full, on one thread", len(boards), contestants)
    beside_one_reading: Contestants = {
        "boards.max()": boards.max,
        "judge_many": contestants["judge_many"],
        "legal_masks": lambda: omok_referee.legal_masks(boards, "freestyle", threads=1),
    }
    race("The same, beside reading them once", len(boards), beside_one_reading, agree=False)
    for rule in "freestyle", "renju", "omok":
        steps(rng, rule)
        observing(rng, rule)
    observed_steps(rng)
    game_moves(rng)


if __name__ == "__main__":
    main()
