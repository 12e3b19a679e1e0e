"""Lets `omok check --answer fouls` test a game's own is_forbidden(board, row, column)."""

import sys

from finder import is_forbidden

board = [[int(cell) for cell in line.split()] for line in sys.stdin]
for row, line in enumerate(board):
    for col, cell in enumerate(line):
        if cell == 0 and is_forbidden(board, row, col):
            print(row + 1, col + 1)
