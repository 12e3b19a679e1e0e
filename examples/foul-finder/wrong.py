"""A foul finder as they are often written, by patterns. `omok check` says what is wrong with it."""

import sys

rows = [line.split() for line in sys.stdin]
board = {(row, col): cell for row, line in enumerate(rows) for col, cell in enumerate(line)}
WAYS = (0, 1), (1, 0), (1, 1), (1, -1)
FOURS = "01111", "10111", "11011", "11101", "11110"
THREES = "01110", "010110", "011010"


def around(row: int, col: int, down: int, right: int) -> str:
    """Nine points of a line, with a black stone on the middle one."""
    cells = [board.get((row + n * down, col + n * right), "2") for n in range(-4, 5)]
    return "".join([*cells[:4], "1", *cells[5:]])


for row, col in (point for point, cell in board.items() if cell == "0"):
    lines = [around(row, col, down, right) for down, right in WAYS]
    if any("111111" in line for line in lines):
        print(row + 1, col + 1)
    elif not any("11111" in line for line in lines):
        fours = sum(any(four in line for four in FOURS) for line in lines)
        threes = sum(any(three in line for three in THREES) for line in lines)
        if fours > 1 or threes > 1:
            print(row + 1, col + 1)
