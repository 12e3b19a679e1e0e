import copy
import doctest
import multiprocessing
import pickle
import signal
import subprocess
import sys
import tracemalloc
from pathlib import Path

import numpy as np
import omok_referee as omok
import pytest

ROOT = Path(__file__).parents[2]
SAMPLE = (ROOT / "examples/sample.txt").read_text()
BOARDS = np.random.default_rng(1).choice(3, (9000, 9, 9), p=[0.3, 0.35, 0.35]).astype(np.uint8)


def winners(boards, rule="standard"):
    codes = {None: 0, "black": 1, "white": 2, "both": 3}
    texts = ("\n".join(str(row) for row in board.tolist()) for board in boards)
    return [codes[omok.judge(text, rule).winner] for text in texts]


def test_the_sample_in_every_form():
    rows = [[int(cell) for cell in line.split()] for line in SAMPLE.splitlines()]
    board = omok.Board(SAMPLE)
    for form in SAMPLE, rows, np.array(rows, float), board, str(board), repr(board):
        assert omok.judge(form) == omok.Verdict("black", [omok.Line("black", (2, 1), (6, 5))], [])
    assert np.array(board).tolist() == rows


@pytest.mark.parametrize("dtype", [*"bBhHiIlLqQefdg", ">i4", ">f8"])
def test_every_type_and_stride(dtype):
    boards = BOARDS[:300].astype(dtype)
    views = boards[::-2], boards.transpose(0, 2, 1), boards[:, 1:8, :7], np.asfortranarray(boards)
    for view in (boards, boards[:0], np.broadcast_to(boards[3], (4, 9, 9)), *views):
        found = omok.judge_many(view)
        assert found.dtype == np.uint8
        assert found.tolist() == winners(view.astype(int))


def test_threads_agree_and_report_the_first_bad_cell():
    expected = winners(BOARDS, "renju")
    assert set(expected) == {0, 1, 2, 3}
    boards = BOARDS.copy()
    boards[8000, 1, 2] = boards[8500, 0, 0] = 3
    for threads in None, 1, 2:
        assert omok.judge_many(BOARDS, "renju", threads=threads).tolist() == expected
        with pytest.raises(ValueError, match=r"\(8000, 1, 2\) is 3"):
            omok.judge_many(boards, threads=threads)


def test_bytes_are_not_copied():
    signed = BOARDS.astype(np.int8)
    tracemalloc.start()
    omok.judge_many(signed)
    assert tracemalloc.get_traced_memory()[1] < signed.nbytes / 10
    tracemalloc.stop()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_forked_worker_judges_after_its_parent():
    expected = omok.judge_many(BOARDS)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert (pool.apply_async(omok.judge_many, (BOARDS,)).get(60) == expected).all()


@pytest.mark.parametrize(
    ("value", "dtype", "message"),
    [
        (-1, "i1", "is -1, .*np.where"),
        (-1, "f2", "np.where"),
        (257, "i8", "is 257"),
        (1.5, "f4", "is 1.5"),
        (np.nan, "f8", "is nan"),
    ],
)
def test_a_bad_cell_is_named(value, dtype, message):
    boards = np.zeros((2, 5, 5), dtype)
    boards[1, 2, 3] = value
    for call in omok.judge_many, omok.legal_masks, lambda boards: omok.judge(boards[1]):
        with pytest.raises(ValueError, match=r"2, 3\) .*" + message):
            call(boards)


@pytest.mark.parametrize("shape", [(5, 5), (1, 5, 6), (1, 4, 4), (0, 33, 33), (1, 261, 261)])
def test_a_bad_shape_is_refused(shape):
    with pytest.raises(ValueError, match="expected boards|5×5 to 32×32"):
        omok.judge_many(np.zeros(shape))


def test_masks_leave_out_stones_fouls_and_won_boards():
    boards = np.random.default_rng(2).choice(3, (200, 11, 11), p=[0.6, 0.33, 0.07])
    masks = omok.legal_masks(boards, "renju", "black")
    assert (masks != (boards == 0)).any()
    for board, mask in zip(boards, masks):
        expected = (board == 0) & (omok.judge(board, "renju").winner is None)
        for point in omok.fouls(board):
            expected[point] = False
        assert (mask == expected).all()
        assert (omok.Game.from_board(board, "renju", "black").legal_mask() == expected).all()


