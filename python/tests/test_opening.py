import copy

import omok_referee as omok
import pytest


def test_an_opening_goes_on_as_a_game():
    opening = omok.Opening("yamaguchi")
    for point in "h8", (6, 7), 6 * 15 + 8:
        opening.place(point)
    assert (opening.player, opening.actions, opening.largest_number) == ("first", ["name"], 12)
    opening.name(2)
    opening.choose("black")
    opening.place("a1")
    opening.offer("a15")
    opening.offer("b15")
    assert opening.offers == [(0, 0), (0, 1)]
    opening.pick("b15")
    assert (opening.player, opening.holder("black")) == (None, "second")
    game = opening.game
    assert (game.rule, game.turn, game.moves[-1]) == ("renju", "white", (0, 1))


@pytest.mark.parametrize(
    ("action", "value", "why"),
    [
        ("place", "a1", "within the central 3×3"),
        ("place", "h8", "occupied"),
        ("place", (15, 0), "off the board"),
        ("place", None, "no pass"),
        ("choose", "black", "not due now. First player: place stone 2"),
        ("name", 258, "not due now"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(action, value, why):
    opening = omok.Opening("rif")
    opening.place("h8")
    before = copy.deepcopy(opening)
    with pytest.raises(omok.IllegalMoveError, match=why):
        getattr(opening, action)(value)
    assert opening == before


@pytest.mark.parametrize(("arguments", "why"), [(["swap3"], "swap2"), (["pro", 20], "odd size")])
def test_an_opening_that_cannot_start_says_why(arguments, why):
    with pytest.raises(ValueError, match=why):
        omok.Opening(*arguments)
