"""Self-play with a small tree search: `python tree_search.py games.sgf`.

Random numbers stand in for a network, which would read `planes`.
"""

from __future__ import annotations

import sys

import numpy as np
import omok_referee as omok
from numpy.typing import NDArray

SIMULATIONS = 16
rng = np.random.default_rng(0)


def network(planes: NDArray[np.uint8]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each position, a prior for every action and a value for the side to move."""
    count, _, size, _ = planes.shape
    return rng.random((count, size * size + 1)), (rng.random((count,)) - 0.5) / 5


class Node:
    def __init__(self, game: omok.Game) -> None:
        self.game = game
        self.priors: dict[int, float] = {}
        self.children: dict[int, Node] = {}
        self.visits = 0
        self.gain = 0.0  # for the side that moved here

    def promise(self, action: int) -> float:
        child = self.children.get(action)
        gain, visits = (child.gain, child.visits) if child else (0.0, 0)
        return float(gain / max(visits, 1) + self.priors[action] * self.visits**0.5 / (1 + visits))

    def path_to_leaf(self) -> list[Node]:
        if not self.priors:
            return [self]
        action = max(self.priors, key=self.promise)
        if action not in self.children:
            self.children[action] = Node(self.game.copy())
            self.children[action].game.play(action)
        return [self, *self.children[action].path_to_leaf()]


def simulate(roots: list[Node]) -> None:
    """Goes down every tree, and has all the leaves judged in one call."""
    paths = [root.path_to_leaf() for root in roots]
    seen = omok.observe(path[-1].game for path in paths)
    for path, mask, priors, value in zip(paths, seen.mask, *network(seen.planes)):
        leaf = path[-1]
        leaf.priors = {int(action): priors[action] for action in np.flatnonzero(mask)}
        if outcome := leaf.game.outcome:
            value = {None: 0, leaf.game.turn: 1}.get(outcome.winner, -1)
        for node in reversed(path):
            value = -value
            node.visits, node.gain = node.visits + 1, node.gain + value


def most_visited(root: Node) -> Node:
    return max(root.children.values(), key=lambda child: child.visits)


roots = [Node(omok.Game(9, "renju")) for _ in range(8)]
finished: list[omok.Game] = []
while roots:
    for _ in range(SIMULATIONS):
        simulate(roots)
    roots = [most_visited(root) for root in roots]
    finished += [root.game for root in roots if root.game.outcome]
    roots = [root for root in roots if not root.game.outcome]
omok.write_games(sys.argv[1], finished)