def test_masks_take_a_colour_for_each_board():
    boards = np.random.default_rng(2).choice(3, (9000, 9, 9), p=[0.7, 0.25, 0.05])
    numbers = np.random.default_rng(3).integers(1, 3, 9000)
    black, white = (omok.legal_masks(boards, "renju", color) for color in ("black", "white"))
    expected = np.where(numbers[:, None, None] == 1, black, white)
    names = np.array(["", "black", "white"])[numbers]
    assert (black != white).any()
    for colors in numbers, names, names.tolist(), names.astype(object):
        assert (omok.legal_masks(boards, "renju", colors, threads=2) == expected).all()
    for colors in [1, 0], [1, -1], ["black", "red"], [True, False], [1, 2, 1], "red":
        with pytest.raises(ValueError, match="for board [01], not|2 of them|not 'red'"):
            omok.legal_masks(boards[:2], "renju", colors)


def test_masked_stones_are_refused():
    board = np.ma.zeros((5, 5), int)
    board[0] = 1
    assert omok.judge(board).winner == "black"
    board[0, 0] = np.ma.masked
    for call in omok.judge, omok.fouls, omok.Board, omok.Game.from_board:
        for form in board, list(board):
            with pytest.raises(ValueError, match="masked"):
                call(form)
    for call in omok.judge_many, omok.legal_masks:
        for form in board[np.newaxis], [board], [list(board)]:
            with pytest.raises(ValueError, match="masked"):
                call(form)


def test_a_game_keeps_its_own_rule():
    game = omok.Game(9, "freestyle")
    for index in 0, 81, 1, 81, 2, 81, 4, 81, 5, 81:
        game.play(index)
    assert omok.fouls(game) == {} and omok.fouls(game, "renju") == {(0, 3): "overline"}
    other = omok.Game.from_board(game)
    assert (other.rule, other.turn, other.size) == ("freestyle", "black", 9)
    game.play(3)
    assert omok.judge(game).winner == "black" and omok.judge(game, "standard").winner is None
    assert np.asarray(game, float)[0].tolist() == [1] * 6 + [0] * 3 and game.moves[1] is None


def test_the_version_is_the_commands():
    said = subprocess.check_output([sys.executable, "-m", "omok_referee", "--version"], text=True)
    assert said.split() == ["omok", omok.__version__]


def test_a_game_takes_every_form_of_move_and_refuses_bad_ones():
    game = omok.Game(15, "omok")
    for move in ("h8",), ((0, 1),), (0, 2), (np.int64(16),), (None,), (np.array([3, 3]),):
        game.play(*move)
    assert game.moves == [(7, 7), (0, 1), (0, 2), (1, 1), None, (3, 3)]
    before = game.copy()
    for move in (7, 7), (-1, 0), (0, 256), 226:
        with pytest.raises(omok.IllegalMoveError, match="occupied|off the board"):
            game.play(move)
    assert game == before
    assert game.undo() == (3, 3) and game != before


def test_copies_and_pickles_are_equal_and_apart():
    game = omok.Game(9, "renju")
    game.play("e5")
    for clone in copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it)):
        assert clone(game.board) == game.board
        other = clone(game)
        assert other == game and other.undo() == (4, 4) and game.moves == [(4, 4)]
    assert game._repr_svg_().startswith("<svg") and game.board._repr_svg_().startswith("<svg")


def test_released_pickles_open_whole():
    stored = ROOT / "released/stored"
    assert pickle.loads((stored / "board.pickle").read_bytes()) == omok.Board(SAMPLE)
    played = omok.Game(15, "renju")
    for move in "h8", "h9", "i8", "i9", "j8", None, "k8", "k9", "l8":
        played.play(move)
    game = pickle.loads((stored / "game.pickle").read_bytes())
    assert game == played and game.outcome.winner == "black"


