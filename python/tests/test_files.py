"""Games as text, open files, and what `write_games` does to a path."""

import gzip
import io
import json
import os
import sqlite3
import stat
import tempfile
from pathlib import Path

import omok_referee as omok
import pytest

SAMPLE = (Path(__file__).parents[2] / "examples/sample.txt").read_text()
unix = pytest.mark.skipif(os.name != "posix", reason="links and modes are Unix's")


@pytest.fixture
def game():
    game = omok.Game(15, "renju")
    for name in "h8", "h9", "i8":
        game.play(name)
    game.resign()
    return game


def games_in(file, **options):
    return [replay.game for replay in omok.read_games(file, **options)]


def test_a_game_is_kept_in_a_database(game):
    [[text]] = sqlite3.connect(":memory:").execute("select ?", [game.save()])
    assert omok.Game.load(text) == omok.Game.load(text.encode()) == game
    assert omok.Game.load(json.loads(text)) == omok.Game.load(text.encode("utf-8-sig")) == game
    assert games_in(io.StringIO(text)) == [game]
    with pytest.raises(ValueError, match="move 2: .*occupied"):
        omok.Game.load(text.replace("[7,8]", "[8,8]"))
    with pytest.raises(TypeError, match="text, not NoneType"):
        omok.Game.load(None)


@pytest.mark.parametrize("kind", [io.StringIO, io.BytesIO, tempfile.TemporaryFile])
@pytest.mark.parametrize("to", ["sgf", "json"])
def test_open_files_are_written_and_read(game, kind, to):
    with kind() as file:
        omok.write_games(file, [game] * 999, to)
        omok.write_games(file, [game], to)
        file.seek(0)
        assert games_in(file) == [game] * 1000
        with pytest.raises(ValueError, match="pass to="):
            omok.write_games(file, [game])


def test_an_open_file_is_known_by_its_name(game, tmp_path):
    path = tmp_path / "games.sgf"
    with path.open("w") as file:
        omok.write_games(file, [game])
    with path.open() as file:
        assert [(it.file, it.game) for it in omok.read_games(file)] == [(str(path), game)]


def test_boards_are_read_from_open_files():
    wide = SAMPLE.replace("0", "┼").replace("1", "●").replace("2", "○")
    packed = gzip.open(io.BytesIO(gzip.compress(f"{SAMPLE}\n".encode("utf-16"))))
    assert list(omok.read_boards(packed)) == [omok.Board(SAMPLE)]
    assert list(omok.read_boards(io.StringIO(f"{wide}\n" * 500))) == [omok.Board(SAMPLE)] * 500
    with pytest.raises(ValueError, match="<file>:3:"):
        list(omok.read_boards(io.StringIO(SAMPLE.replace("0 1 2 0", "0 7 2 0", 1))))
    with pytest.raises(TypeError, match="a path or an open file, not int"):
        omok.read_boards(3)


def test_text_is_not_decoded_twice():
    data = "(;CA[EUC-KR]SZ[15]RU[렌주]PB[흑돌];B[hh])".encode("euc-kr")
    for file in io.BytesIO(data), io.TextIOWrapper(io.BytesIO(data), "euc-kr"):
        [replay] = omok.read_games(file)
        assert (replay.black, replay.game.rule) == ("흑돌", "renju")


def test_what_a_file_raises_is_raised_and_no_part_of_a_game_is_given():
    class Breaking(io.StringIO):
        def read(self, length):
            text = super().read(length)
            if length and not text:
                raise ConnectionResetError
            return text

    games = omok.read_games(Breaking("h8 h9 i8\n"), "renju", on_error=pytest.fail)
    for items in games, omok.read_boards(Breaking(SAMPLE[:200])):
        with pytest.raises(ConnectionResetError):
            next(items)
        assert list(items) == []


@unix
def test_a_link_and_a_mode_stay(game, tmp_path):
    target, link = tmp_path / "target", tmp_path / "link.sgf"
    target.write_text("old")
    target.chmod(0o600)
    link.symlink_to("target")

    def games():
        # The draft is as private as the file, while it is written too.
        assert {stat.S_IMODE(it.stat().st_mode) for it in tmp_path.iterdir()} == {0o600}
        yield game

    omok.write_games(link, games())
    assert link.is_symlink() and stat.S_IMODE(target.stat().st_mode) == 0o600
    assert games_in(target) == [game] and len(list(tmp_path.iterdir())) == 2


@unix
def test_a_pipe_is_written_and_not_replaced(game, tmp_path):
    pipe = tmp_path / "pipe.json"
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as file:
        omok.write_games(pipe, [game])
        assert pipe.is_fifo() and omok.Game.load(file.read()) == game
