import copy
import os
import pickle
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import omok_referee as omok
import pytest

RULES = ["standard", "freestyle", "renju", "omok", "caro", "caro-exact"]
NUMBERS = {None: 0, "black": 1, "white": 2}
# Random moves for each rule and size. `MOVES=1000000 pytest` searches for longer.
MOVES = int(os.environ.get("MOVES", "20000"))


def random_actions(rng, mask):
    return (rng.random(mask.shape, np.float32) + mask).argmax(axis=1)


def shown(game):
    cells, mover = np.asarray(game), NUMBERS[game.turn]
    planes = np.zeros((4, game.size, game.size), np.uint8)
    planes[0], planes[1], planes[3] = cells == mover, cells == 3 - mover, mover == 1
    for last in filter(None, game.moves[-1:]):
        planes[2][last] = 1
    points = game.legal_mask().ravel()
    return planes, np.append(points, not points.any())


def assert_same(step, other):
    for name, array in vars(step).items():
        assert np.array_equal(array, getattr(other, name)), name


@pytest.mark.parametrize("size", [5, 15, 19, 32])
@pytest.mark.parametrize("rule", RULES)
def test_games_agree_with_game(rule, size):
    rng, count, ends = np.random.default_rng(size), 20, 0
    games, singles = omok.Games(count, size, rule), [omok.Game(size, rule) for _ in range(count)]
    now = games.reset()
    for _ in range(MOVES // count):
        actions = random_actions(rng, now.mask)
        now = games.step(actions)
        for index, action in enumerate(actions):
            outcome = singles[index].play(action)
            assert now.done[index] == (outcome is not None)
            assert now.winner[index] == NUMBERS[outcome and outcome.winner]
            if outcome:
                singles[index], ends = omok.Game(size, rule), ends + 1
        planes, masks = zip(*map(shown, singles))
        assert np.array_equal(now.planes, planes) and np.array_equal(now.mask, masks)
    assert ends >= count and list(games) == singles


@pytest.mark.parametrize(("size", "steps"), [(5, 60), (15, 150), (19, 40), (32, 10)])
def test_any_number_of_threads_gives_the_same(size, steps):
    rng = np.random.default_rng(1)
    one, *others = (omok.Games(5003, size, "renju", threads=n) for n in (1, 2, 3, 64, None))
    now = one.reset()
    for _ in range(steps):
        actions = random_actions(rng, now.mask)
        now = one.step(actions)
        for other in others:
            assert_same(now, other.step(actions))


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (0, r"\(0, 0\), which is occupied"),
        (112, r"\(7, 7\), which is forbidden: double-three"),
        (225, "a pass, but"),
        (226, "not from 0 to 225"),
        (-1, "not from 0 to 225"),
        (2**16 + 50, "not from 0 to 225"),
    ],
)
def test_an_illegal_action_changes_no_game(action, why):
    games = omok.Games(3000, rule="renju")
    for each in 110, 0, 111, 2, 82, 4, 97, 6:
        before = games.step(np.full(3000, each))
    actions = np.full(3000, 50)
    actions[[2900, 2950]] = action
    with pytest.raises(omok.IllegalMoveError, match=f"game 2900: action {action} is {why}"):
        games.step(actions)
    assert_same(games.observe(), before)


def test_black_passes_when_every_point_is_forbidden():
    cells = np.array([[1, 1, 2, 2] * 2, [2, 2, 1, 1] * 2] * 4)
    cells[0] = 1, 1, 1, 0, 1, 1, 2, 2
    games = omok.Games(1)
    state = games.__getstate__()
    games.__setstate__({**state, "games": [omok.Game.from_board(cells, "renju", "black")]})
    assert games.observe().mask[0].nonzero()[0].tolist() == [64]
    now = games.step([64])
    assert now.mask[0].nonzero()[0].tolist() == [3] and not now.planes[0, 2:].any()
    now = games.step([3])
    assert now.done[0] and now.winner[0] == 0 and now.mask[0].sum() == 64


