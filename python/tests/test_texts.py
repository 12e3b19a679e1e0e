"""The command's table of texts, in which one with no answer is to be refused."""

import json
from pathlib import Path

import omok_referee as omok
import pytest

TABLE = Path(__file__).parents[2] / "crates/omok-cli/tests/texts.json"
TEXTS = json.loads(TABLE.read_text(encoding="utf-8"))


def as_the_command(verdict):
    if not verdict.fives:
        return "0\n"
    row, col = verdict.fives[0].start
    return f"{1 if verdict.winner == 'black' else 2}\n{row + 1} {col + 1}\n"


def answer_to(path, kind):
    if kind == "games":
        replays = list(omok.read_games(path, "standard"))
        if any(replay.problems for replay in replays):
            return None
        boards = [replay.game.board for replay in replays]
    else:
        boards = omok.read_boards(path)
    return "".join(as_the_command(omok.judge(board)) for board in boards)


@pytest.mark.parametrize("case", TEXTS, ids=lambda case: case["name"])
def test_a_text_gets_the_commands_answer(case, tmp_path):
    path = tmp_path / "text"
    path.write_text(case["text"], encoding="utf-8")
    try:
        answer = answer_to(path, case["kind"])
    except ValueError:
        answer = None
    assert answer == case["answer"]
