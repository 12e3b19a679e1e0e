"""A game is stored whole. Rust and JavaScript are held to the same table."""

import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import omok_referee as omok
import pytest

ROOT = Path(__file__).parents[2]
TABLE = (ROOT / "crates/omok-records/tests/games.tsv").read_text().splitlines()[1:]


def played(row):
    name, rule, *_, script = row.split("\t")
    opening = omok.Opening(name, 9, rule)
    game = opening.game
    for step in script.split():
        action, _, value = step.rpartition(":")
        if action in opening.actions:
            getattr(opening, action)(int(value) if action == "name" else value)
            game = opening.game
        elif action == "agree":
            game.agree_draw()
        else:
            {"": game.play, "resign": game.resign, "time": game.lose_on_time}[action](value)
    return game


@pytest.mark.parametrize("name", ["games.sgf", "games.json"])
def test_every_opening_and_end_is_written_and_read(tmp_path, name):
    games = [played(row) for row in TABLE]
    omok.write_games(tmp_path / name, iter(games))
    replays = list(omok.read_games(tmp_path / name))
    assert [it.game for it in replays] == games == pickle.loads(pickle.dumps(games))
    for row, replay in zip(TABLE, replays):
        game = replay.game
        how = game.outcome.how if game.outcome else "-"
        assert [game.opening, game.rule, game.holder("black"), how] == row.split("\t")[:4]
        assert replay.problems == []


def test_a_failed_write_keeps_the_file_and_a_poor_format_warns(tmp_path):
    path = tmp_path / "games.txt"
    with pytest.warns(UserWarning, match="swaps and offers"):
        omok.write_games(path, [played(TABLE[0])])
    before = path.read_text()
    with pytest.raises(ValueError, match=r"games\[1\]"):
        omok.write_games(path, [omok.Game(), omok.Game(30)])
    assert (path.read_text(), list(tmp_path.iterdir())) == (before, [path])


def test_an_opening_pickles_undoes_and_says_what_is_allowed():
    opening = omok.Opening("rif")
    opening.place(7, 7)
    assert len(opening.allowed()) == 8
    copy = pickle.loads(pickle.dumps(opening))
    assert copy == opening == omok.Opening.from_game(opening.game)
    copy.undo()
    assert copy.allowed() == [(7, 7)]
    with pytest.raises(IndexError):
        copy.undo()


def test_undo_takes_back_a_resignation_alone():
    game = omok.Game()
    game.play("h8")
    assert game.resign().winner == "black"
    game.undo()
    assert (game.outcome, game.moves) == (None, [(7, 7)])


def test_observe_shows_what_games_shows_and_finished_games_are_kept():
    rng, batch, ended = np.random.default_rng(0), omok.Games(16, 7, "renju"), 0
    now = batch.reset()
    for _ in range(80):
        now = batch.step(np.where(now.mask, rng.random(now.mask.shape), -1).argmax(axis=1))
        seen = omok.observe(batch)
        assert np.array_equal(seen.planes, now.planes) and np.array_equal(seen.mask, now.mask)
        if finished := batch.copy().finished():
            seen, ended = omok.observe(finished), ended + len(finished)
            assert seen.done.all() and not seen.mask.any()
            assert np.array_equal(seen.winner, now.winner[now.done])
        assert len(finished) == now.done.sum()
    assert ended >= 16
    with pytest.raises(ValueError, match="game 1"):
        omok.observe([omok.Game(9), omok.Game(15)])


def test_the_tree_search_example(tmp_path):
    subprocess.run(
        [sys.executable, ROOT / "examples/tree_search.py", tmp_path / "a.sgf"], check=True
    )
    replays = list(omok.read_games(tmp_path / "a.sgf"))
    assert len(replays) == 8 and all(it.game.outcome and not it.problems for it in replays)


def test_a_released_game_with_an_opening_and_an_end_opens_in_every_form():
    stored = ROOT / "released/stored"
    opening = omok.Opening("swap2")
    for name in "h8", "h9", "j10":
        opening.place(name)
    assert pickle.loads((stored / "opening.pickle").read_bytes()) == opening
    assert omok.Opening.load(opening.save()) == opening
    opening.choose("black")
    game = opening.game
    for name in "i9", "g7", "f6":
        game.play(name)
    game.resign("black")
    assert pickle.loads((stored / "whole-game.pickle").read_bytes()) == game
    assert omok.Game.load((stored / "whole-game.json").read_text()) == game
    for name in "whole-game.json", "whole-game.sgf":
        assert [replay.game for replay in omok.read_games(stored / name)] == [game]


@pytest.mark.parametrize("end", [omok.Game.resign, omok.Game.lose_on_time])
def test_in_an_opening_the_player_who_is_due_loses(end):
    opening = omok.Opening("swap2")
    for name in "h8", "h9", "j10", "a1", "b1":
        opening.place(name)
        game = opening.game
        assert game.holder(end(game).winner) != opening.player
