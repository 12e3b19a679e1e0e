"""Another program's parser finds our moves in the SGF that we write."""

import subprocess
import sys
from pathlib import Path

import omok_referee as omok
import pytest
from sgfmill import sgf, sgf_grammar

ROOT = Path(__file__).parents[2]


# The second folder is other people's records, which are kept beside the checkout.
@pytest.mark.parametrize(
    ("folder", "count"), [("released/files/games", 7), ("../shared/records", 517)]
)
def test_sgfmill_finds_the_same_moves(folder, count):
    if not (ROOT / folder).exists():
        pytest.skip("for want of other people's game records")
    convert = [sys.executable, "-m", "omok_referee", "convert", "--to", "sgf", "--size", "20"]
    trees = sgf_grammar.parse_sgf_collection(subprocess.check_output([*convert, ROOT / folder]))
    replays = list(omok.read_games(ROOT / folder, "freestyle", 20))
    assert len(trees) == len(replays) == count
    for tree, replay in zip(trees, replays):
        game = sgf.Sgf_game.from_coarse_game_tree(tree)
        moves = [node.get_move() for node in game.get_main_sequence()[1:]]
        # It counts rows from the bottom.
        points = [point and (game.get_size() - 1 - point[0], point[1]) for _, point in moves]
        assert points == replay.moves
        assert all(color == "bw"[index % 2] for index, (color, _) in enumerate(moves))
        assert game.get_player_name("b") == replay.black