def test_what_is_no_list_of_actions_is_refused():
    games = omok.Games(2)
    for actions in [1], [[1, 2]], 3, np.ma.array([1, 2], mask=[0, 1]):
        with pytest.raises(ValueError, match="expected 2 actions|masked"):
            games.step(actions)
    for actions in [1.0, 2.5], [True, False], ["h8", "h9"]:
        with pytest.raises(TypeError, match="integers"):
            games.step(actions)
    for arguments in {"count": 0}, {"count": 1, "threads": 0}, {"count": 1, "size": 4}:
        with pytest.raises(ValueError):
            omok.Games(**arguments)
    assert games.step(np.arange(4, dtype=">u2")[::2]).planes[:, 2].sum() == 2


def test_arrays_games_and_copies_go_their_own_way():
    games = omok.Games(3, 9, "renju", threads=1)
    first = games.step([1, 2, 3])
    kept = copy.deepcopy(first)
    games[-1].play(40)
    clones = omok.Games.copy, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))
    for other in [clone(games) for clone in clones]:
        assert_same(other.observe(), first)
        other.step([4, 5, 6])
    assert [game.moves for game in games] == [[(0, 1)], [(0, 2)], [(0, 3)]]
    games.step([4, 5, 6])
    assert not games.reset().planes[:, :3].any()
    assert_same(first, kept)


def test_released_games_open_whole():
    games = pickle.loads((Path(__file__).parents[2] / "released/stored/games.pickle").read_bytes())
    assert (games.size, games.rule) == (9, "renju")
    assert [game.moves for game in games] == [[(4, 4), (0, 1)], [(0, 0), (8, 8)]]


def test_released_games_keep_those_that_have_finished():
    path = Path(__file__).parents[2] / "released/stored/finished-games.pickle"
    games = pickle.loads(path.read_bytes())
    assert (games.size, games.rule) == (5, "freestyle")
    assert [len(game.moves) for game in games] == [0, 9]
    assert [(len(it.moves), it.outcome.winner) for it in games.finished()] == [(9, "black")]


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a limit on memory")
def test_too_many_games_raise_memory_error():
    script = """
import resource, omok_referee as omok
resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
try:
    omok.Games(10**7)
except MemoryError as error:
    print(error, len(omok.Games(3)))
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout == "not enough memory for 10000000 games 3\n"


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a limit on memory")
def test_a_step_with_too_little_memory_raises_memory_error():
    script = """
import resource, omok_referee as omok
games = omok.Games(20_000, threads=1)
for action in 0, 15, 1, 16, 2, 17, 3, 18:
    games.step([action] * len(games))
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
for megabytes in range(10, 500, 10):
    resource.setrlimit(resource.RLIMIT_AS, (used + (megabytes << 20), -1))
    try:
        print(megabytes > 10, games.step([4] * len(games)).done.all())
        break
    except MemoryError:
        pass
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout == "True True\n"


def test_a_step_releases_the_gil():
    games, seen = omok.Games(20_000, threads=1), []

    def play():
        for action in range(0, 200, 7):
            games.step(np.full(20_000, action))

    player = threading.Thread(target=play)
    player.start()
    while player.is_alive() and not seen:
        try:
            len(games)
        except RuntimeError as busy:
            seen.append(busy)
    player.join()
    assert seen, "no other thread ran during a step"


def test_symmetries_move_planes_and_policies_alike():
    rng = np.random.default_rng(3)
    cells = rng.integers(0, 3, (2, 7, 7))
    policies = np.append(cells.reshape(2, 49), [[8], [9]], axis=1).astype(np.float32)
    planes, moved = omok.symmetries(cells[:, np.newaxis], policies)
    assert planes.shape == (8, 2, 1, 7, 7) and moved.dtype == np.float32
    assert [omok.Board(it) for it in planes[:, 1, 0]] == omok.Board(cells[1]).symmetries()
    assert (moved[..., :49] == planes.reshape(8, 2, 49)).all() and (moved[..., 49] == [8, 9]).all()
    assert (omok.symmetries(cells[0], policies[0, :49])[1] == moved[:, 0, :49]).all()
    with pytest.raises(ValueError, match="49 or 50"):
        omok.symmetries(cells, policies[:, :48])
    with pytest.raises(ValueError, match="do not go with"):
        omok.symmetries(cells, policies[:1])