def test_a_text_can_have_spellings_of_its_own(tmp_path):
    text = SAMPLE.replace("0", "*").replace("1", "?", 1).replace("1", "@")
    given = {"empty": "*", "black": ["@", "?"]}
    with pytest.raises(ValueError, match=r'line 1, column 1: found "\*", .*empty="\*"'):
        omok.judge(text)
    (tmp_path / "a.txt").write_text(text)
    assert list(omok.read_boards(tmp_path / "a.txt", **given)) == [omok.Board(SAMPLE)]
    assert omok.Board(text, **given) == omok.Board(SAMPLE)
    assert omok.judge(SAMPLE, black="2", white="1").winner == "white"
    assert omok.fouls("ooo.oo\n" + "......\n" * 5, black="o") == {(0, 3): "overline"}
    with pytest.raises(ValueError, match="two meanings"):
        omok.Board(text, empty="*", black="*")
    with pytest.raises(TypeError, match="as text"):
        omok.judge(BOARDS[0], white="-1")


def test_files_are_read_up_to_their_damage(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text(SAMPLE + "\n0 0 0 0 0 3", encoding="utf-16")
    boards = omok.read_boards(path)
    assert next(boards) == omok.Board(SAMPLE)
    with pytest.raises(ValueError, match="a.txt:21:11"):
        next(boards)
    path.write_text("h8 ? i9 j10\nunknown h8 h8\n")
    with pytest.raises(ValueError, match="a.txt:1"):
        list(omok.read_games(path))
    errors = []
    [replay] = omok.read_games(path, "renju", on_error=errors.append)
    assert (len(errors), replay.number) == (1, 2)
    assert replay.problems == [omok.Problem("occupied", 2, (7, 7))]
    with pytest.raises(FileNotFoundError, match="missing"):
        omok.read_boards(tmp_path / "missing")


def test_a_folder_of_games_with_all_their_moves(tmp_path):
    (tmp_path / "b").mkdir()
    (tmp_path / "a.sgf").write_text("(;PB[Ann]RU[Pente]RE[B+R]AW[aa];B[hh];B[ih];W[])")
    (tmp_path / "b/c.txt").write_text("1,1 2,1 1,2 2,2 1,3 2,3 1,4 2,4 1,5\n1,1 2,2\n")
    (tmp_path / "notes.txt").write_text("Games\n")
    with pytest.warns(UserWarning) as warned:
        first, second, _ = omok.read_games(tmp_path, origin=1)
    assert len(warned) == 2 and '"Pente" is not known' in str(warned[0].message)
    assert (first.black, first.moves) == ("Ann", [(7, 7), (7, 8), None])
    assert first.game.moves == [(7, 7)] and first.problems[0].point == (7, 8)
    assert first.history[0] == omok.Event("set-up", "white", (0, 0))
    assert first.history[-1] == omok.Event("resignation", "white", None)
    assert second.history == second.game.history and second.history[-1].kind == "five"
    assert second.moves[0] == (0, 0) and second.file.endswith("c.txt")


def test_symmetries_and_keys():
    game = omok.Game(7)
    for point in (0, 1), (2, 5):
        game.play(point)
    cells = np.array(game.board)
    turned = {omok.Board(np.rot90(side, n)) for side in (cells, cells.T) for n in range(4)}
    assert set(game.board.symmetries()) == turned and len({it.key for it in turned}) == 8
    assert len({board.canonical() for board in turned}) == 1
    assert game.key == game.board.key


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
@pytest.mark.parametrize(
    ("arguments", "code"),
    [([], -signal.SIGINT), (["check", "--", "sh", "-c", "kill -INT $PPID; sleep 30"], 130)],
)
def test_the_command_stops_at_ctrl_c(arguments, code):
    command = [sys.executable, "-m", "omok_referee", *arguments]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        if not arguments:
            child.stdin.write((ROOT / "examples/sample.txt").read_bytes())
            child.stdin.flush()
            assert child.stdout.readline() == b"1\n"
            child.send_signal(signal.SIGINT)
        assert child.wait(20) == code


def test_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs/python.md").read_text().replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "", "", 0))
    assert results.attempted > 20 and results.failed == 0
